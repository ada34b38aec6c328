// "My games", and saves that come from an earlier release or another browser.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  activate,
  announced,
  card,
  fixture,
  follow,
  keys,
  nextFrame,
  open,
  press,
  reload,
  STILL,
  settle,
  sheet,
  shows,
} from "./support.js";
import { boardText } from "./twenty48.js";

const EVERYTHING = fixture("version-1/everything");
const scratch = mkdtempSync(join(tmpdir(), "quadcade-"));
after(() => rmSync(scratch, { recursive: true }));

const everything = (page) => page.evaluate(() => ({ ...localStorage }));

/** Goes down "My games" as a screen reader does. Gives each game's label by its element's id. */
async function listGames(page) {
  await activate(page, "Menu", "My games");
  await settle(page);
  const lines = sheet(page, "My games").getByRole("button", { name: /, Score / });
  const games = new Map();
  for (let count = -1; games.size > count; await settle(page)) {
    count = games.size;
    const seen = await lines.evaluateAll((all) => all.map((line) => [line.id, line.textContent]));
    for (const [id, label] of seen) games.set(id, label);
    await lines.last().evaluate((line) => line.scrollIntoView());
    await nextFrame(page);
  }
  await activate(page, "Close");
  return games;
}

/** Imports a file that is `size` bytes long, and waits for this to be said of it. */
async function importFile(page, content, answer, size = Buffer.byteLength(content)) {
  const path = join(scratch, "saves.json");
  writeFileSync(path, content);
  truncateSync(path, size);
  const choosing = page.waitForEvent("filechooser");
  await press(page, "Import saves");
  await page.locator("#announcer").evaluate((announcer) => announcer.replaceChildren());
  await (await choosing).setFiles(path);
  await announced(page, answer);
}

test("all that the first release saved opens, from My games", async (t) => {
  const page = await open(t, { ...STILL, storage: EVERYTHING.storage });
  for (const label of ["Score 500", "Best 1325", "Pairs left 75"]) await shows(page, label);
  const seen = [];
  for (const [id, label] of await listGames(page)) {
    await follow(page, "games");
    await settle(page);
    const line = page.locator(`[id="${id}"]`);
    while (!(await line.count())) await keys(page, "PageDown");
    await line.evaluate((line) => line.click());
    await nextFrame(page);
    const isPaused = await card(page, "Paused").count();
    if (isPaused) await activate(page, "Resume");
    seen.push(label.startsWith("Pong") ? label : await boardText(page));
  }
  // A deal with no move in it is not listed.
  const played = EVERYTHING.games.filter(({ cells, score }) => cells && score > 0);
  const missing = played.filter(({ cells }) => !seen.includes(cells));
  assert.deepEqual(
    missing.map(({ name }) => name),
    [],
  );
  assert.ok(seen.some((label) => /^Pong.*3 – 2/.test(label)));
});

test("an export carries everything to another browser, and a bad file changes nothing", async (t) => {
  const home = await open(t, { ...STILL, storage: EVERYTHING.storage });
  const games = await listGames(home);
  const downloading = home.waitForEvent("download");
  await press(home, "Menu", "Settings", "Export saves");
  const download = await downloading;
  await announced(home, "Saves exported.");
  assert.match(download.suggestedFilename(), /^quadcade-saves-\d{4}-\d\d-\d\d\.json$/);
  const text = readFileSync(await download.path(), "utf8");

  const page = await open(t, STILL);
  await press(page, "Menu", "Settings");
  const fresh = await everything(page);
  await importFile(page, text.slice(0, text.length / 2), /cut short/);
  await importFile(page, "", /is empty/);
  await importFile(page, Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), /not a file of Quadcade/);
  await importFile(page, text, /32 MB at most/, 32 * 2 ** 20 + 1);
  assert.deepEqual(await everything(page), fresh);

  await importFile(page, Buffer.from(`\ufeff${text}`, "utf16le"), /Games added/);
  const imported = await everything(page);
  await importFile(page, `\ufeff${JSON.stringify(JSON.parse(text), null, 2)}`, /No game was new/);
  assert.deepEqual(await everything(page), imported);
  await reload(page);
  assert.deepEqual([...(await listGames(page)).values()].sort(), [...games.values()].sort());
});
