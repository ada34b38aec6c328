// The address, links, and Back and Forward.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  announced,
  assertAccessible,
  keys,
  nextFrame,
  open,
  press,
  reload,
  started,
} from "./support.js";
import { boardText, LONE_TILE, saved } from "./twenty48.js";

const hashOf = (page) => page.evaluate(() => location.hash);

async function follow(page, link) {
  await page.evaluate(
    (link) =>
      new Promise((resolve) => {
        addEventListener("hashchange", resolve);
        location.hash = link;
      }),
    link,
  );
  await nextFrame(page);
}

test("the address names the open game, and adds nothing to the history", async (t) => {
  const page = await open(t);
  assert.equal(await hashOf(page), "#2048");
  await page.goBack();
  assert.equal(page.url(), "about:blank");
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
  const page = await open(t, { permissions, reducedMotion: "reduce" });
  await keys(page, "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp");
  const played = await boardText(page);
  for (const label of ["Menu", "Share"]) await press(page, label);
  await announced(page, /Link copied/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${page.url()}?`), link);

  const other = await open(t, { hash: new URL(link).hash, reducedMotion: "reduce" });
  assert.equal(await boardText(other), played);
  await assertAccessible(other);
});

test("with no clipboard, Share says so", async (t) => {
  const prepare = (page) => page.addInitScript(() => delete Navigator.prototype.clipboard);
  const page = await open(t, { prepare, reducedMotion: "reduce" });
  await keys(page, "ArrowLeft", "ArrowDown");
  for (const label of ["Menu", "Share"]) await press(page, label);
  await announced(page, /could not be copied/);
});

test("Back and Forward go between games, and leaving a game keeps it", async (t) => {
  const page = await open(t, { storage: saved(LONE_TILE), reducedMotion: "reduce" });
  await press(page, "Pong");
  assert.equal(await hashOf(page), "#pong");
  await page.goBack();
  assert.equal(await boardText(page), LONE_TILE);
  assert.match(await page.title(), /2048/);
  await page.goForward();
  await page.getByRole("button", { name: "Pong", pressed: true }).waitFor();
  assert.match(await page.title(), /Pong/);
});

test("a later visit opens the last game played, unless its address names another", async (t) => {
  const page = await open(t, { reducedMotion: "reduce" });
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
