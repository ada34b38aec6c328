// Sizes, pixel ratios, notches and themes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { serve } from "./server.js";
import {
  button,
  center,
  colorAt,
  keys,
  open,
  PHONE,
  press,
  reload,
  STILL,
  settle,
  started,
  swipe,
  tap,
} from "./support.js";
import { LONE_TILE, loneTileMove, saved } from "./twenty48.js";

const storage = saved(LONE_TILE);
const PAGE_COLORS = {
  classic: "#faf8ef",
  vivid: "#f7f9fd",
  dark: "#13151d",
  contrast: "#000000",
  pong: "#000000",
};
const CORNER = { x: 2, y: 2 };

function boxes(page) {
  return page
    .locator("main :is(button:not([data-assistive]), h1, [role=grid], [role=status])")
    .evaluateAll((nodes) =>
      nodes.map((node) => ({
        name: node.ariaLabel ?? node.textContent,
        tag: node.localName,
        ...node.getBoundingClientRect().toJSON(),
      })),
    );
}

/** Everything is inside `area`, apart, and large enough to touch. */
async function assertFits(page, area, touchSize = 44) {
  const all = await boxes(page);
  assert.ok(all.length >= 6);
  for (const box of all) {
    const where = `${box.name} in ${JSON.stringify(area)}`;
    const inside =
      box.left >= area.left &&
      box.top >= area.top &&
      box.right <= area.right &&
      box.bottom <= area.bottom;
    assert.ok(inside, `${where} is cut off`);
    const isSmall = box.tag === "button" && Math.min(box.width, box.height) < touchSize;
    assert.ok(!isSmall, `${where} is small`);
    for (const other of all.filter((other) => other !== box)) {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      // The mirror rounds to whole pixels.
      assert.ok(across <= 1 || down <= 1, `${where} overlaps ${other.name}`);
    }
  }
}

async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.waitForFunction(
    (width) => document.querySelector("canvas").width === Math.round(width * devicePixelRatio),
    width,
  );
  await settle(page);
}

test("the board fills a phone, or has the original's size if that is chosen", async (t) => {
  for (const [device, leastFitted, side] of [
    [{}, 500, 500],
    [PHONE, 340, 280],
  ]) {
    const page = await open(t, { ...device, ...STILL });
    const fitted = await page.getByRole("grid").boundingBox();
    assert.ok(fitted.width >= leastFitted, `${fitted.width}`);
    await press(page, "Menu", "Settings", "Original size", "Close");
    const { x, width, height } = await page.getByRole("grid").boundingBox();
    assert.deepEqual([width, height], [side, side]);
    assert.ok(Math.abs(x + side / 2 - page.viewportSize().width / 2) <= 0.5);
  }
});

test("everything fits from a small phone to 4K, and the game survives turning", async (t) => {
  const page = await open(t, { ...PHONE, storage });
  for (const [long, short] of [
    [480, 320],
    [667, 375],
    [915, 412],
    [1024, 768],
    [3840, 2160],
  ]) {
    for (const [width, height] of [
      [short, long],
      [long, short],
    ]) {
      await resize(page, width, height);
      await assertFits(page, { left: 0, top: 0, right: width, bottom: height });
    }
  }
  await resize(page, 667, 375);
  await keys(page, "ArrowUp");
  assert.equal(await loneTileMove(page), "up");
});

test("a laptop at 400% zoom shows all of each game", async (t) => {
  const page = await open(t, { ...STILL, storage, viewport: { width: 320, height: 200 } });
  for (const game of ["Match", "Pong", "2048"]) {
    await press(page, game);
    await assertFits(page, { left: 0, top: 0, right: 320, bottom: 200 }, 24);
  }
  await press(page, "Menu", "Settings", "Move buttons", "Close", "Move up");
  assert.equal(await loneTileMove(page), "up");
});

