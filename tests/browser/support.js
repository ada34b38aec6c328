// Opens the built site in Chromium and plays it as a person would. Run `cargo xtask web` first.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { LAUNCH } from "./chromium.js";
import { serve } from "./server.js";

export const DESKTOP = { viewport: { width: 1000, height: 860 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export const STILL = { reducedMotion: "reduce" };

/** A tap or an Enter that follows another sooner than this can be taken for its other half. */
const PAUSE_MILLISECONDS = 400;
const DOUBLE_TAP_REACH = 40;

let browser;
after(async () => (await browser)?.close());

/**
 * A page of its own for the test `t`, which fails if the page throws or logs an error.
 * Options: `hash`; `storage`, whose values are text or become JSON; `prepare(page)`, run before
 * loading; `site`, from `serve`; `starts: false` if it is not meant to; `expectedErrors`, a
 * pattern; and any of Playwright's context options.
 */
export async function open(t, options = {}) {
  const { hash = "", storage = {}, prepare, starts = true, expectedErrors, ...rest } = options;
  const { site = await serve(), ...contextOptions } = rest;
  browser ??= chromium.launch(LAUNCH);
  const localStorage = Object.entries(storage).map(([name, value]) => ({
    name,
    value: typeof value === "string" ? value : JSON.stringify(value),
  }));
  const context = await (await browser).newContext({
    ...DESKTOP,
    serviceWorkers: "block",
    storageState: { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] },
    ...contextOptions,
  });
  const errors = [];
  context.on("weberror", (thrown) => errors.push(thrown.error().stack));
  context.on("console", (message) => {
    const text = message.text();
    if (message.type() === "error" || /INVALID_|panic/i.test(text)) errors.push(text);
  });
  t.after(async () => {
    await context.close();
    site.close();
    const unexpected = errors.filter((error) => !expectedErrors?.test(error));
    assert.deepEqual(unexpected, []);
  });
  await context.addInitScript(watchFrames);
  await context.addInitScript(watchPresses);
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(site.url + hash, { waitUntil: "commit" });
  if (starts) await started(page);
  return page;
}

/** Another tab of the same browser. */
export async function openTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  await started(tab);
  return tab;
}

/** A file of `tests/fixtures`, named without its `.json`. */
export function fixture(name) {
  return JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
}

