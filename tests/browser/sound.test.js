// Web Audio, heard through Pong's menu.

import assert from "node:assert/strict";
import { test } from "node:test";
import { keys, open, press, STILL } from "./support.js";

const PONG = { hash: "#pong", ...STILL, viewport: { width: 480, height: 640 } };

/** Notes the peak of each sound, and the state of the context that plays it. */
const prepare = (page) =>
  page.addInitScript(() => {
    window.heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      const peak = this.buffer.getChannelData(0).reduce((peak, level) => Math.max(peak, level));
      window.heard.push({ peak, state: this.context.state });
      start.call(this);
    };
  });

test("the first key is heard, and nothing is once the sound is off", async (t) => {
  const page = await open(t, { ...PONG, prepare });
  await keys(page, "ArrowDown");
  await page.waitForFunction(() => window.heard.length === 1);
  const [{ peak, state }] = await page.evaluate(() => window.heard);
  assert.ok(peak > 0.01 && peak <= 1, `a peak of ${peak}`);
  assert.equal(state, "running");

  await press(page, "Menu", "Settings", "Sound", "Close");
  await keys(page, "ArrowDown", "ArrowDown");
  assert.equal(await page.evaluate(() => window.heard.length), 1);
});

test("a browser with no audio plays on in silence", async (t) => {
  const prepare = (page) => page.addInitScript(() => delete window.AudioContext);
  const page = await open(t, { ...PONG, prepare });
  await keys(page, "ArrowDown");
  await press(page, "Play");
  assert.equal(await page.getByRole("button", { name: "Play", exact: true }).count(), 0);
});
