// Makes contact sheets of the built site: one for each size and theme, with every screen on it.
// `cargo xtask sheet` runs this.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { LAUNCH } from "../browser/chromium.js";
import { serve } from "../browser/server.js";
import { SCENES } from "./scenes.js";
import { Screen } from "./screen.js";

const SIZES = ["320x480", "412x915", "915x412", "820x1180", "1920x1080"];
const THEMES = ["classic", "vivid", "dark", "contrast"];
/** Wide enough to keep a sheet under 8,192 pixels tall, past which Chromium repeats its top. */
const SHEET_WIDTH = 2620;
/** Larger screens are shown scaled down to this width. */
const WIDEST_PICTURE = 640;

const list = (all) => ({ type: "string", multiple: true, default: all });
const { values } = parseArgs({
  options: { out: { type: "string" }, size: list(SIZES), theme: list(THEMES), scene: list([""]) },
});
const sheets = values.size.flatMap((size) =>
  values.theme.map((theme) => ({ size: size.split("x").map(Number), theme, figures: [] })),
);

const [site, browser] = await Promise.all([serve(), chromium.launch(LAUNCH)]);
for (const [name, scene] of Object.entries(SCENES)) {
  if (!values.scene.some((part) => name.includes(part))) continue;
  const screen = await Screen.open(browser, site.url, scene);
  await scene.play?.(screen);
  for (const { size, theme, figures } of sheets) {
    const picture = (await screen.photograph(size, theme)).toString("base64");
    figures.push(`<figure><img src="data:image/png;base64,${picture}">${name}</figure>`);
  }
  await screen.page.context().close();
}

mkdirSync(values.out, { recursive: true });
const page = await browser.newPage({ viewport: { width: SHEET_WIDTH, height: 100 } });
for (const { size, theme, figures } of sheets) {
  const width = size[1] > 1000 && size[0] < 1000 ? 380 : Math.min(size[0], WIDEST_PICTURE);
  const style = `body{display:flex;flex-wrap:wrap;gap:10px;background:#888;font:14px sans-serif}
    figure{margin:0}img{display:block;width:${width}px}`;
  await page.setContent(`<style>${style}</style>${figures.join("")}`);
  const path = join(values.out, `${size.join("x")}-${theme}.png`);
  await page.screenshot({ path, fullPage: true });
  console.log(path);
}
await browser.close();
site.close();
