// Whatever goes wrong with storage, no game and no best score is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fillStorage } from "./quota.js";
import {
  activate,
  board,
  follow,
  keys,
  open,
  openTab,
  reload,
  STILL,
  shows,
  stored,
} from "./support.js";
import {
  boardText,
  LONE_TILE,
  loneTileMove,
  ROUND,
  rush,
  saved,
  score,
  tileCount,
} from "./twenty48.js";

const game = saved(LONE_TILE, { score: 320, best: 9000 });
const notices = (page) => page.getByRole("status").filter({ hasText: /saved/ });
const before = (script) => (page) => page.addInitScript(script);

test("a damaged save is set aside, and costs nothing else", async (t) => {
  const changed = (change) => JSON.stringify({ ...game.gameState, ...change });
  const page = await open(t, { storage: { bestScore: "9000", "another site": "its data" } });
  for (const damaged of [
    "{",
    "[]",
    '{"grid":{}}',
    changed({ grid: game.gameState.grid.slice(1) }),
    changed({ grid: game.gameState.grid.with(0, [3, 0, 0, 0]) }),
    changed({ score: -4 }),
    "nul \0 and half a pair \ud800",
    // More than half of all the room there is, so it cannot be copied before it is removed.
    changed({ padding: "x".repeat(3_000_000) }),
  ]) {
    await page.evaluate((damaged) => localStorage.setItem("gameState", damaged), damaged);
    await reload(page);
    const name = damaged.slice(0, 80);
    assert.equal(await tileCount(page), 2, name);
    assert.deepEqual([await score(page), await score(page, "Best")], [0, 9000], name);
    assert.ok((await stored(page, "quadcade.damaged.gameState")) === damaged, name);
    assert.equal(await notices(page).count(), 0, name);
  }
  assert.equal(await stored(page, "another site"), "its data");
});

test("a reformatted save loads like a clean one", async (t) => {
  const { grid, ...rest } = game.gameState;
  const indented = JSON.stringify({ note: "é😀", ...rest, grid }, null, "\t");
  const gameState = `\ufeff${indented.replaceAll("\n", "\r\n")}\r\n`;
  const page = await open(t, { storage: { gameState, bestScore: "\ufeff 9000\r\n" } });
  assert.equal(await boardText(page), LONE_TILE);
  assert.deepEqual([await score(page), await score(page, "Best")], [320, 9000]);
});

test("a save of the original game carries on", async (t) => {
  const cells = Array.from({ length: 4 }, () => Array(4).fill(null));
  cells[2][0] = { position: { x: 2, y: 0 }, value: 128 };
  const gameState = { ...game.gameState, grid: { size: 4, cells }, over: false };
  const page = await open(t, { storage: { gameState } });
  assert.equal(await boardText(page), ". . 128 . / . . . . / . . . . / . . . .");
  assert.equal(await score(page), 320);
});

test("values from a newer version are left alone, with a notice", async (t) => {
  const page = await open(t, { storage: game });
  await keys(page, "ArrowLeft");
  const newer = await page.evaluate(() => {
    for (const key of [...Object.keys(localStorage), "quadcade.settings"]) {
      if (key.startsWith("quadcade.")) localStorage[key] = '{"version":999,"novelty":[1]}';
    }
    return { ...localStorage };
  });
  await reload(page);
  const start = await boardText(page);
  await keys(page, "ArrowRight", "ArrowDown");
  assert.notEqual(await boardText(page), start);
  assert.equal(await notices(page).count(), 1);
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), newer);
});

