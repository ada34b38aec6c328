// Firefox and WebKit load the site and play, driven by WebDriver on a display of their own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { serve } from "./server.js";

const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    // Software drawing is on Firefox's list of things too slow for WebGL.
    capabilities: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: {} },
};
const [LEFT, UP, RIGHT, DOWN] = "\ue012\ue013\ue014\ue015";
const [ENTER, ESCAPE] = "\ue007\ue00c";
const SHEET =
  "return document.querySelector('[role=dialog]')?.getAttribute('aria-label') ?? 'none'";
const CELLS =
  "return [...document.querySelectorAll('[role=gridcell]')].map((cell) => cell.textContent)";

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} plays 2048, keeps it, works the menu, and opens the other games`, {
    timeout: 180_000,
  }, async (t) => {
    const site = await serve();
    t.after(site.close);
    const send = await startSession(t, engine);
    const run = (script) => send("execute/sync", { script, args: [] });
    const act = (type, actions) => send("actions", { actions: [{ type, id: type, actions }] });
    const cellsOnce = (check) =>
      eventually(async () => check(await run(CELLS))).then(() => run(CELLS));
    /** The middle half of a cell, as `rrggbbaa` texts. */
    const cellPixels = async (index) => {
      const cell = `document.querySelectorAll('[role=gridcell]')[${index}]`;
      const { x, y, width, height } = await run(`return ${cell}.getBoundingClientRect().toJSON()`);
      const screen = PNG.sync.read(Buffer.from(await send("screenshot"), "base64"));
      const part = new PNG({ width: width >> 1, height: height >> 1 });
      PNG.bitblt(screen, part, x + (width >> 2), y + (height >> 2), part.width, part.height);
      return part.data.toString("hex").match(/.{8}/g);
    };

    await send("url", { url: site.url });
    await cellsOnce((cells) => cells.length === 16);
    await run(
      `localStorage.clear(); sessionStorage.clear(); localStorage.gameState = '{"grid":[[0,0,0,0],[0,32,32,0],[0,0,0,0],[0,0,0,0]],"score":0,"won":false,"keepPlaying":false}'`,
    );
    await send("refresh", {});
    await cellsOnce((cells) => cells[5] === "32");

    const press = (...keys) =>
      act(
        "key",
        keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      );
    await press(LEFT);
    await cellsOnce((cells) => cells[4] === "64");
    await eventually(async () => (await cellPixels(4))[0] === "f65e3bff");

    await act("pointer", [
      { type: "pointerMove", x: 10, y: 200 },
      { type: "pointerDown", button: 0 },
      { type: "pointerMove", x: 120, y: 200 },
      { type: "pointerUp", button: 0 },
    ]);
    await cellsOnce((cells) => cells.indexOf("64") > 4);
    await press(UP, RIGHT, DOWN);
    const grid = await run("return JSON.parse(localStorage.gameState).grid");
    const expected = grid.flat().map((tile) => `${tile || "empty"}`);
    await send("refresh", {});
    assert.deepEqual(await cellsOnce((cells) => cells.length === 16), expected);

    const sheetBecomes = (name) => eventually(async () => (await run(SHEET)) === name);
    await press("m");
    await sheetBecomes("Menu");
    // The last row, which the focus has to scroll to. Before it comes "Close".
    await press(UP, UP, ENTER);
    await sheetBecomes("Settings");
    for (const name of ["Menu", "none"]) {
      await send("back", {});
      await sheetBecomes(name);
    }
    await run("location.hash = 'games'");
    await sheetBecomes("My games");
    await press(ESCAPE);
    await eventually(async () => (await send("url")).endsWith("#2048"));

    await run("location.hash = 'match'");
    await cellsOnce((cells) => cells.length > 16);
    // A tile with no picture has few shades.
    await eventually(async () => new Set(await cellPixels(0)).size > 30);
    await run("location.hash = 'pong'");
    await eventually(async () => /Pong/.test(await send("title")));
  });
}

/** Returns a function that sends a WebDriver command. */
async function startSession(t, { driver, capabilities }) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const DISPLAY = `:${(await once(display.stdout, "data"))[0]}`.trim();
  const port = await freePort();
  const server = spawn(driver, [`--port=${port}`], {
    env: { ...process.env, DISPLAY },
    stdio: "ignore",
  });
  let address = `http://127.0.0.1:${port}`;
  t.after(async () => {
    await fetch(address, { method: "DELETE" }).catch(() => {});
    server.kill();
    display.kill();
  });
  await once(server, "spawn");
  const send = async (command, body) => {
    const request = body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    };
    const { value } = await (await fetch(`${address}/${command}`, request)).json();
    assert.ok(!value?.error, `${command}: ${value?.message}`);
    return value;
  };
  await eventually(() => send("status").catch(() => false));
  const { sessionId } = await send("session", { capabilities: { alwaysMatch: capabilities } });
  address += `/session/${sessionId}`;
  return send;
}

async function eventually(check) {
  for (let attempt = 0; attempt < 600; attempt++) {
    if (await check()) return;
    await sleep(100);
  }
  assert.fail(`never true: ${check}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
