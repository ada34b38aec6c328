// The address, links, and Back and Forward.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  activate,
  announced,
  assertAccessible,
  fixture,
  follow,
  keys,
  nextFrame,
  open,
  press,
  reload,
  STILL,
  started,
} from "./support.js";
import { boardText, LONE_TILE, saved } from "./twenty48.js";

const PONG = "SUPER PONG NEXT GEN";

const hashOf = (page) => page.evaluate(() => location.hash);
const historyLength = (page) => page.evaluate(() => history.length);

/** Waits for a screen, by its name, and for the history to hold this many steps to it. */
async function arrives(page, ...expected) {
  const isThere = ([name, depth, hash]) => {
    const named =
      document.querySelector("[role=dialog]") ?? document.querySelector("[role=slider]");
    const shown = named?.ariaLabel ?? document.querySelector("h1").textContent;
    return shown === name && history.state?.depth === depth && location.hash === hash;
  };
  await page
    .waitForFunction(isThere, expected, { polling: 10 })
    .catch(() => assert.fail(`never came to ${expected}, from ${page.url()}`));
}

/** Presses Back, or Forward, and waits until the page has drawn its answer. */
async function go(page, delta) {
  await page.evaluate(
    (delta) =>
      new Promise((resolve) => {
        addEventListener("popstate", resolve, { once: true });
        history.go(delta);
      }),
    delta,
  );
  await nextFrame(page);
}

async function assertBackLeaves(page) {
  await page.goBack();
  assert.equal(page.url(), "about:blank");
}

test("the address names the open game, and adds nothing to the history", async (t) => {
  const page = await open(t);
  assert.equal(await hashOf(page), "#2048");
  await assertBackLeaves(page);
});

test("a link is followed once, on loading or later", async (t) => {
  const first = await open(t, { hash: "#2048?seed=5" });
  const seeded = await boardText(first);
  assert.equal(await hashOf(first), "#2048");

  const page = await open(t, { storage: saved(LONE_TILE) });
  await follow(page, "2048?seed=5");
  assert.deepEqual([await boardText(page), await hashOf(page)], [seeded, "#2048"]);
  await reload(page);
  assert.equal(await boardText(page), seeded);
});

test("an empty or senseless address leaves the game as it is", async (t) => {
  const page = await open(t, { storage: saved(LONE_TILE) });
  for (const link of ["", "<b>chess</b>", "2048?seed=%ff%", "😀".repeat(100_000)]) {
    await follow(page, link);
    assert.deepEqual([await boardText(page), await hashOf(page)], [LONE_TILE, "#2048"]);
  }
});