test("the menu and help grow with the browser's font size, and the games still fit", async (t) => {
  const page = await open(t, { ...PHONE, ...STILL, storage });
  await tap(page, "Menu", "How to play");
  const height = async () => (await page.getByText(/^Swipe anywhere/).boundingBox()).height;
  const usual = await height();
  const session = await page.context().newCDPSession(page);
  await session.send("Page.enable");
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.waitForFunction(() => document.getElementById("text-probe").offsetWidth === 32);
  await settle(page);
  await settle(page);
  assert.ok((await height()) >= 2 * usual);
  await tap(page, "Close");
  for (const game of ["Match", "Pong", "2048"]) {
    await tap(page, game);
    await assertFits(page, { left: 0, top: 0, right: 375, bottom: 667 });
  }
});

test("a sheet scrolls by wheel, finger and screen reader, with its mirror in place", async (t) => {
  const page = await open(t, { ...STILL, hasTouch: true, viewport: { width: 375, height: 480 } });
  await press(page, "Menu");
  const chosen = button(page, "4×4");
  const scroller = page.locator(".sheet");
  const middle = await center(scroller);
  const colors = new Set();
  for (const scroll of [
    () => chosen.evaluate((element) => element.scrollIntoView({ block: "center" })),
    () => page.mouse.move(middle.x, middle.y).then(() => page.mouse.wheel(0, -120)),
    () => swipe(page, middle, [0, -100]),
  ]) {
    const before = await scroller.evaluate((element) => element.scrollTop);
    await scroll();
    await page.waitForFunction((top) => document.querySelector(".sheet").scrollTop !== top, before);
    await page.mouse.move(0, 0);
    await settle(page);
    await settle(page);
    const { x, y, width, height } = await chosen.boundingBox();
    const down = [y - 3, y + 6, y + height - 6, y + height + 3];
    const seen = [];
    for (const y of down) seen.push(await colorAt(page, { x: x + width / 2, y }));
    assert.ok(seen[1] === seen[2] && seen[0] !== seen[1] && seen[3] !== seen[2], `${seen}`);
    colors.add(seen[1]);
  }
  assert.equal(colors.size, 1);
  await tap(page, "5×5");
  await keys(page, "Escape");
  assert.equal(await page.getByRole("gridcell").count(), 25);
});

test("nothing lies under a notch", async (t) => {
  const page = await open(t, { ...PHONE, storage });
  const session = await page.context().newCDPSession(page);
  for (const [width, height, insets] of [
    [390, 664, { top: 59, right: 0, bottom: 34, left: 0 }],
    [664, 390, { top: 0, right: 0, bottom: 21, left: 120 }],
  ]) {
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await resize(page, width, height);
    await assertFits(page, {
      ...insets,
      right: width - insets.right,
      bottom: height - insets.bottom,
    });
  }
});

/** How many pixels of blend lie between the board and a tile. A stretched canvas has several. */
async function blurAtTileEdge(page, session) {
  const { x, y, height } = await page.getByRole("gridcell").nth(5).boundingBox();
  const ratio = await page.evaluate(() => devicePixelRatio);
  const shot = await session.send("Page.captureScreenshot");
  const { data, width } = PNG.sync.read(Buffer.from(shot.data, "base64"));
  assert.equal(`${width}`, await page.locator("canvas").getAttribute("width"));
  const start = Math.round((y + height / 8) * ratio) * width + Math.round((x - 4) * ratio);
  const strip = data.toString("hex", start * 4, (start + Math.round(8 * ratio)) * 4).match(/.{8}/g);
  assert.deepEqual([strip.at(0), strip.at(-1)], ["bbada0ff", "f65e3bff"]);
  return strip.filter((color) => color !== strip.at(0) && color !== strip.at(-1)).length;
}

