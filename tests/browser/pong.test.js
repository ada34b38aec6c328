// Pong in the real wasm. Where timing matters, the test takes over the page's clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  aim,
  announced,
  assertAccessible,
  button,
  card,
  center,
  colorAt,
  fixture,
  focusedLabel,
  frameCount,
  keys,
  nextFrame,
  open,
  PHONE,
  press,
  reload,
  STILL,
  settle,
  stored,
} from "./support.js";

const SMALL = { viewport: { width: 480, height: 360 } };

const court = (page) => page.getByRole("img", { name: "Court" });
const heading = (page) => page.getByRole("heading").textContent();

/** The match that is open, as it is stored. */
async function savedMatch(page) {
  const { entry } = JSON.parse(await stored(page, "quadcade.pong.bookmark.open"));
  return JSON.parse(await stored(page, `quadcade.pong.entry.${entry}`)).about;
}

/** From here on, time passes and frames are drawn only in `play`. */
async function stopClock(page) {
  await page.evaluate(async () => {
    let now = performance.now();
    let waiting;
    // It must creep, or a frame that is due now could stay a rounding error away.
    performance.now = () => {
      now += 1e-6;
      return now;
    };
    window.requestAnimationFrame = (callback) => {
      waiting = callback;
      return 1;
    };
    window.drawAfter = (milliseconds) => {
      now += milliseconds;
      const callback = waiting;
      waiting = undefined;
      callback?.(now);
    };
  });
  await nextFrame(page);
}

/** Draws a frame for each tenth of a second, or one with no time passing. */
async function play(page, tenths = 0) {
  await page.evaluate(async (tenths) => {
    if (tenths === 0) window.drawAfter(0);
    // The clock cuts a longer frame to exactly a tenth.
    for (let frame = 0; frame < tenths; frame++) window.drawAfter(150);
    // The mirror waits for the browser to go back.
    while (window.frameLog.goingBack) {
      await window.frameLog.goingBack;
      window.drawAfter(0);
    }
  }, tenths);
}

async function begin(page, ...items) {
  await press(page, "Play", ...items.slice(0, -1));
  await aim(page, button(page, items.at(-1)));
  await stopClock(page);
  await button(page, items.at(-1)).click();
  await play(page);
}

/** The y of each paddle in the saved match, to the nearest court unit. */
async function paddles(page) {
  const { leftPaddle, rightPaddle } = (await savedMatch(page)).state;
  const bits = Uint32Array.of(leftPaddle, rightPaddle);
  return Array.from(new Float32Array(bits.buffer), Math.round);
}

test("a whole recorded match goes bit for bit as it does natively", async (t) => {
  const recording = fixture("pong-recording");
  const page = await open(t, { ...SMALL, hash: `#${recording.link}` });
  await begin(page, "Solo vs AI", recording.difficulty);
  for (const run of recording.keys.match(/(.)\1*/g)) {
    const key = run[0] === "." ? "Space" : run[0];
    await page.keyboard.down(key);
    await play(page, run.length);
    await page.keyboard.up(key);
  }
  await card(page, recording.result).waitFor();
  assert.deepEqual((await savedMatch(page)).state, recording.state);
  assert.equal(await focusedLabel(page), "Play Again");
  await announced(page, recording.announcement);
  await assertAccessible(page);
});

test("two fingers drive two paddles on a phone, and the page stays put", async (t) => {
  const page = await open(t, { ...PHONE, hash: "#pong" });
  await begin(page, "2-Player Local");
  const { x, y, width, height } = await court(page).boundingBox();
  const fingers = (bottom, top) => [
    { id: 1, x: x + width * bottom, y: y + height * 0.9 },
    { id: 2, x: x + width * top, y: y + height * 0.1 },
  ];
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", fingers(0.5, 0.5));
  await touch("touchMove", fingers(0.25, 0.8));
  await nextFrame(page);
  await play(page, 6);
  await touch("touchEnd", []);
  await button(page, "Pause").tap();
  // Touches land on whole pixels, each of which is nearly two units.
  const [bottom, top] = await paddles(page);
  assert.ok(Math.abs(bottom + 150) <= 2 && Math.abs(top - 180) <= 2, `${bottom}, ${top}`);
  assert.deepEqual(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY]), [1, 0, 0]);
});

test("leaving the window pauses, and lets go of the keys", async (t) => {
  const page = await open(t, { ...SMALL, hash: "#pong" });
  await begin(page, "2-Player Local");
  await page.keyboard.down("w");
  await play(page, 2);
  await page.evaluate(() => ["blur", "focus"].map((type) => dispatchEvent(new Event(type))));
  await play(page);
  assert.equal(await heading(page), "PAUSED");
  await page.keyboard.press("Enter");
  await play(page, 5);
  await page.keyboard.press("p");
  assert.deepEqual(await paddles(page), [-80, 0]);
});

test("a reload in mid-match comes back paused, with the paddle where it was", async (t) => {
  const page = await open(t, { ...SMALL, hash: "#pong" });
  await begin(page, "Solo vs AI", "Hard");
  await page.keyboard.down("ArrowDown");
  await play(page, 3);
  await reload(page);
  assert.equal(await heading(page), "PAUSED");
  assert.deepEqual(await paddles(page), [120, 0]);
});

test("every screen is accessible, and a still one draws no frames", async (t) => {
  const page = await open(t, { ...SMALL, hash: "#pong", ...STILL });
  for (const [presses, expected, focused] of [
    [[], "SUPER PONG NEXT GEN", "Play"],
    [["ArrowDown", "Enter"], "SETTINGS", "AI Difficulty: Medium"],
    [["Escape", "ArrowUp", "Space"], "SELECT MODE", "Solo vs AI"],
    [["Enter"], "SELECT DIFFICULTY", "Medium"],
    [["Enter", "p"], "PAUSED", "Resume"],
  ]) {
    await keys(page, ...presses);
    await settle(page);
    const drawn = await frameCount(page);
    assert.deepEqual([await heading(page), await focusedLabel(page)], [expected, focused]);
    await assertAccessible(page);
    assert.equal(await frameCount(page), drawn, expected);
  }
  await keys(page, "Enter");
  assert.equal(await focusedLabel(page), "Court");
  await assertAccessible(page);
});

test("the saved palette is what is painted, on black", async (t) => {
  const storage = { "quadcade.pong.settings": fixture("pong-settings-v1") };
  const page = await open(t, { hash: "#pong", storage });
  await press(page, "Play", "2-Player Local");
  const { x, y } = await center(button(page, "Pause"));
  assert.equal(await colorAt(page, { x: x + 5, y }), "#00ff00");
  assert.equal(await colorAt(page, { x: 2, y: 850 }), "#000000");
});
