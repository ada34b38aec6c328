// Animal Match, played by mouse, by touch and by keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  announced,
  assertAccessible,
  board,
  center,
  colorAt,
  fixture,
  focusedLabel,
  keys,
  nextFrame,
  open,
  PHONE,
  press,
  reload,
  STILL,
  settle,
  shows,
  stored,
} from "./support.js";

/** A whole game on the Pocket board that meets one dead end. */
const GAME = fixture("match-shuffle");
const PAIRS = GAME.pairs.split(" ").map((pair) => pair.split("-"));
const SEEDED = { hash: `#match?seed=${GAME.seed}` };
const POCKET = { ...PHONE, ...SEEDED, ...STILL };
const PROFILE = fixture("match-v1").storage["quadcade.match"];

/** The cell that a save calls `name`, such as `c10`, on an upright Pocket board. */
function cell(page, name) {
  const number = (Number(name.slice(1)) - 1) * 8 + name.charCodeAt(0) - "a".charCodeAt(0);
  return page.getByRole("gridcell").nth(number);
}

const PLAYERS = {
  mouse: { options: { viewport: { width: 600, height: 860 } }, device: "mouse", action: "click" },
  touch: { options: PHONE, device: "touchscreen", action: "tap" },
};

for (const [name, { options, device, action }] of Object.entries(PLAYERS)) {
  test(`a whole board is cleared by ${name}, through a shuffle`, async (t) => {
    const page = await open(t, { ...options, ...SEEDED, storage: { "quadcade.match": PROFILE } });
    const pick = async (place) => {
      const { x, y } = await center(cell(page, place));
      await page[device][action](x, y);
    };
    for (const [index, [first, second]] of PAIRS.entries()) {
      await pick(first);
      await pick(second);
      await shows(page, `Pairs left ${PAIRS.length - index - 1}`);
      if (index + 1 === GAME.shuffledAfter) await announced(page, /tiles were shuffled/);
    }
    await page.getByRole("alertdialog", { name: "You win!" }).waitFor();
    await settle(page);
    await shows(page, `Score ${GAME.score}`);
    assert.equal(await focusedLabel(page), "My game");
    await assertAccessible(page);
    await press(page, "Start over");
    await shows(page, "Pairs left 40");
  });
}

test("keys move a cursor that a screen reader can follow, and pick a pair", async (t) => {
  const page = await open(t, POCKET);
  const grid = page.getByRole("grid", { name: "Game board" });
  await keys(page, "ArrowRight", "d", "Enter");
  const cursor = await grid.getAttribute("aria-activedescendant");
  assert.equal(cursor, await cell(page, "c1").getAttribute("id"));
  assert.equal(await cell(page, "c1").getAttribute("aria-selected"), "true");
  await assertAccessible(page);
  await keys(page, "l", "l", "l", "Space", "?");
  assert.equal(await cell(page, "f1").textContent(), "empty");
  await announced(page, /Hint: \w+, row \d+ column \d and row \d+ column \d/);
  const played = await board(page);
  await reload(page);
  assert.deepEqual(await board(page), played);
});

test("the pictures are drawn, and a pause hides them", { timeout: 60_000 }, async (t) => {
  const page = await open(t, POCKET);
  const point = await center(page.getByRole("gridcell", { name: "crab" }).first());
  const isRed = async () => /^#[ef].[23].[23].$/.test(await colorAt(page, point));
  while (!(await isRed())) await nextFrame(page);
  await press(page, "Pause");
  await settle(page);
  assert.equal(await isRed(), false);
  await assertAccessible(page);
});

test("while only the clock changes, there is one frame a second", async (t) => {
  const page = await open(t, POCKET);
  // The clock starts with the first pick.
  await keys(page, "Enter");
  const afterSecond = async (least) => {
    const reading = await page.waitForFunction(
      (least) => {
        const [, minutes, seconds] = /Time (\d+):(\d+)/.exec(document.body.textContent).map(Number);
        const clock = 60 * minutes + seconds;
        return clock >= least && { clock, frames: window.frameLog.count };
      },
      least,
      { polling: 50 },
    );
    return reading.jsonValue();
  };
  const first = await afterSecond(2);
  const last = await afterSecond(first.clock + 3);
  assert.ok(last.frames - first.frames <= last.clock - first.clock, JSON.stringify([first, last]));
});

test("a game under way that loads in a background tab waits for the player", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
    });
  const { storage } = fixture("version-1/everything");
  const page = await open(t, { ...STILL, prepare, storage });
  await settle(page);
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 600_000;
    delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await nextFrame(page);
  assert.match(await page.getByText(/^Time /).textContent(), /^Time 0:/);
});

test("a game that was saved natively opens the same, and a Journey asks before it goes", async (t) => {
  const { storage, games } = fixture("match-v1");
  const page = await open(t, { ...POCKET, hash: "#match", storage });
  await press(page, "Menu");
  await assertAccessible(page);
  await press(page, "Journey", "Close", "Resume");
  const { cells, shows: labels } = games.find((game) => game.mode === "Journey");
  const filled = (await board(page)).map((row) =>
    row.map((name) => (name === "empty" ? "." : "#")),
  );
  assert.equal(filled.map((row) => row.join("")).join("/"), cells.replace(/\w/g, "#"));
  await shows(page, labels[0]);
  await assertAccessible(page);
  await press(page, "New Game");
  await page.getByRole("alertdialog", { name: "Leave this Journey?" }).waitFor();
  await assertAccessible(page);
});

test("a damaged save gives a fresh board and keeps the records", async (t) => {
  const key = "quadcade.match.pocket.relaxed";
  const storage = { "quadcade.match": PROFILE, [key]: '{"version":1,"seed":' };
  const page = await open(t, { ...POCKET, hash: "#match", storage });
  await shows(page, "Pairs left 40");
  await shows(page, `Best ${PROFILE.best_scores[0]}`);
  assert.equal(await stored(page, `quadcade.damaged.${key}`), storage[key]);
});
