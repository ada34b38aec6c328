// Loading and playing 2048, beside a folder that holds gabrielecirulli/2048 if there is one.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { LAUNCH } from "../../tests/browser/chromium.js";
import { DIST } from "../../tests/browser/server.js";
import { serveSlowly, TRUST_SERVER } from "./network.js";
import { ARROWS, repeat, settle, watch } from "./page.js";
import { median, printTable, sum } from "./report.js";

const RUNS = 5;
const KEYS = 16;
const VIEWPORT = { width: 1000, height: 860 };

/** Both run in the page. `isShown` is about the board in its own font; `tiles` changes as they move. */
const OURS = {
  isShown: () => document.querySelector("canvas.drawn"),
  tiles: () => {
    const { x, y, width, height } = document.querySelector("[role=grid]").getBoundingClientRect();
    const copy = Object.assign(document.createElement("canvas"), { width, height });
    copy.getContext("2d").drawImage(document.querySelector("canvas"), -x, -y);
    return copy.toDataURL();
  },
};
const THEIRS = {
  isShown: () =>
    document.querySelector(".tile") &&
    [...document.fonts].some((font) => font.weight >= 700 && font.status === "loaded"),
  tiles: () =>
    [...document.querySelectorAll(".tile")]
      .filter((tile) => !window.watched.keyed || !tile.matches(".tile-new, .tile-merged"))
      .map((tile) => JSON.stringify(tile.getBoundingClientRect()))
      .sort()
      .join(),
};

export async function compare(peerFolder) {
  const sites = [{ ...OURS, ...(await serveSlowly(DIST)), runs: [] }];
  if (peerFolder) sites.push({ ...THEIRS, ...(await serveSlowly(peerFolder)), runs: [] });
  const browser = await chromium.launch({ ...LAUNCH, args: [...LAUNCH.args, TRUST_SERVER] });
  // This comes first so that neither site's times include starting the browser's own processes.
  for (const site of sites) site.framesToMotion = await countFramesToMotion(browser, site);
  for (let run = 0; run < RUNS; run++) {
    for (const site of sites) site.runs.push(await measure(browser, site));
  }
  await browser.close();
  for (const site of sites) site.close();

  const row = (name) => {
    const [ours, theirs] = sites.map(({ runs }) => median(runs.map((run) => run[name])));
    const beside = peerFolder && { "The original": theirs, Ratio: ours / theirs };
    return { [`Median of ${RUNS}`]: name, Quadcade: ours, ...beside };
  };
  printTable("2048 at 9 Mbit/s and 150 ms", Object.keys(sites[0].runs[0]).map(row));
}

async function measure(browser, site) {
  const context = await browser.newContext({ viewport: VIEWPORT });
  site.log.length = 0;
  const { page, shownAfter, readyAt } = await visit(context, site);
  const early = site.log.filter(({ time }) => time < readyAt);
  await sleep(700);
  const playing = await cost(page, () =>
    repeat(KEYS, 200, (turn) => page.keyboard.press(ARROWS[turn % 4])),
  );
  await settle(page);
  const idle = await cost(page, () => sleep(500));
  const memory = await page.evaluate(() => window.watched.memory?.buffer.byteLength);
  const all = [...site.log];
  await page.close();
  const again = await visit(context, site);
  await context.close();

  const kilobytes = (requests) => sum(requests.map(({ bytes }) => bytes)) / 1000;
  return {
    "Cold load to the board, ms": shownAfter,
    "Repeat visit, ms": again.shownAfter,
    "KB to the board": kilobytes(early),
    "Requests to the board": early.length,
    "KB in all": kilobytes(all),
    "Requests in all": all.length,
    "Frames from key to motion": site.framesToMotion,
    "Main thread a key, ms": playing.milliseconds / KEYS,
    "Frames asked for a key": playing.frames / KEYS,
    "Idle frames": idle.frames,
    "WebAssembly memory, MB": memory / 1e6,
  };
}

async function visit(context, { url, isShown }) {
  const page = await context.newPage();
  // Closing the last tab and opening this one keep the browser busy for a moment.
  await sleep(400);
  await page.addInitScript(watch);
  await page.addInitScript(`window.shown = (async () => {
    while (!(${isShown})()) await new Promise((resolve) => setTimeout(resolve, 4));
    const readyAt = Date.now();
    await watched.nextFrame();
    return { shownAfter: performance.now(), readyAt };
  })()`);
  await page.goto(url, { waitUntil: "commit" });
  return { page, ...(await page.evaluate(() => window.shown)) };
}

/** The main thread's CPU time, and the frames drawn, while `action` lasts. */
async function cost(page, action) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const seconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const frames = () => page.evaluate(() => window.watched.frames);
  const [framesBefore, secondsBefore] = [await frames(), await seconds()];
  await action();
  const milliseconds = ((await seconds()) - secondsBefore) * 1000;
  await session.detach();
  return { milliseconds, frames: (await frames()) - framesBefore };
}

async function countFramesToMotion(browser, site) {
  const context = await browser.newContext({ viewport: VIEWPORT });
  await context.addInitScript(prepareForReading);
  const { page } = await visit(context, site);
  await sleep(700);
  await page.evaluate(`(() => {
    const [tiles, before] = [${site.tiles}, (${site.tiles})()];
    window.counted = new Promise((resolve) => addEventListener("keydown", async () => {
      watched.keyed = true;
      let frames = 0;
      do await watched.nextFrame(); while (++frames < 60 && tiles() === before);
      resolve(frames);
    }));
  })()`);
  await page.keyboard.press("ArrowRight");
  const frames = await page.evaluate(() => window.counted);
  await context.close();
  return frames;
}

/** Runs in the page. Makes a canvas readable, and saves one tile in a form that both games read. */
function prepareForReading() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
  };
  const cells = Array.from({ length: 4 }, () => Array(4).fill(null));
  cells[0][0] = { position: { x: 0, y: 0 }, value: 8 };
  if (location.host)
    localStorage.gameState = JSON.stringify({ grid: { size: 4, cells }, score: 0 });
}