test("Share copies a whole address, which opens the same game elsewhere", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, { permissions, ...STILL });
  await keys(page, "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp");
  const played = await boardText(page);
  await press(page, "Menu", "Share");
  await announced(page, /Link copied/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${page.url()}?`), link);

  const other = await open(t, { hash: new URL(link).hash, ...STILL });
  assert.equal(await boardText(other), played);
  await assertAccessible(other);
});

test("with no clipboard, Share says so", async (t) => {
  const prepare = (page) => page.addInitScript(() => delete Navigator.prototype.clipboard);
  const page = await open(t, { prepare, ...STILL });
  await keys(page, "ArrowLeft", "ArrowDown");
  await press(page, "Menu", "Share");
  await announced(page, /could not be copied/);
});

test("Back and Forward go between games, and leaving a game keeps it", async (t) => {
  const page = await open(t, { storage: saved(LONE_TILE), ...STILL });
  await press(page, "Pong");
  assert.equal(await hashOf(page), "#pong");
  await go(page, -1);
  assert.equal(await boardText(page), LONE_TILE);
  assert.match(await page.title(), /2048/);
  await page.goForward();
  await page.getByRole("button", { name: "Pong", pressed: true }).waitFor();
  assert.match(await page.title(), /Pong/);
});

test("a later visit opens the last game played, unless its address names another", async (t) => {
  const page = await open(t, STILL);
  const [home] = page.url().split("#");
  await press(page, "Pong");
  for (const [link, expected] of [
    ["", "#pong"],
    ["#2048", "#2048"],
  ]) {
    await page.goto("about:blank");
    await page.goto(home + link);
    await started(page);
    assert.equal(await hashOf(page), expected);
  }
});

test("Back takes one step on every screen, and then leaves", async (t) => {
  const page = await open(t, { ...STILL, storage: saved(LONE_TILE) });
  await keys(page, "ArrowLeft", "ArrowDown", "ArrowRight");
  const walk = async (start, steps) => {
    const screens = [start];
    for (const [presses, ...screen] of steps) {
      await activate(page, ...presses);
      await arrives(page, ...screen);
      screens.push(screen);
    }
    for (const screen of screens.toReversed().slice(1)) {
      await go(page, -1);
      await arrives(page, ...screen);
    }
  };
  await walk(
    ["2048", 0, "#2048"],
    [
      [["Menu", "Review"], "Moves made", 1, "#2048"],
      [["Menu"], "Menu", 2, "#2048"],
      [["My games"], "My games", 3, "#games"],
      [["Options"], "Saved game", 4, "#games"],
    ],
  );
  await walk(
    ["2048", 0, "#2048"],
    [
      [["Pong"], PONG, 0, "#pong"],
      [["Play"], "SELECT MODE", 1, "#pong"],
      [["Solo vs AI"], "SELECT DIFFICULTY", 2, "#pong"],
      [["Menu"], "Menu", 3, "#pong"],
      [["Settings"], "Settings", 4, "#pong"],
    ],
  );
  await activate(page, "Pong", "Play", "2-Player Local");
  await arrives(page, "2-Player Local", 2, "#pong");
  for (const screen of [
    ["PAUSED", 1, "#pong"],
    [PONG, 0, "#pong"],
    ["2048", 0, "#2048"],
  ]) {
    await go(page, -1);
    await arrives(page, ...screen);
  }
  await assertBackLeaves(page);
});

test("steps undone on the screen, by a reload or all at once leave nothing behind", async (t) => {
  const page = await open(t, STILL);
  const before = await historyLength(page);
  for (const undo of [
    () => keys(page, "Escape"),
    () => keys(page, "Escape", "m", "m", "m", "m", "m", "m"),
    () => reload(page),
    () => go(page, -2),
    () =>
      page.evaluate(() => {
        addEventListener("popstate", () => history.back(), { once: true });
        history.back();
      }),
  ]) {
    await activate(page, "Menu", "Settings");
    await arrives(page, "Settings", 2, "#2048");
    await undo();
    await arrives(page, "2048", 0, "#2048");
  }
  assert.equal(await historyLength(page), before + 2);
  await assertBackLeaves(page);
});

test("Forward closes nothing, and gets past steps that it cannot take again", async (t) => {
  const page = await open(t, STILL);
  await activate(page, "Menu", "Settings");
  await go(page, -1);
  await go(page, 1);
  await arrives(page, "Menu", 2, "#2048");
  await go(page, -1);
  await arrives(page, "2048", 0, "#2048");

  await activate(page, "Menu");
  await follow(page, "pong");
  await go(page, -1);
  await arrives(page, "2048", 0, "#2048");
  await go(page, 1);
  await go(page, 1);
  await arrives(page, PONG, 0, "#pong");
});

test("#games opens My games, and a game chosen there is one step from the last", async (t) => {
  const { storage } = fixture("version-1/everything");
  const page = await open(t, { ...STILL, hash: "#games", storage });
  await arrives(page, "My games", 0, "#games");
  await reload(page);
  await arrives(page, "My games", 0, "#games");
  await keys(page, "Escape");
  await arrives(page, "Animal Match", 0, "#match");

  await follow(page, "games");
  await arrives(page, "My games", 0, "#games");
  await go(page, -1);
  await arrives(page, "Animal Match", 0, "#match");
  await go(page, 1);
  await arrives(page, "My games", 0, "#games");
  await go(page, -1);

  await activate(page, "Menu", "My games");
  await reload(page);
  await arrives(page, "My games", 1, "#games");
  await page.getByRole("button", { name: /^2048, 3×3, Score 1820/ }).click();
  await arrives(page, "2048", 0, "#2048");
  await go(page, -1);
  await arrives(page, "Animal Match", 0, "#match");
  await assertBackLeaves(page);
});

for (const [how, throws] of Object.entries({ "with an error": true, "in silence": false })) {
  test(`a browser that refuses to change its history ${how} loses nothing else`, async (t) => {
    const page = await open(t, STILL);
    await page.evaluate((throws) => {
      history.pushState = () => {
        if (throws) throw new DOMException("too often", "SecurityError");
      };
    }, throws);
    await activate(page, "Menu", "Settings");
    await arrives(page, "Settings", 0, "#2048");
    await activate(page, "Close");
    await page.evaluate(() => delete history.pushState);
    await activate(page, "Menu");
    await arrives(page, "Menu", 1, "#2048");
  });
}
