// A trace of Chromium gives each frame's and each input's own CPU time.

import { watch } from "./page.js";
import { median, percentile } from "./report.js";

const INPUTS = ["keydown", "click", "popstate"];

export async function open(browser, url, options) {
  const page = await browser.newPage({ ...options, serviceWorkers: "block" });
  await page.addInitScript(watch);
  await page.goto(url);
  await page.locator("canvas.drawn").waitFor();
  return page;
}

export async function trace(browser, page, play) {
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
