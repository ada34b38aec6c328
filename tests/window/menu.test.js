// The menu in a window: the wheel, and the file dialogs, for which these tests need zenity.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LONE_TILE, saved } from "../browser/twenty48.js";
import { becomes, eventually } from "./display.js";
import { open } from "./game.js";
import { MANY_GAMES, pressInSettings } from "./menu.js";
import { loneTile, showsSavedGame, widestLine } from "./twenty48.js";

/** The pictures of the games in the list. */
const PICTURES = { x: 280, y: 110, width: 70, height: 600 };
const TOAST = { color: "#4a433c", area: { y: 10, height: 10 } };

/** The width of the message at the top, once there is one. */
function toastWidth(game) {
  return eventually(() => {
    const { length } = widestLine(game.display.screenshot(), TOAST.color, TOAST.area);
    return length > 100 ? length : assert.fail("there is no message");
  });
}

/** Waits for zenity's window, and gives it the keyboard. */
async function focusDialog({ display }) {
  const find = "search --onlyvisible --class zenity windowfocus --sync";
  await eventually(() => display.xdotool(find));
}

/** Types a path into the dialog, and confirms it until that has had its effect. */
async function choose(game, path, hasEffect) {
  await focusDialog(game);
  game.keys("ctrl+l ctrl+a");
  game.display.run("xdotool", "type", path);
  await eventually(() => {
    if (!hasEffect()) game.keys("Return");
    assert.ok(hasEffect());
  });
}

test("the wheel scrolls My games down, and back", async (t) => {
  const game = await open(t, { args: ["games"], storage: MANY_GAMES });
  game.display.xdotool("mousemove 600 70");
  await game.rest();
  const pictures = () => game.sample(PICTURES).join();
  const atTop = pictures();
  game.display.xdotool("click 5 click 5");
  await eventually(() => assert.ok(pictures() !== atTop));
  game.display.xdotool("click 4 click 4");
  await eventually(() => assert.ok(pictures() === atTop));
});

test("Export saves and Import saves carry a game to another folder", async (t) => {
  const first = await open(t, { storage: saved(LONE_TILE) });
  const file = join(first.display.folder, "backup.json");
  first.keys("Down");
  await becomes(() => loneTile(first).row, 3);
  pressInSettings(first, "Export saves");
  await choose(first, file, () => existsSync(file));
  await toastWidth(first);
  assert.equal(JSON.parse(readFileSync(file)).format, "quadcade-saves");
  await first.close();

  const second = await open(t);
  pressInSettings(second, "Import saves");
  await choose(second, file, () => second.stored("gameState") !== null);
  second.focus();
  second.keys("Escape");
  assert.deepEqual(await showsSavedGame(second), first.stored("gameState").grid);
});

test("the game plays on while a dialog is open", async (t) => {
  const game = await open(t, { storage: saved(LONE_TILE) });
  pressInSettings(game, "Import saves");
  await focusDialog(game);
  game.focus();
  game.keys("Escape Down");
  await becomes(() => loneTile(game).row, 3);
});

test("with no dialog to show, the player is told, and the loop rests again", async (t) => {
  for (const label of ["Export saves", "Import saves"]) {
    const game = await open(t, { env: { PATH: "/nowhere" } });
    pressInSettings(game, label);
    assert.ok((await toastWidth(game)) > 250);
    await game.rest();
    await game.close();
  }
});
