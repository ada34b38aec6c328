// The size of the page, its notches, and the player's preferences.

import { canvas } from "miniquad";
import { learnLayout, letters } from "./keyboard.js";
import { prefersContrast, prefersDark, prefersReducedMotion } from "./preferences.js";

const safeArea = /** @type {HTMLElement} */ (document.getElementById("safe-area"));
const textProbe = /** @type {HTMLElement} */ (document.getElementById("text-probe"));
const usesTouch = matchMedia("(pointer: coarse)");
const USUAL_TEXT_PIXELS = 16;
const LARGEST_TEXT_SCALE = 2.5;

export function measureScreen() {
  const { width, height } = canvas.getBoundingClientRect();
  const safe = safeArea.getBoundingClientRect();
  return {
    width,
    height,
    safeX: safe.x,
    safeY: safe.y,
    safeWidth: safe.width,
    safeHeight: safe.height,
    textScale: Math.min(Math.max(textProbe.offsetWidth / USUAL_TEXT_PIXELS, 1), LARGEST_TEXT_SCALE),
    touch: usesTouch.matches,
    // Desktop browsers have the function and no motor.
    vibrates: "vibrate" in navigator && navigator.maxTouchPoints > 0,
    dark: prefersDark.matches,
    contrast: prefersContrast.matches,
    reducedMotion: prefersReducedMotion.matches,
  };
}

/** @param {() => void} changed Called when the measurements or the pixel ratio have changed. */
export function onScreenChange(changed) {
  const describe = () => JSON.stringify([measureScreen(), devicePixelRatio, letters()]);
  let last = describe();
  const check = () => {
    const now = describe();
    if (now === last) return;
    last = now;
    changed();
  };
  addEventListener("resize", check);
  // Half a turn moves a notch and resizes nothing.
  screen.orientation?.addEventListener("change", () => requestAnimationFrame(check));
  const observer = new ResizeObserver(check);
  for (const element of [safeArea, textProbe]) observer.observe(element);
  learnLayout(check);
  for (const preference of [prefersDark, prefersContrast, prefersReducedMotion, usesTouch]) {
    preference.addEventListener("change", check);
  }
  onRatioChange(check);
}

/**
 * Moving to another monitor can change the ratio and nothing else.
 * @param {() => void} changed
 */
function onRatioChange(changed) {
  const renew = () => {
    changed();
    onRatioChange(changed);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", renew, {
    once: true,
  });
}
