// Being told to end, a disk that takes nothing, and a folder that goes away.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LONE_TILE, saved } from "../browser/twenty48.js";
import { becomes, eventually } from "./display.js";
import { Game, open } from "./game.js";
import { buttonIn, loneTile, shownGrid, showsSavedGame } from "./twenty48.js";

const HEADER = { x: 0, y: 0, width: 1000, height: 100 };
/** Saves of the first release, which open on a paused Journey. */
const JOURNEY = JSON.parse(
  readFileSync(new URL("../fixtures/match-v1.json", import.meta.url)),
).storage;
JOURNEY["quadcade.match"].slot = 1;

function contents(folder) {
  return readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
}

async function restingHeader(game) {
  await game.rest();
  return game.sample(HEADER).join();
}

test("SIGTERM in a Journey saves its clock", async (t) => {
  const first = await open(t, { args: ["match"], storage: JOURNEY });
  const before = await restingHeader(first);
  first.keys("p");
  await first.changes(HEADER, 4);
  await first.end("SIGTERM");

  const second = await Game.start(first.display, { args: ["match"] });
  const after = await restingHeader(second);
  assert.ok(after !== before, "the clock went back");
  await second.end("SIGTERM");

  const third = await Game.start(first.display, { args: ["match"] });
  assert.ok((await restingHeader(third)) === after, "more than the clock differs between runs");
});

test("SIGINT and SIGHUP end a sleeping game as closing does", async (t) => {
  for (const signal of ["SIGINT", "SIGHUP"]) {
    const game = await open(t);
    await game.rest();
    await game.end(signal);
  }
});

test("under nohup it plays on after SIGHUP", async (t) => {
  const game = await open(t, { storage: saved(LONE_TILE), shell: "trap '' HUP" });
  game.process.kill("SIGHUP");
  await game.rest();
  game.keys("Down");
  await becomes(() => loneTile(game).row, 3);
});

test("with ulimit -f 0, New Game changes nothing on the disk", async (t) => {
  const first = await open(t, { storage: saved(LONE_TILE, { best: 900 }) });
  first.keys("Down");
  await becomes(() => loneTile(first).row, 3);
  await first.close();
  const before = contents(first.data);

  for (const shell of ["ulimit -f 0", "trap '' XFSZ; ulimit -f 0"]) {
    const game = await Game.start(first.display, { shell });
    await showsSavedGame(game);
    game.click(await buttonIn(game, { height: 220 }));
    await eventually(() =>
      assert.match(shownGrid(game).flat().filter(Boolean).join(" "), /^[24] [24]$/),
    );
    await game.close();
    assert.deepEqual(contents(game.data), before);
  }
});

for (const [fate, lose] of Object.entries({
  "moved away": (data) => renameSync(data, `${data} moved`),
  deleted: (data) => rmSync(data, { recursive: true }),
})) {
  test(`when its folder is ${fate}, the game goes on and is saved again`, async (t) => {
    const first = await open(t, { storage: saved(LONE_TILE, { best: 900 }) });
    first.keys("Down");
    await becomes(() => loneTile(first).row, 3);
    await first.rest();
    lose(first.data);
    first.keys("Up");
    await eventually(() => assert.ok(loneTile(first).row < 2));
    await first.close();

    const game = await Game.start(first.display);
    await showsSavedGame(game);
    assert.equal(game.stored("bestScore"), 900);
    game.keys("z z");
    await becomes(() => loneTile(game), { row: 1, column: 1, tiles: 1 });
  });
}
