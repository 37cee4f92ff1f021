// Paints boards off the page's thread, in a browser that has no GPU. painter.js sends its messages.
import { dropPicture, pictures, repaint } from "./painter.js";

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** @type {Map<number, OffscreenCanvas>} */
const canvases = new Map();
/** @type {Map<number, { frame: Float32Array, areas: number[] }>} The newest frame of each canvas, until it is painted. */
const due = new Map();

/** No interface says how a canvas is painted, but WebGL names the device. */
function hasGpu() {
  const gl = new OffscreenCanvas(1, 1).getContext("webgl", { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const name = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !SOFTWARE.test(name);
}

function paintDue() {
  for (const [id, { frame, areas }] of due) {
    const canvas = canvases.get(id);
    if (canvas) repaint(canvas, frame, areas);
  }
  due.clear();
}

/**
 * A frame lists all its draws, so it can replace one that is still waiting if it also repaints that one's areas.
 * @type {(id: number, frame: Float32Array, areas: number[]) => void}
 */
function schedule(id, frame, areas) {
  const skipped = due.get(id);
  if (!due.size) requestAnimationFrame(paintDue);
  if (skipped) {
    // It shows in a browser's profiler, where the page's own frames would look smooth.
    console.timeStamp("skipped");
    self.postMessage("skipped");
  }
  due.set(id, { frame, areas: skipped ? union([...skipped.areas, ...areas]) : areas });
}

/** @param {number[]} areas */
function union(areas) {
  return [Math.min, Math.min, Math.max, Math.max].map((outer, edge) => outer(...areas.filter((_, at) => at % 4 === edge)));
}

/** @param {number} id */
function dropCanvas(id) {
  const canvas = canvases.get(id);
  if (canvas) canvas.width = 0;
  canvases.delete(id);
}

self.onmessage = ({ data: { id, picture, canvas, frame, areas } }) => {
  if (canvas) canvases.set(id, canvas);
  if (frame) schedule(id, frame, areas);
  else if (picture) pictures.set(id, picture);
  else if (pictures.has(id)) dropPicture(id);
  else if (id) dropCanvas(id);
  // A frame reaches the page's canvas only after its callback.
  else requestAnimationFrame(() => requestAnimationFrame(() => self.postMessage("shown")));
};

self.postMessage(hasGpu() ? "unwanted" : "wanted");
