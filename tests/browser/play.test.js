// A game of 2048, from the first key to the last.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  center,
  colorAt,
  focusedLabel,
  frameCount,
  keys,
  open,
  PHONE,
  press,
  reload,
  settle,
  stored,
  swipe,
  tap,
} from "./support.js";
import {
  boardText,
  LONE_TILE,
  NEARLY_LOST,
  NEARLY_WON,
  saved,
  score,
  tileCount,
} from "./twenty48.js";

test("a first visit opens on a playable board, in the original's colours", async (t) => {
  const page = await open(t);
  await settle(page);
  assert.match(await page.title(), /2048/);
  assert.equal(await tileCount(page), 2);
  const empty = page.getByRole("gridcell", { name: "empty" }).first();
  assert.equal(await colorAt(page, await center(empty)), "#cdc1b4");
  assert.equal(await colorAt(page, { x: 5, y: 5 }), "#faf8ef");
});

test("a move merges, scores, is drawn, and is there after a reload", async (t) => {
  const page = await open(t, { storage: saved("4 4 . . / . . . . / . . . . / . . . .") });
  await keys(page, "ArrowLeft");
  await settle(page);
  const after = await boardText(page);
  assert.match(after, /^8 /);
  const { x, y } = await page.getByRole("gridcell").first().boundingBox();
  assert.equal(await colorAt(page, { x: x + 10, y: y + 10 }), "#f2b179");
  await reload(page);
  assert.equal(await boardText(page), after);
  assert.deepEqual([await score(page), await score(page, "Best")], [8, 8]);
});

test("a move is saved before its event is over", async (t) => {
  const page = await open(t, { storage: saved(LONE_TILE) });
  const grid = await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowLeft", key: "ArrowLeft" }));
    return JSON.parse(localStorage.gameState).grid;
  });
  assert.equal(grid[1][0], 64);
});

test("winning stops the game once, until Keep going", async (t) => {
  const page = await open(t, { storage: saved(NEARLY_WON) });
  await keys(page, "ArrowLeft");
  const overlay = page.getByRole("alertdialog", { name: "You win!" });
  await overlay.waitFor();
  const won = await boardText(page);
  await keys(page, "ArrowDown");
  await reload(page);
  await overlay.waitFor();
  assert.equal(await focusedLabel(page), "Keep going");
  await settle(page);
  await press(page, "Keep going");
  assert.equal(await boardText(page), won);
  await keys(page, "ArrowDown");
  assert.notEqual(await boardText(page), won);
  await reload(page);
  assert.equal(await page.getByRole("alertdialog").count(), 0);
});

test("a game lost by touch starts again by touch, and keeps the best score", async (t) => {
  const page = await open(t, { ...PHONE, storage: saved(NEARLY_LOST, { score: 500 }) });
  await swipe(page, await center(page.getByRole("grid")), [60, 0]);
  await page.getByRole("alertdialog", { name: "Game over!" }).waitFor();
  assert.equal(await focusedLabel(page), "Try again");
  await settle(page);
  await tap(page, "Try again");
  await settle(page);
  assert.equal(await tileCount(page), 2);
  assert.deepEqual([await score(page), await score(page, "Best")], [0, 500]);
});

test("New Game clears the saved game and keeps the best score", async (t) => {
  const page = await open(t, { storage: saved(LONE_TILE, { score: 320 }) });
  await press(page, "New Game");
  assert.equal(await tileCount(page), 2);
  assert.deepEqual(
    [await stored(page, "gameState"), await stored(page, "bestScore")],
    [null, "320"],
  );
});

test("Undo brings back a game lost to New Game, even after a reload", async (t) => {
  const page = await open(t, { storage: saved(LONE_TILE, { score: 320 }) });
  await press(page, "New Game");
  await reload(page);
  await keys(page, "Control+z");
  assert.deepEqual([await boardText(page), await score(page)], [LONE_TILE, 320]);
});

test("nothing is drawn while nothing moves", async (t) => {
  const page = await open(t, { storage: saved(LONE_TILE) });
  await page.mouse.move(20, 20);
  await keys(page, "ArrowLeft");
  await settle(page);
  const frames = await frameCount(page);
  await page.mouse.move(40, 300, { steps: 5 });
  await page.waitForTimeout(1500);
  assert.equal(await frameCount(page), frames);
});
