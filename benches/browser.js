// Measures the built site in Chromium: `node benches/browser.js [ORIGINAL]`, where ORIGINAL is a
// folder that holds gabrielecirulli/2048, to be measured in the same run. Needs `openssl`.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createSecureServer } from "node:http2";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { LAUNCH } from "../tests/browser/chromium.js";
import { DIST, TYPES } from "../tests/browser/server.js";

const RUNS = 5;
const KEYS = 40;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 9e6 / 8,
  uploadThroughput: 1e6 / 8,
};
/** Each is true once the board shows in its own font. */
const OURS = "document.querySelector('canvas.drawn')";
const THEIRS = `document.querySelector('.tile') &&
  [...document.fonts].some((font) => font.weight >= 700 && font.status === 'loaded')`;

const sites = [{ name: "Quadcade", folder: DIST, shown: OURS }];
if (process.argv[2]) sites.push({ name: "Original", folder: process.argv[2], shown: THEIRS });

const browser = await chromium.launch(LAUNCH);
for (const site of sites) Object.assign(site, await serve(site.folder), { runs: [] });
for (let run = 0; run < RUNS; run++) {
  for (const site of sites) site.runs.push(await measure(site));
}
console.table(Object.fromEntries(sites.map(({ name, runs }) => [name, medians(runs)])));
await browser.close();
for (const { server } of sites) server.close();

async function measure({ url, shown }) {
  const options = { viewport: { width: 1000, height: 860 }, ignoreHTTPSErrors: true };
  const page = await browser.newPage({ ...options, serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.addInitScript(`(function look() {
    if (${shown}) window.shownAt = performance.now();
    else setTimeout(look, 4);
  })()`);
  await page.goto(url);
  const shownAt = await (await page.waitForFunction("window.shownAt")).jsonValue();
  await sleep(1000);

  const busy = async (action) => {
    const read = async () => {
      const { metrics } = await session.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
    };
    const before = await read();
    await action();
    return (await read()) - before;
  };
  const playing = await busy(async () => {
    for (let turn = 0; turn < KEYS; turn++) {
      await page.keyboard.press(`Arrow${["Left", "Down", "Right", "Up"][turn % 4]}`);
      await sleep(200);
    }
  });
  await sleep(1500);
  const idle = await busy(() => sleep(1000));
  await page.close();
  return {
    "ms to the board": shownAt,
    "main-thread ms a key": playing / KEYS,
    "main-thread ms an idle second": idle,
  };
}

function medians(runs) {
  const median = (name) => runs.map((run) => run[name]).sort((a, b) => a - b)[runs.length >> 1];
  return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, +median(name).toFixed(1)]));
}

/** With HTTP/2 and gzip, as GitHub Pages does. */
async function serve(folder) {
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout - -out -";
  const pem = execFileSync("openssl", request.split(" "), { stdio: "pipe" });
  const files = new Map();
  const server = createSecureServer({ key: pem, cert: pem }, async ({ url }, response) => {
    const name = url === "/" ? "index.html" : url.split("?")[0];
    if (!files.has(name))
      files.set(
        name,
        readFile(join(folder, name)).then(gzipSync, () => null),
      );
    const content = await files.get(name);
    if (!content) return response.writeHead(404).end();
    const type = { ...TYPES, ".css": "text/css" }[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" }).end(content);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { server, url: `https://127.0.0.1:${server.address().port}/` };
}
