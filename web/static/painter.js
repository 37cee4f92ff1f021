// Paints the frames that web/src/canvas/frame.rs writes.
//
// With a GPU, a canvas only records its calls on the page's thread. Without one it fills every pixel there too, which
// takes longer than all else in a frame, so then the canvases are handed to painter-worker.js.

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Area */

/** The places of a frame's header, and of each of its draws. frame.rs writes them in this order. */
const [WIDTH, HEIGHT, WELL, FIRST_DRAW] = [0, 1, 2, 6];
const [LENGTH, KIND, IN_WELL, BOUNDS, ALPHA, GLOWS, TRANSFORM, SHAPE] = [0, 1, 2, 3, 7, 8, 9, 15];
const [PICTURE, PANEL] = [0, 1];

/** @type {Map<number, ImageBitmap | HTMLCanvasElement>} Sprite atlases and words, on the thread that paints. */
export const pictures = new Map();

/**
 * Clears each area of a canvas and paints it afresh.
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @param {Float32Array} frame
 * @param {ArrayLike<number>} areas Four numbers each.
 */
export function repaint(canvas, frame, areas) {
  const pen = /** @type {Pen | null} */ (canvas.getContext("2d"));
  if (!pen) return;
  if (canvas.width !== frame[WIDTH]) canvas.width = frame[WIDTH];
  if (canvas.height !== frame[HEIGHT]) canvas.height = frame[HEIGHT];
  for (let at = 0; at < areas.length; at += 4) {
    const [left, top, right, bottom] = [areas[at], areas[at + 1], areas[at + 2], areas[at + 3]];
    pen.clearRect(left, top, right - left, bottom - top);
    const { max, min } = Math;
    const well = frame.subarray(WELL);
    paintLayers(pen, frame, 1, [max(left, well[0]), max(top, well[1]), min(right, well[2]), min(bottom, well[3])]);
    paintLayers(pen, frame, 0, [left, top, right, bottom]);
  }
}

/** @type {(pen: Pen, frame: Float32Array, inWell: number, area: Area) => void} */
function paintLayers(pen, frame, inWell, [left, top, right, bottom]) {
  if (left >= right || top >= bottom) return;
  pen.save();
  pen.beginPath();
  pen.rect(left, top, right - left, bottom - top);
  pen.clip();
  let [alpha, glows] = [1, 0];
  for (let at = FIRST_DRAW; at < frame.length; at += frame[at + LENGTH]) {
    const [box, by] = [at + BOUNDS, at + TRANSFORM];
    const touches = frame[box] < right && frame[box + 1] < bottom && frame[box + 2] > left && frame[box + 3] > top;
    if (!touches || frame[at + IN_WELL] !== inWell) continue;
    if (frame[at + ALPHA] !== alpha) pen.globalAlpha = alpha = frame[at + ALPHA];
    if (frame[at + GLOWS] !== glows) pen.globalCompositeOperation = frame[at + GLOWS] ? "lighter" : "source-over";
    glows = frame[at + GLOWS];
    const isTransformed = frame[by] !== 1 || frame[by + 1] !== 0 || frame[by + 3] !== 1;
    if (isTransformed) pen.setTransform(frame[by], frame[by + 1], frame[by + 2], frame[by + 3], frame[by + 4], frame[by + 5]);
    if (frame[at + KIND] === PICTURE) stamp(pen, frame, at + SHAPE);
    else (frame[at + KIND] === PANEL ? panel : patch)(pen, frame.subarray(at + SHAPE, at + frame[at + LENGTH]));
    if (isTransformed) pen.resetTransform();
  }
  pen.restore();
}

/** @type {(pen: Pen, f: Float32Array, at: number) => void} */
function stamp(pen, f, at) {
  const picture = pictures.get(f[at]);
  if (picture) pen.drawImage(picture, f[at + 1], f[at + 2], f[at + 3], f[at + 4], f[at + 5], f[at + 6], f[at + 7], f[at + 8]);
}

/** @type {(pen: Pen, shape: Float32Array) => void} */
function panel(pen, shape) {
  const [x, y, width, height, radius, rim] = shape;
  const [top, bottom] = [colour(shape, 6), colour(shape, 8)];
  const shade = top === bottom ? undefined : pen.createLinearGradient(0, y, 0, y + height);
  shade?.addColorStop(0, top);
  shade?.addColorStop(1, bottom);
  pen.fillStyle = shade ?? top;
  pen.beginPath();
  outline(pen, x, y, width, height, radius);
  pen.fill();
  if (!rim) return;
  pen.beginPath();
  outline(pen, x + rim / 2, y + rim / 2, width - rim, height - rim, radius - rim / 2);
  pen.lineWidth = rim;
  pen.strokeStyle = colour(shape, 10);
  pen.stroke();
}

