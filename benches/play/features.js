// Times every feature in Chromium.

import { chromium } from "playwright-core";
import { LAUNCH } from "../../tests/browser/chromium.js";
import { serve } from "../../tests/browser/server.js";
import { timeLibrary } from "./library.js";
import { printTable } from "./report.js";
import { playLongGame, scenes } from "./scenes.js";
import { open, trace } from "./tracing.js";

const SETUPS = [
  { title: "1000×860", viewport: { width: 1000, height: 860 } },
  { title: "1000×860, with the CPU slowed 4×", viewport: { width: 1000, height: 860 }, rate: 4 },
  { title: "4K", viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 2 },
];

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
  await timeLibrary(browser, site.url);
  await browser.close();
  site.close();
}