test("blocked storage leaves the game playable, with one notice", async (t) => {
  const prepare = before(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const page = await open(t, { prepare });
  await keys(page, "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp");
  const sum = (await boardText(page)).match(/\d+/g).reduce((sum, tile) => sum + Number(tile), 0);
  assert.ok(sum >= 10);
  assert.equal(await notices(page).count(), 1);
});

const readOnly = before(() => {
  Storage.prototype.setItem = () => {
    throw new DOMException("read-only", "QuotaExceededError");
  };
});

test("read-only storage is read, left as it is, and played on from", async (t) => {
  const page = await open(t, { storage: game, prepare: readOnly });
  await keys(page, "ArrowLeft");
  assert.equal(await loneTileMove(page), "left");
  assert.equal(await score(page, "Best"), 9000);
  assert.equal(await notices(page).count(), 1);
  assert.deepEqual(JSON.parse(await stored(page, "gameState")), game.gameState);
});

test("a damaged save that cannot be set aside stays where it is", async (t) => {
  const page = await open(t, { storage: { gameState: "{" }, prepare: readOnly });
  await keys(page, "ArrowLeft", "ArrowDown");
  assert.equal(await stored(page, "gameState"), "{");
});

test("with little room, the game is kept ahead of its history", async (t) => {
  const page = await open(t, { storage: game });
  await fillStorage(page, 20);
  await keys(page, "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp");
  const played = await boardText(page);
  await reload(page);
  assert.equal(await boardText(page), played);
});

test("with no room there is a notice, until there is room again", async (t) => {
  const page = await open(t, { storage: { bestScore: "9000" } });
  await fillStorage(page, 0);
  await keys(page, "ArrowLeft", "ArrowDown");
  const wasSaved = (await stored(page, "gameState")) !== null;
  assert.equal(await notices(page).count(), wasSaved ? 0 : 1);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await keys(page, "ArrowRight", "ArrowUp");
  assert.equal(await notices(page).count(), 0);
  const played = await boardText(page);
  await reload(page);
  assert.deepEqual([await boardText(page), await score(page, "Best")], [played, 9000]);
});

/** Two tabs, the second a move ahead, once the first can see that move in storage. */
async function twoTabs(t) {
  const stale = await open(t, { storage: saved("64 64 . . / . . . . / . . . . / . . . .") });
  const ahead = await openTab(stale);
  await keys(ahead, "ArrowLeft");
  await stale.waitForFunction(() => localStorage.bestScore === "128", null, { polling: 10 });
  return [stale, await boardText(ahead)];
}

test("a stale tab drops its input and adopts the other's game", async (t) => {
  const [stale, progress] = await twoTabs(t);
  await keys(stale, "ArrowDown");
  assert.equal(await boardText(stale), progress);
  assert.deepEqual([await score(stale, "Best"), await stored(stale, "bestScore")], [128, "128"]);
  await keys(stale, "ArrowDown");
  assert.notEqual(await boardText(stale), progress);
});

test("a stale tab catches up when it gets the focus", async (t) => {
  const [stale, progress] = await twoTabs(t);
  await stale.evaluate(() => dispatchEvent(new Event("focus")));
  await keys(stale);
  assert.equal(await boardText(stale), progress);
});

test("two tabs on two boards each keep their place through a reload", async (t) => {
  const first = await open(t, { ...STILL, storage: game });
  await keys(first, "ArrowLeft");
  const second = await openTab(first);
  await activate(second, "Menu", "5×5");
  await keys(second, "Escape", ...ROUND);
  const boards = [await boardText(first), await boardText(second)];
  assert.deepEqual(
    [await board(first), await board(second)].map((rows) => rows.length),
    [4, 5],
  );
  await first.waitForFunction(() => localStorage["quadcade.2048.bookmark.own.5"]);
  for (const tab of [first, second]) await reload(tab);
  assert.deepEqual([await boardText(first), await boardText(second)], boards);
});

test("in full storage, finished games give way to a long one, with a notice", async (t) => {
  const page = await open(t, { ...STILL, hash: "#2048?seed=1&size=3" });
  for (let seed = 2; seed < 22; seed++) {
    await rush(page, 400);
    await follow(page, `2048?seed=${seed}&size=3`);
  }
  await follow(page, "2048?seed=1&size=8");
  const start = await boardText(page);
  await fillStorage(page, 0);
  await rush(page, 4);
  await shows(page, "Storage is full, so your oldest finished games gave way.");
  await rush(page, 1500);
  const played = await boardText(page);
  assert.equal(await notices(page).count(), 0);
  await reload(page);
  assert.equal(await boardText(page), played);
  await keys(page, "m");
  await activate(page, "Review");
  await keys(page, "Home");
  assert.equal(await boardText(page), start);
});

test("persistent storage is asked for once, when there is something to lose", async (t) => {
  const prepare = before(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  const page = await open(t, { ...STILL, hash: "#2048?seed=1&size=6", prepare });
  for (const [moves, asked] of [
    [4, 0],
    [40, 1],
    [40, 1],
  ]) {
    await rush(page, moves);
    assert.equal(await page.evaluate(() => window.asked), asked);
  }
});