test("the picture stays sharp through zooming and a change of monitor", async (t) => {
  const page = await open(t, { storage, viewport: null });
  const session = await page.context().newCDPSession(page);
  for (const [width, height, ratio] of [
    [1000, 860, 1],
    [800, 688, 1.25],
    [500, 430, 2],
    [400, 800, 2.625],
    [400, 800, 3],
  ]) {
    const metrics = { width, height, deviceScaleFactor: ratio, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", metrics);
    // An emulated ratio alone, unlike a real one, does not make Chromium look at media queries again.
    for (const media of ["print", "screen"])
      await session.send("Emulation.setEmulatedMedia", { media });
    await page.waitForFunction(
      (pixels) => document.querySelector("canvas").height === pixels,
      height * ratio,
    );
    await settle(page);
    assert.ok((await blurAtTileEdge(page, session)) <= 1, `blurred at ${ratio}`);
  }
});

test("the longest tile and score stay inside their boxes on a phone", async (t) => {
  const board = saved(". . . . / . 131072 . . / . . . . / . . . .", {
    score: 3_932_100,
    won: true,
  });
  const page = await open(t, { ...PHONE, storage: board });
  await settle(page);
  for (const text of ["131072", "Score 3932100", "Best 3932100"]) {
    const clip = await page.getByText(text).boundingBox();
    const { data, width, height } = PNG.sync.read(await page.screenshot({ clip }));
    const isInk = (x, y) => data[(y * width + x) * 4 + 2] > 200;
    const inked = (x) =>
      Array.from({ length: height - 12 }, (_, y) => isInk(x, y + 6)).includes(true);
    const columns = Array.from({ length: width }, (_, x) => x).filter(inked);
    assert.ok(columns.length > width / 3, `${text} is not drawn`);
    assert.ok(columns[0] >= 2 && columns.at(-1) < width - 2, `${text} touches its edge`);
  }
});

const settings = (theme, game = "2048") => ({
  "quadcade.settings": { version: 1, theme, motion: "auto", sound: true, game },
});
const THEME_CASES = [
  ["a link to Pong", { hash: "#pong" }, "pong"],
  ["Pong played last", { storage: settings("classic", "pong") }, "pong"],
  ["a light system", {}, "classic"],
  ["a dark system", { colorScheme: "dark" }, "dark"],
  ["a wish for contrast", { colorScheme: "dark", contrast: "more" }, "contrast"],
  ["forced colours", { forcedColors: "active" }, "contrast"],
  ["a saved Vivid", { storage: { "quadcade.settings": { version: 2, theme: "vivid" } } }, "vivid"],
  ["a saved theme", { colorScheme: "dark", storage: settings("classic") }, "classic"],
  [
    "a saved theme that does not exist",
    { colorScheme: "dark", storage: settings("constructor") },
    "dark",
  ],
];
for (const [cause, options, theme] of THEME_CASES) {
  test(`with ${cause}, the page is in the ${theme} theme before the program arrives, and after`, async (t) => {
    const site = await serve();
    const firstPart = site.holdPage();
    const page = await open(t, { ...options, site, starts: false });
    await page.locator("#program").waitFor({ state: "attached" });
    assert.equal(await colorAt(page, CORNER), PAGE_COLORS[theme]);
    (await firstPart).finish();
    await started(page);
    assert.equal(await colorAt(page, CORNER), PAGE_COLORS[theme]);
  });
}

test("the theme follows the system as it changes, until one is chosen", async (t) => {
  const page = await open(t, STILL);
  const barColor = (color) =>
    page.locator(`meta[name=theme-color][content="${color}"]`).waitFor({ state: "attached" });
  await page.emulateMedia({ colorScheme: "dark" });
  await barColor("rgb(19,21,29)");
  assert.equal(await colorAt(page, CORNER), PAGE_COLORS.dark);
  await press(page, "Menu", "Settings", "High contrast");
  assert.equal(await page.getByRole("button", { name: "High contrast", pressed: true }).count(), 1);
  await reload(page);
  assert.equal(await colorAt(page, CORNER), PAGE_COLORS.contrast);
});
