// The window among other windows: its name and icon, its size, and being covered.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LONE_TILE, saved } from "../browser/twenty48.js";
import { becomes, eventually } from "./display.js";
import { displayFor, Game, open } from "./game.js";
import { BOARD, PAGE, showsSavedGame, widestLine } from "./twenty48.js";

test("it has a class and an icon for the task bar", async (t) => {
  const game = await open(t);
  const property = (...args) => game.display.run("xprop", "-id", game.id, ...args);
  assert.match(property("WM_CLASS"), /"quadcade"/);
  const icon = property("-format", "_NET_WM_ICON", "32x", "_NET_WM_ICON");
  for (const color of ["0xffedc22e", "0xff35d6ed"]) assert.ok(icon.includes(color), color);
});

test("the title follows the game, and the next run opens the last one played", async (t) => {
  const first = await open(t);
  assert.equal(first.title(), "2048 – Quadcade");
  first.click({ x: 520, y: 838 });
  await eventually(() => assert.match(first.title(), /Pong.* – Quadcade$/));
  await first.close();
  assert.match((await Game.start(first.display)).title(), /Pong/);
});

test("the board is laid out again at each size, and survives a window of one pixel", async (t) => {
  const game = await Game.start(await displayFor(t, 1600, 1000), { storage: saved(LONE_TILE) });
  for (const [width, height, board] of [
    [375, 667, 280],
    [1600, 1000, 500],
    [1000, 860, 500],
  ]) {
    game.place({ width: 1, height: 1 });
    await game.rest();
    game.place({ width, height });
    await eventually(() => {
      const { x, length } = widestLine(game.display.screenshot(), BOARD, { width, height });
      assert.ok(Math.abs(length - board) <= 1 && Math.abs(x + board / 2 - width / 2) <= 1);
    });
    await showsSavedGame(game, { width, height });
  }
  await game.kill();
});

test("a resting window is drawn again when it is uncovered or shown again", async (t) => {
  const display = await displayFor(t);
  const game = await Game.start(display, { storage: saved(LONE_TILE) });
  const cover = await Game.start(display, { args: ["pong"] });
  display.xdotool("mousemove 0 0");
  cover.place({ x: 50, y: 50, width: 900, height: 800 });
  await eventually(() => assert.notEqual(display.screenshot()(100, 400), PAGE));
  await game.rest();
  await cover.kill();
  await showsSavedGame(game);

  game.place({ x: 20, y: 20, width: 900, height: 800 });
  display.xdotool(`windowunmap --sync ${game.id}`);
  await becomes(() => display.screenshot()(100, 400), "#000000");
  await game.rest();
  display.xdotool(`windowmap ${game.id}`);
  await showsSavedGame(game);
});
