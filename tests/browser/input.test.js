// Keys, fingers and the mouse: what is a move, and what is left to the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  activate,
  button,
  card,
  center,
  focusedLabel,
  keys,
  nextFrame,
  open,
  PHONE,
  reload,
  STILL,
  settle,
  sheet,
  swipe,
  tap,
} from "./support.js";
import { boardText, LONE_TILE, loneTileMove, NEARLY_WON, saved } from "./twenty48.js";

const storage = saved(LONE_TILE);

async function putTileBack(page) {
  await page.evaluate((game) => {
    localStorage.clear();
    sessionStorage.clear();
    localStorage.gameState = JSON.stringify(game);
  }, storage.gameState);
  await reload(page);
}

/** Whether the page cancelled the browser's own action for this key. */
function cancels(page, key) {
  return page.evaluate((key) => {
    const event = new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true });
    return !document.activeElement.dispatchEvent(event);
  }, key);
}

test("arrows, WASD and hjkl move, straight after loading", async (t) => {
  const page = await open(t, { storage });
  for (const [key, way] of Object.entries({ ArrowUp: "up", d: "right", j: "down", H: "left" })) {
    await keys(page, key);
    assert.equal(await loneTileMove(page), way, key);
    await putTileBack(page);
  }
});

test("letters follow their position on the keyboard", async (t) => {
  const page = await open(t, { storage });
  assert.equal(await cancels(page, { code: "KeyW", key: "z" }), true);
  await nextFrame(page);
  assert.equal(await loneTileMove(page), "up");
});

test("the number pad's arrows move, and its digits do not", async (t) => {
  const page = await open(t, { storage });
  for (const [key, way] of Object.entries({ 8: "nowhere", ArrowUp: "up" })) {
    await cancels(page, { code: "Numpad8", key });
    await nextFrame(page);
    assert.equal(await loneTileMove(page), way, key);
  }
});

test("shortcuts go by position on a non-Latin layout, and only there", async (t) => {
  const page = await open(t, { storage });
  await keys(page, "ArrowUp");
  for (const [key, way] of [
    [{ code: "KeyZ", key: "à" }, "up"],
    [{ code: "KeyZ", key: "я", ctrlKey: true }, "nowhere"],
    [{ code: "KeyY", key: "υ" }, "up"],
    [{ code: "KeyZ", key: "ז" }, "nowhere"],
  ]) {
    await cancels(page, key);
    await nextFrame(page);
    assert.equal(await loneTileMove(page), way, key.key);
  }
});

test("keys move wherever the focus is", async (t) => {
  const page = await open(t, { storage });
  await button(page, "Menu").focus();
  await keys(page, "ArrowDown");
  assert.equal(await loneTileMove(page), "down");
});

test("the browser keeps its shortcuts, and Space alone does nothing", async (t) => {
  const page = await open(t, { storage });
  for (const key of [
    { code: "KeyL", key: "l", ctrlKey: true },
    { code: "KeyL", key: "l", metaKey: true },
    { code: "ArrowLeft", key: "ArrowLeft", altKey: true },
    { code: "Equal", key: "=", ctrlKey: true },
    { code: "F5", key: "F5" },
    { code: "F12", key: "F12" },
  ]) {
    assert.equal(await cancels(page, key), false, JSON.stringify(key));
  }
  const zoomAndPasteGoThrough = await page.evaluate(() =>
    [WheelEvent, ClipboardEvent].map((Kind, index) => {
      const event = new Kind(["wheel", "paste"][index], {
        ctrlKey: true,
        bubbles: true,
        cancelable: true,
      });
      return document.querySelector("canvas").dispatchEvent(event);
    }),
  );
  assert.deepEqual(zoomAndPasteGoThrough, [true, true]);
  await keys(page, "Space");
  assert.equal(await loneTileMove(page), "nowhere");
});

test("twenty keys at once give the same board as twenty slow ones", async (t) => {
  const names = Array.from(
    { length: 20 },
    (_, turn) => `Arrow${["Left", "Down", "Right", "Up", "Down"][turn % 5]}`,
  );
  const boards = [];
  for (const gap of [undefined, 5]) {
    const fast = await open(t, { hash: "#2048?seed=7" });
    await fast.evaluate(
      async ([names, gap]) => {
        for (const code of names) {
          dispatchEvent(new KeyboardEvent("keydown", { code, key: code }));
          if (gap) await new Promise((resolve) => setTimeout(resolve, gap));
        }
      },
      [names, gap],
    );
    await settle(fast);
    boards.push(await boardText(fast));
  }
  const slow = await open(t, { hash: "#2048?seed=7", ...STILL });
  const start = await boardText(slow);
  for (const name of names) await keys(slow, name);
  const end = await boardText(slow);
  assert.notEqual(end, start);
  assert.deepEqual(boards, [end, end]);
});

test("a swipe anywhere is one move, and never scrolls", async (t) => {
  const page = await open(t, { ...PHONE, storage });
  const header = await center(page.getByRole("heading", { level: 1 }));
  const grid = await page.getByRole("grid").boundingBox();
  const middle = await center(page.getByRole("grid"));
  const below = { x: 10, y: grid.y + grid.height + 8 };
  for (const [from, offset, way] of [
    [header, [0, 200], "down"],
    [below, [40, 0], "right"],
    [middle, [30, -15], "right"],
    [middle, [9, 0], "nowhere"],
    [middle, [0, -120], "up"],
  ]) {
    await swipe(page, from, offset);
    assert.equal(await loneTileMove(page), way, `${offset}`);
    const view = await page.evaluate(() => [scrollY, visualViewport.pageTop, visualViewport.scale]);
    assert.deepEqual(view, [0, 0, 1]);
    await putTileBack(page);
  }
});