/** @type {(pen: Pen, shape: Float32Array) => void} */
function patch(pen, shape) {
  pen.beginPath();
  for (let at = 2; at < shape.length; at += 5) outline(pen, shape[at], shape[at + 1], shape[at + 2], shape[at + 3], shape[at + 4]);
  pen.fillStyle = colour(shape, 0);
  pen.fill();
}

/** @type {(pen: Pen, x: number, y: number, width: number, height: number, radius: number) => void} */
function outline(pen, x, y, width, height, radius) {
  if (radius > 0 && pen.roundRect) pen.roundRect(x, y, width, height, radius);
  else pen.rect(x, y, width, height);
}

/** @type {(shape: Float32Array, at: number) => string} Red, green and blue are one number, and opacity the next. */
const colour = (shape, at) => `#${(shape[at] * 256 + shape[at + 1]).toString(16).padStart(8, "0")}`;

// The rest is what the page's WebAssembly calls.

/** @type {Worker | undefined} */
let worker;
/** @type {WeakMap<HTMLCanvasElement, number>} Those that have been handed to the worker. */
const canvasIds = new WeakMap();
/** @type {(() => void)[]} */
const waitingToBeShown = [];
let [lastId, hasSkipped] = [0, false];

/** Decided once, and begun while the WebAssembly is still on its way. If the worker fails to start, the page paints. */
const chosen = new Promise((done) => {
  // Other engines carry a worker's frames to the screen in other ways, which have not been shown to be faster.
  const isChromium = navigator.userAgent.includes("Chrome/");
  if (!globalThis.document || !isChromium || !HTMLCanvasElement.prototype.transferControlToOffscreen) return done(undefined);
  const candidate = new Worker("painter-worker.js", { type: "module" });
  candidate.onerror = done;
  candidate.onmessage = ({ data }) => {
    if (data === "shown") waitingToBeShown.shift()?.();
    else if (data === "skipped") hasSkipped = true;
    else done(data === "wanted" ? (worker = candidate) : candidate.terminate());
  };
}).catch(() => {});

/** Nothing else may be called before this has resolved. */
export const ready = () => chosen;

/**
 * Copies a canvas or an image, and gives the number by which frames refer to it.
 * @param {HTMLCanvasElement | HTMLImageElement} source
 */
export function keepPicture(source) {
  const { width, height } = source;
  const copy = globalThis.OffscreenCanvas
    ? new OffscreenCanvas(width, height)
    : Object.assign(document.createElement("canvas"), { width, height });
  /** @type {Pen} */ (copy.getContext("2d")).drawImage(source, 0, 0);
  const [id, picture] = [++lastId, "transferToImageBitmap" in copy ? copy.transferToImageBitmap() : copy];
  if (worker) worker.postMessage({ id, picture }, [picture]);
  else pictures.set(id, picture);
  return id;
}

/**
 * Frees its pixels now. Safari counts them against a small limit until the garbage collector comes.
 * @param {number} id
 */
export function dropPicture(id) {
  worker?.postMessage({ id });
  const picture = pictures.get(id);
  if (picture && "close" in picture) picture.close();
  else if (picture) picture.width = 0;
  pictures.delete(id);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Float32Array} frame
 * @param {Float32Array} areas
 */
export function paint(canvas, frame, areas) {
  if (!worker) return repaint(canvas, frame, areas);
  const handed = canvasIds.has(canvas) ? undefined : canvas.transferControlToOffscreen();
  if (handed) canvasIds.set(canvas, ++lastId);
  // These are views of the WebAssembly's memory, all of which would be copied.
  const message = { id: canvasIds.get(canvas), canvas: handed, frame: frame.slice(), areas: [...areas] };
  worker.postMessage(message, handed ? [handed, message.frame.buffer] : [message.frame.buffer]);
}

/** @param {HTMLCanvasElement} canvas */
export function dropCanvas(canvas) {
  if (canvasIds.has(canvas)) worker?.postMessage({ id: canvasIds.get(canvas) });
  else canvas.width = 0;
}

/** @param {() => void} then Called once all that has been painted is on its canvas. */
export function whenShown(then) {
  if (!worker) return then();
  waitingToBeShown.push(then);
  worker.postMessage({});
}

/** Whether, since this was last asked, a frame was replaced by the next before it could be painted. */
export function takeSkipped() {
  const answer = hasSkipped;
  hasSkipped = false;
  return answer;
}
