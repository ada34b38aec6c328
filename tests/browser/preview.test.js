// What a chat app or a social site shows for a link to the site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { DIST } from "./server.js";
import { open } from "./support.js";

test("a link's preview needs no script, and its picture costs a player nothing", async (t) => {
  const page = await open(t, { javaScriptEnabled: false, starts: false });
  const tag = (name) =>
    page.locator(`meta[property="${name}"], meta[name="${name}"]`).getAttribute("content");

  assert.equal(await tag("og:title"), "Quadcade");
  assert.match(await tag("og:description"), /2048, Animal Match/);
  assert.equal(await tag("twitter:card"), "summary_large_image");
  for (const part of ["title", "description", "image"]) {
    assert.equal(await tag(`twitter:${part}`), await tag(`og:${part}`));
  }

  assert.equal(await tag("og:image"), "preview.png");
  const file = readFileSync(join(DIST, "preview.png"));
  const { width, height } = PNG.sync.read(file);
  assert.deepEqual([width, height], [1200, 630]);
  assert.equal(await tag("og:image:width"), `${width}`);
  assert.equal(await tag("og:image:height"), `${height}`);
  assert.ok(file.length < 20_000, `the picture is ${file.length} bytes`);

  const worker = readFileSync(join(DIST, "service-worker.js"), "utf8");
  assert.match(worker, /icon-192\.png/);
  assert.doesNotMatch(worker, /preview\.png/);
});