/** Waits for the first frame. */
export async function started(page) {
  await page.locator("body:has([role=application]) canvas.drawn").waitFor();
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

/** Follows a link, as when it is typed into the address bar. */
export async function follow(page, link) {
  await page.evaluate(
    (link) =>
      new Promise((resolve) => {
        addEventListener("hashchange", resolve, { once: true });
        location.hash = link;
      }),
    link,
  );
  await nextFrame(page);
}

/** Waits until nothing moves. A game that never rests needs `nextFrame` instead. */
export async function settle(page) {
  await nextFrame(page);
  await page.waitForFunction(() => window.frameLog.pending.size === 0, null, { polling: 10 });
}

/** Waits until the mirror shows all the input so far. */
export async function nextFrame(page) {
  await page.evaluate(async () => {
    const log = window.frameLog;
    await new Promise(log.unwatched);
    // The mirror waits for the browser to go back.
    while (log.goingBack) {
      await log.goingBack;
      await new Promise(log.unwatched);
    }
  });
}

/** How many frames the page has drawn. */
export function frameCount(page) {
  return page.evaluate(() => window.frameLog.count);
}

/** Waits, as a person would, until a tap here or a key cannot be the second half of a double one. */
export function pause(page, point) {
  return page.evaluate(
    async ([point, milliseconds, reach]) => {
      const { tap, key } = window.lastPress;
      const isNear = tap && point && Math.hypot(tap.x - point.x, tap.y - point.y) < reach;
      const last = point ? isNear && tap : key;
      if (!last) return;
      await new Promise((resolve) => setTimeout(resolve, last.time + milliseconds - Date.now()));
    },
    [point, PAUSE_MILLISECONDS, DOUBLE_TAP_REACH],
  );
}

export async function keys(page, ...names) {
  for (const name of names) {
    if (name === "Enter" || name === "Space") await pause(page);
    await page.keyboard.press(name);
  }
  await nextFrame(page);
}

/** The button or switch with this name. What a sheet covers does not count. */
export function button(page, name) {
  const named = (role) => page.getByRole(role, { name, exact: true });
  return named("button").or(named("switch")).and(page.locator(":not([inert] *)"));
}

/** Scrolls to a control, and gives its middle once a tap there would be a new one. */
export async function aim(page, control) {
  await control.scrollIntoViewIfNeeded();
  await nextFrame(page);
  const point = await center(control);
  await pause(page, point);
  return point;
}

/** Clicks each of these buttons in turn. */
export async function press(page, ...names) {
  for (const name of names) {
    await aim(page, button(page, name));
    await button(page, name).click();
    await nextFrame(page);
  }
}

/** Like `press`, with a finger. */
export async function tap(page, ...names) {
  for (const name of names) {
    await aim(page, button(page, name));
    await button(page, name).tap();
    await nextFrame(page);
  }
}

/** Like `press`, with no pointer, as a screen reader or voice control does it. */
export async function activate(page, ...names) {
  for (const name of names) {
    await button(page, name)
      .first()
      .evaluate((element) => element.click());
    await nextFrame(page);
  }
}

export function sheet(page, name) {
  return page.getByRole("dialog", { name, exact: true });
}

export function card(page, name) {
  return page.getByRole("alertdialog", { name, exact: true });
}

/** Waits until the mirror has this text. */
export function shows(page, text) {
  return page.getByText(text, { exact: true }).first().waitFor({ state: "attached" });
}

/** Draws a finger from a point by an offset. */
export async function swipe(page, { x, y }, [dx, dy]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (const part of [0.5, 1]) await touch("touchMove", { x: x + dx * part, y: y + dy * part });
  await touch("touchEnd");
  await session.detach();
  await nextFrame(page);
}

export async function center(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The labels of the grid's cells, row by row. */
export function board(page) {
  return page
    .getByRole("grid", { name: "Game board" })
    .evaluate((grid) =>
      [...grid.querySelectorAll("[role=row]")].map((row) =>
        [...row.querySelectorAll("[role=gridcell]")].map((cell) => cell.textContent),
      ),
    );
}

export async function focusedLabel(page) {
  // On its way into a sheet, the focus stops for a moment on the whole.
  await page.locator("[role=dialog]:focus").waitFor({ state: "detached" });
  return page.evaluate(() => {
    const focused = document.activeElement;
    return focused === document.body ? null : (focused.ariaLabel ?? focused.textContent);
  });
}

/** Waits until a screen reader has been given something to say that matches. */
export async function announced(page, pattern) {
  await page.locator("#announcer", { hasText: pattern }).waitFor({ state: "attached" });
}

export function stored(page, key) {
  return page.evaluate((key) => localStorage.getItem(key), key);
}

/** The colour on screen at a point, as `#rrggbb`. */
export async function colorAt(page, { x, y }) {
  const shot = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  return `#${PNG.sync.read(shot).data.toString("hex", 0, 3)}`;
}

/** Fails if axe-core finds anything on the screen as it is now. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => window.axe?.version))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const found = violations.map(({ help, nodes }) => `${help}: ${nodes.map((node) => node.html)}`);
  assert.deepEqual(found, []);
}

/** Takes the graphics context away. Returns a function that gives it back. */
export async function loseContext(page) {
  const extension = await page.evaluateHandle(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await extension.evaluate((extension) => extension.loseContext());
  await page.locator("canvas").waitFor({ state: "hidden" });
  return async () => {
    await extension.evaluate((extension) => extension.restoreContext());
    await started(page);
    await settle(page);
  };
}

/** Runs in the page. */
function watchFrames() {
  const [request, cancel] = [window.requestAnimationFrame, window.cancelAnimationFrame];
  const log = { count: 0, pending: new Set(), unwatched: request.bind(window) };
  window.frameLog = log;
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => {
      log.pending.delete(id);
      log.count++;
      callback(time);
    });
    log.pending.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    log.pending.delete(id);
    cancel(id);
  };
  const go = history.go.bind(history);
  history.go = (delta) => {
    log.goingBack = new Promise((resolve) => {
      addEventListener("popstate", resolve, { once: true });
      setTimeout(resolve, 600);
    }).then(() => delete log.goingBack);
    go(delta);
  };
}

/** Runs in the page. The times are taken once the program has had the event. */
function watchPresses() {
  const last = {};
  window.lastPress = last;
  const note = (kind, press) => {
    last[kind] = press;
    press.time = Date.now();
    setTimeout(() => Object.assign(press, { time: Date.now() }));
  };
  addEventListener("pointerup", ({ x, y }) => note("tap", { x, y }));
  addEventListener("keydown", ({ code }) => {
    if (code === "Enter" || code === "Space") note("key", {});
  });
}
