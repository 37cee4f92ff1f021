// What reaches the speakers. The waveforms themselves are checked in engine/sound.
import { SHORT_GAMES } from "../support/games.js";
import { BRISK, presetSettings } from "../support/levels.js";
import { expect, test } from "../support/test.js";

/** Runs in the page: keeps each audio context with a meter on all that it sends to the speakers. */
function tapSpeakers() {
  const connect = AudioNode.prototype.connect;
  window.meters = [];
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      window.meters.push(connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 })));
    }
    return connect.call(this, target, ...rest);
  };
}

/** Runs in the page: the recent peak, from 0 to 1. */
function peak() {
  const [meter, samples] = [window.meters.at(-1), new Float32Array(32768)];
  if (meter?.context.state === "running") meter.getFloatTimeDomainData(samples);
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

test("sound starts at the first gesture, comes back after a call, and stops at one tap", async ({ app, page }) => {
  const heard = expect.poll(() => page.evaluate(peak));
  await page.addInitScript(tapSpeakers);
  await presetSettings(app, { ...BRISK, muted: false });
  await app.open(SHORT_GAMES.snow.text);
  expect(await page.evaluate(() => window.meters.length)).toBe(0);
  await page.keyboard.press("ArrowUp");
  await heard.toBeGreaterThan(0.01);

  for (const interruption of ["suspend", "close"]) {
    await page.evaluate((interruption) => window.meters.at(-1).context[interruption](), interruption);
    expect(await page.evaluate(peak)).toBe(0);
    await app.tap(await app.cell("c3"));
    await heard.toBeGreaterThan(0.01);
  }

  await app.press("Mute");
  await heard.toBeLessThan(0.0001);
});

test("a muted page leaves the speakers alone until the tap that ends the mute", async ({ app, page }) => {
  await page.addInitScript(tapSpeakers);
  await presetSettings(app, BRISK);
  await app.open(SHORT_GAMES.snow.text);
  await app.tap(await app.cell("c3"));
  expect(await page.evaluate(() => window.meters.length)).toBe(0);
  await app.press("Mute");
  await expect.poll(() => page.evaluate(peak)).toBeGreaterThan(0.01);
});
