// Animal Match's pictures, which arrive after the first frame, or do not.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { serve } from "./server.js";
import { loseContext, open, press, reload, STILL, settle } from "./support.js";

const MATCH = { hash: "#match?seed=1", ...STILL, expectedErrors: /Failed to load/ };

const failure = (page) => page.getByRole("alert").filter({ hasText: /pictures did not download/ });

/** The middle of the first tile. */
async function firstTile(page) {
  await settle(page);
  const { x, y, width, height } = await page.getByRole("gridcell").first().boundingBox();
  const clip = { x: x + width / 4, y: y + height / 4, width: width / 2, height: height / 2 };
  return PNG.sync.read(await page.screenshot({ clip })).data.toString("hex");
}

/** A blank tile has a few shades, and an animal has many. */
const isAnimal = (pixels) => new Set(pixels.match(/.{8}/g)).size > 30;

async function firstAnimal(page) {
  for (;;) {
    const pixels = await firstTile(page);
    if (isAnimal(pixels)) return pixels;
  }
}

test("a failed download gets a message, and is tried until it works", {
  timeout: 120_000,
}, async (t) => {
  const site = await serve();
  site.fault = (name, content, response) =>
    name.startsWith("animals") &&
    response.setHeader("Cache-Control", "no-store").end(content.subarray(0, 20));
  const page = await open(t, { ...MATCH, site });
  await failure(page).waitFor();
  assert.ok(!isAnimal(await firstTile(page)));

  await press(page, "2048");
  assert.equal(await failure(page).count(), 0);
  await press(page, "Match");
  await failure(page).waitFor();

  site.fault = () => false;
  await failure(page).waitFor({ state: "detached" });
  await firstAnimal(page);
});

test("the pictures come back with a lost context, and with no network", {
  timeout: 120_000,
}, async (t) => {
  const site = await serve();
  const page = await open(t, { ...MATCH, site, serviceWorkers: "allow" });
  const animal = await firstAnimal(page);
  await (await loseContext(page))();
  assert.equal(await firstAnimal(page), animal);

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await reload(page);
  assert.equal(await firstAnimal(page), animal);
});
