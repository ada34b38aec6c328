// Runs the program's loop: a frame when it asks for one, and none otherwise.

import { canvas, wasm_exports as program } from "miniquad";
import { goingBackSince, showAddress } from "./address.js";
import { postponeSpeech, speak } from "./announcer.js";
import { paintPage } from "./colors.js";
import { isPainting } from "./graphics.js";
import { moveFocus, patch } from "./mirror.js";
import { reportPictures } from "./pictures.js";
import { measureScreen, onScreenChange } from "./screen.js";

/** A browser can refuse to go back, in silence. */
const LONGEST_HOLD_MILLISECONDS = 500;

/** When the display began the latest frame, in milliseconds. */
export let frameTime = 0;
let request = 0;
let timer = 0;
let screenChanged = false;
let holdTimer = 0;
/** Those that the mirror has yet to show. @type {Update[]} */
const updates = [];
/** @type {State | undefined} */
let state;

/** @param {number} seconds On the page's clock. Infinity asks for nothing. */
export function drawAt(seconds) {
  clearTimeout(timer);
  const wait = seconds * 1000 - performance.now();
  if (wait <= 0) request ||= requestAnimationFrame(draw);
  else if (wait < Infinity) timer = setTimeout(drawAt, Math.ceil(wait), 0);
}

export function draw(time = performance.now()) {
  frameTime = time;
  cancelAnimationFrame(request);
  request = 0;
  if (!isPainting()) return;
  // Resizing blanks the canvas, so it waits until there is a frame to fill it.
  if (screenChanged) {
    screenChanged = false;
    fitCanvas();
    program.resize(canvas.width, canvas.height);
  }
  program.frame();
  canvas.classList.toggle("drawn", true);
  showUpdates();
  reportPictures();
}

export function followScreen() {
  canvas.addEventListener("webglcontextrestored", () => drawAt(0));
  onScreenChange(() => {
    screenChanged = true;
    program.on_screen();
    drawAt(0);
  });
}

export function fitCanvas() {
  const screen = measureScreen();
  for (const side of /** @type {const} */ (["width", "height"])) {
    const pixels = Math.max(1, Math.round(screen[side] * devicePixelRatio));
    if (canvas[side] !== pixels) canvas[side] = pixels;
  }
}

/**
 * Changing the page raises events, which the program cannot take until its frame is over.
 * @param {Update} next
 */
export function queueUpdate(next) {
  updates.push(next);
}

function showUpdates() {
  const latest = updates.at(-1);
  if (latest) showState(latest.state);
  if (state) showAddress(state.route, state.steps);
  showMirror();
}

/** Chromium tells a screen reader of nothing while it goes back in the history, so this waits. */
function showMirror() {
  clearTimeout(holdTimer);
  const wait = (goingBackSince() ?? -Infinity) + LONGEST_HOLD_MILLISECONDS - performance.now();
  if (wait > 0) {
    holdTimer = setTimeout(showMirror, wait);
    return postponeSpeech();
  }
  for (const update of updates.splice(0)) patch(update.elements, update.whole, update.state.modal);
  moveFocus(state?.focus);
  speak();
}

/** @param {State} next */
function showState(next) {
  if (next.title !== state?.title) document.title = next.title;
  if (next.pointing !== state?.pointing)
    document.body.style.cursor = next.pointing ? "pointer" : "";
  if (`${next.background}` !== `${state?.background}`) {
    paintPage(`rgb(${next.background.slice(0, 3)})`);
  }
  state = next;
}
