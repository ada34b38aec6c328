// What a large library, and full storage, add to a move, to starting, and to "My games".

import { readFile } from "node:fs/promises";
import { fillStorage } from "../../tests/browser/quota.js";
import { ARROWS, pressButton, repeat, rush, settle } from "./page.js";
import { median, printTable } from "./report.js";
import { open, trace } from "./tracing.js";

const GAMES = 1000;
const PLAYED_GAMES = 10;
const ROUNDS = 9;
/** A start varies by more than the library adds to it. */
const STARTS = 25;
const MOVES_A_ROUND = 24;
const OPTIONS = { viewport: { width: 1000, height: 860 } };
/** A board on which the moves that are timed cannot end the game. */
const ROOMY_GAME = "#2048?seed=3&size=6";

export async function timeLibrary(browser, url) {
  const many = await storeGames(browser, url);
  const cases = [];
  for (const [name, storageState, isFull] of [
    ["No games", undefined, false],
    ["1,000 games", many, false],
    ["1,000 games, storage full", many, true],
    ["Storage full, nothing can give way", undefined, true],
  ]) {
    const options = { ...OPTIONS, storageState, reducedMotion: "reduce" };
    const page = await open(browser, url + ROOMY_GAME, options);
    await rush(page, 8);
    cases.push({ name, page, isFull, moves: [], starts: [] });
  }
  // In turns, so that whatever else the machine does falls on all of them alike.
  for (let round = 0; round < STARTS; round++) {
    for (const { page, starts } of cases) starts.push(await restart(page));
  }
  for (const { page } of cases.filter(({ isFull }) => isFull)) await fillStorage(page, 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { page, moves } of cases) moves.push(await trace(browser, page, () => move(page)));
  }

  const moveTime = ({ moves }) => median(moves.map((times) => times["Input: median"]));
  const rows = cases.map((one) => ({
    "In ms": one.name,
    "Move and save: median": moveTime(one),
    "Against no games": moveTime(one) / moveTime(cases[0]),
    "Move and save: worst": Math.max(...one.moves.map((times) => times["Input: worst"])),
    "Compiled to first frame": median(one.starts.map((at) => at.drawnAt - at.compiledAt)),
  }));
  for (const { page } of cases) await page.close();
  printTable("The library in Chromium", rows);
  await timeMyGames(browser, url, many);
}

function move(page) {
  return repeat(MOVES_A_ROUND, 20, (turn) => page.keyboard.press(ARROWS[turn % ARROWS.length]));
}

async function restart(page) {
  await page.reload();
  await page.waitForFunction(() => window.watched.drawnAt);
  return page.evaluate(() => {
    const { compiledAt, drawnAt } = window.watched;
    return { compiledAt, drawnAt };
  });
}

async function timeMyGames(browser, url, storageState) {
  const page = await open(browser, url, { ...OPTIONS, storageState });
  await page.keyboard.press("m");
  await settle(page);
  await page.mouse.move(OPTIONS.viewport.width / 2, OPTIONS.viewport.height / 2);
  const rows = [];
  for (const [name, play] of [
    ["Open", () => pressButton(page, "My games")],
    ["Scroll by wheel", () => repeat(100, 20, () => page.mouse.wheel(0, 120))],
    ["Go to the end", () => page.keyboard.press("End")],
  ]) {
    const times = await trace(browser, page, () => play().then(() => settle(page)));
    rows.push({ "CPU time in ms": name, ...times });
  }
  await page.close();
  printTable("My games, with 1,000 games", rows);
}

/** Plays a few games to their end, and imports copies of them. Returns the storage. */
async function storeGames(browser, url) {
  const page = await open(browser, url, { ...OPTIONS, reducedMotion: "reduce" });
  for (let game = 0; game < PLAYED_GAMES; game++) {
    while (!(await page.getByRole("alertdialog").count())) await rush(page, 200);
    await pressButton(page, "Try again");
    await settle(page);
  }
  await pressButton(page, "Menu");
  await pressButton(page, "Settings");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    pressButton(page, "Export saves"),
  ]);
  const backup = JSON.parse(await readFile(await download.path(), "utf8"));
  multiply(backup.games.find(({ game }) => game === "2048"));
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Import saves" }).click(),
  ]);
  const buffer = Buffer.from(JSON.stringify(backup));
  await chooser.setFiles({ name: "saves.json", mimeType: "application/json", buffer });
  await page.locator("#announcer", { hasText: `added: ${GAMES - PLAYED_GAMES}.` }).waitFor();
  const storageState = await page.context().storageState();
  await page.close();
  return storageState;
}

function multiply({ entries, results }) {
  const finished = entries.filter(({ about }) => about.standing.over);
  for (let id = 1; id <= GAMES - PLAYED_GAMES; id++) {
    const { about, moves } = finished[id % finished.length];
    const played = about.played - id * 60_000;
    const result = results.find((result) => result.id === about.countsAs);
    const unlinked = { previous: undefined, next: undefined };
    entries.push({ about: { ...about, ...unlinked, id, countsAs: id, played }, moves });
    results.push({ ...result, id, ended: played });
  }
}
