// Times every feature in Chromium. A trace gives each frame's and each input's own CPU time.

import { chromium } from "playwright-core";
import { LAUNCH } from "../../tests/browser/chromium.js";
import { serve } from "../../tests/browser/server.js";
import { watch } from "./page.js";
import { median, percentile, printTable } from "./report.js";
import { playLongGame, scenes } from "./scenes.js";

const SETUPS = [
  { title: "1000×860", viewport: { width: 1000, height: 860 } },
  { title: "1000×860, with the CPU slowed 4×", viewport: { width: 1000, height: 860 }, rate: 4 },
  { title: "4K", viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 2 },
];
const INPUTS = ["keydown", "click", "hashchange"];

export async function timeFeatures() {
  const [browser, site] = [await chromium.launch(LAUNCH), await serve()];
  const first = await open(browser, site.url, { viewport: SETUPS[0].viewport });
  const link = await playLongGame(first);
  const storageState = await first.context().storageState();
  await first.close();

  for (const { title, rate = 1, ...options } of SETUPS) {
    const page = await open(browser, `${site.url}#pong`, { ...options, storageState });
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    const rows = [];
    for (const [name, prepare, play] of scenes(page, link)) {
      await prepare();
      rows.push({ "CPU time in ms": name, ...(await trace(browser, page, play)) });
    }
    printTable(`In Chromium at ${title}`, rows);
    const bytes = await page.evaluate(() => window.watched.memory.buffer.byteLength);
    console.log(`WebAssembly memory after all of that: ${(bytes / 1e6).toFixed(1)} MB\n`);
    await page.close();
  }
  await browser.close();
  site.close();
}

async function open(browser, url, options) {
  const page = await browser.newPage({ ...options, serviceWorkers: "block" });
  await page.addInitScript(watch);
  await page.goto(url);
  await page.locator("canvas.drawn").waitFor();
  return page;
}

async function trace(browser, page, play) {
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  const start = performance.now();
  await play();
  const elapsed = performance.now() - start;
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const times = (isWanted) => traceEvents.filter(isWanted).map(({ tdur = 0 }) => tdur / 1000);
  const frames = times(({ name }) => name === "FireAnimationFrame");
  const inputs = times(
    ({ name, args }) => name === "EventDispatch" && INPUTS.includes(args.data.type),
  );
  return {
    "Input: median": median(inputs),
    "Input: worst": percentile(inputs, 100),
    "Frame: median": median(frames),
    "Frame: p99": percentile(frames, 99),
    "Frame: worst": percentile(frames, 100),
    Frames: frames.length,
    "Lasted, by the clock": Math.round(elapsed),
  };
}
