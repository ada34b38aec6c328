// A little of each game, run from an empty directory. `cargo xtask install-check` runs these too.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { becomes, eventually } from "./display.js";
import { open } from "./game.js";
import { BOARD, showsSavedGame, widestLine } from "./twenty48.js";

const ROUND = "quadcade.match.classic.relaxed";
const fixture = JSON.parse(readFileSync(new URL("../fixtures/match-v1.json", import.meta.url)));

test("2048 plays, and its coach gives a hint", async (t) => {
  const game = await open(t, { args: ["2048"] });
  game.keys("Left Down Right question");
  await becomes(() => game.stored("quadcade.2048.game.4").games[0].assisted, true);
  game.keys("Up Left");
  await showsSavedGame(game);
  await game.close();
});

test("Animal Match shows its animals, clears a clicked pair, and keeps time", async (t) => {
  const storage = { [ROUND]: { ...fixture.storage[ROUND], moves: "", undone: 0 } };
  const game = await open(t, { args: ["match"], storage });
  assert.equal(game.title(), "Animal Match – Quadcade");
  const board = await eventually(() => widestLine(game.display.screenshot(), BOARD));
  const pitch = board.length / 16.5;
  const tile = (column, row) => ({
    x: Math.round(board.x + pitch * (column + 0.75)),
    y: Math.round(board.y + pitch * (row + 0.65)),
  });
  const colors = () => new Set(game.sample({ ...tile(8.75, 6.75), width: 26, height: 26 })).size;
  await eventually(() => assert.ok(colors() > 10));

  game.click(tile(9, 7));
  game.click(tile(10, 7));
  await becomes(() => game.stored(ROUND).moves, "j8-k8");
  await becomes(colors, 1);
  const timeAtPair = game.stored(ROUND).milliseconds;
  await game.changes({ x: 0, y: 0, width: 1000, height: 100 }, 3);
  await game.close();
  assert.ok(game.stored(ROUND).milliseconds > timeAtPair, "closing the window saves the time");
});

test("Pong plays, and losing the focus pauses and saves it", async (t) => {
  const game = await open(t, { args: ["pong", "--seed", "7"] });
  game.keys("Return Return Return");
  await eventually(() => assert.ok(game.stored("quadcade.pong.match")));
  const paddle = () => game.stored("quadcade.pong.match").paddles[0];
  const before = paddle();
  game.display.xdotool("keydown w");
  await game.changes({ x: 0, y: 200, width: 100, height: 400 }, 3);
  const root = /0x\w+/.exec(game.display.run("xwininfo", "-root"));
  game.display.xdotool(`mousemove 0 0 windowmove ${game.id} 10 10 windowfocus ${root}`);
  await eventually(() => assert.notEqual(paddle(), before));
  await game.rest();
  await game.kill();
});