test("pinching and double-tapping do not zoom", async (t) => {
  const page = await open(t, { ...PHONE, storage });
  const session = await page.context().newCDPSession(page);
  const point = { ...(await center(page.getByRole("grid"))), gestureSourceType: "touch" };
  await session.send("Input.synthesizePinchGesture", { ...point, scaleFactor: 2 });
  await session.send("Input.synthesizeTapGesture", { ...point, tapCount: 2 });
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});

test("a mouse drag is one move, and selects and focuses nothing", async (t) => {
  const page = await open(t, { storage });
  const focus = await focusedLabel(page);
  const { x, y } = await center(page.getByRole("grid"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 40, y - 300, { steps: 6 });
  await page.mouse.up();
  await nextFrame(page);
  assert.equal(await loneTileMove(page), "up");
  assert.equal(await page.evaluate(() => `${getSelection()}`), "");
  assert.equal(await focusedLabel(page), focus);
});

test("a button needs a press of the main button that starts and ends on it", async (t) => {
  const page = await open(t, { storage });
  await button(page, "New Game").hover();
  await nextFrame(page);
  const cursor = await button(page, "New Game").evaluate((node) => getComputedStyle(node).cursor);
  assert.equal(cursor, "pointer");
  await page.mouse.down();
  await page.mouse.move(10, (await center(button(page, "New Game"))).y);
  await page.mouse.up();
  await button(page, "New Game").click({ button: "middle" });
  await nextFrame(page);
  assert.equal(await loneTileMove(page), "left", "a drag is a move, wherever it starts");
});

test("a swipe presses no button: it moves from the tools, and is nothing on a card", async (t) => {
  const page = await open(t, { ...PHONE, ...STILL, storage });
  await swipe(page, await center(button(page, "Hint")), [0, -70]);
  assert.equal(await loneTileMove(page), "up");

  const won = await open(t, { ...PHONE, ...STILL, storage: saved(NEARLY_WON) });
  await keys(won, "ArrowLeft");
  const { x, y } = await center(button(card(won, "You win!"), "New Game"));
  await swipe(won, { x: x - 35, y }, [70, 0]);
  assert.equal(await card(won, "You win!").count(), 1);
});

test("a pen swipes, however fine its point", async (t) => {
  const page = await open(t, { ...PHONE, storage });
  await page.getByRole("grid").evaluate((grid) => {
    const pen = { bubbles: true, pointerType: "pen", width: 0.5, height: 0.5, clientY: 300 };
    for (const [phase, clientX] of Object.entries({ down: 100, move: 160, up: 160 })) {
      grid.dispatchEvent(new PointerEvent(`pointer${phase}`, { ...pen, clientX }));
    }
  });
  await nextFrame(page);
  assert.equal(await loneTileMove(page), "right");
});

test("the second half of a double press misses what the first brought up", async (t) => {
  const page = await open(t, { ...PHONE, ...STILL, hash: "#pong" });
  const heading = () => page.getByRole("heading", { level: 1 }).textContent();
  // However slow the machine, the halves are then no time apart.
  const letTimePass = await holdTime(page);
  for (const twice of [
    ({ x, y }) => page.mouse.dblclick(x, y),
    ({ x, y }) => page.touchscreen.tap(x, y).then(() => page.touchscreen.tap(x, y)),
    () => page.keyboard.press("Enter").then(() => page.keyboard.press("Enter")),
  ]) {
    await twice(await center(button(page, "Play")));
    await nextFrame(page);
    assert.equal(await heading(), "SELECT MODE", `${twice}`);
    await keys(page, "Escape");
    await letTimePass();
  }
});

/** Stops the program's clock. Returns a function that moves it on by a second. */
async function holdTime(page) {
  const clock = await page.evaluateHandle(() => {
    const clock = { now: performance.now() };
    performance.now = () => clock.now;
    return clock;
  });
  return () =>
    clock.evaluate((clock) => {
      clock.now += 1000;
    });
}

test("help names the keys as they are marked, and none on a touch screen", async (t) => {
  const help = async (page) => {
    await activate(page, "Menu", "How to play");
    return sheet(page, "How to play").textContent();
  };
  const prepare = (page) =>
    page.addInitScript(() => {
      navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"]]);
    });
  assert.match(await help(await open(t, { prepare })), /ZQSD.*Undo\W*Ctrl\+Z/);

  const untold = await open(t, {
    prepare: (page) => page.addInitScript(() => delete Navigator.prototype.keyboard),
  });
  await cancels(untold, { code: "KeyA", key: "q" });
  assert.match(await help(untold), /ZQSD/);

  assert.doesNotMatch(await help(await open(t, PHONE)), /keys/i);
});

test("a phone buzzes on a merge, until that is switched off", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.buzzes = [];
      navigator.vibrate = (pattern) => window.buzzes.push(pattern);
    });
  const storage = saved("64 64 128 . / . . . . / . . . . / . . . .");
  const page = await open(t, { ...PHONE, ...STILL, prepare, storage });
  const merge = async () => swipe(page, await center(page.getByRole("grid")), [-60, 0]);
  await tap(page, "Mute");
  await merge();
  const buzzes = await page.evaluate(() => window.buzzes);
  assert.equal(buzzes.length, 1);
  assert.ok(buzzes[0].every((milliseconds) => milliseconds > 0 && milliseconds < 200));
  await tap(page, "Menu", "Settings", "Haptics", "Close");
  await page.evaluate(() => window.buzzes.splice(0));
  await merge();
  assert.match(await boardText(page), /^256/);
  assert.deepEqual(await page.evaluate(() => window.buzzes), []);
});
