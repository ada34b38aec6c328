// The size of the page, its notches, and the player's preferences.

import { canvas } from "miniquad";
import { prefersContrast, prefersDark, prefersReducedMotion } from "./preferences.js";

const safeArea = /** @type {HTMLElement} */ (document.getElementById("safe-area"));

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
    dark: prefersDark.matches,
    contrast: prefersContrast.matches,
    reducedMotion: prefersReducedMotion.matches,
  };
}

/** @param {() => void} changed Called when the measurements or the pixel ratio have changed. */
export function onScreenChange(changed) {
  const describe = () => JSON.stringify([measureScreen(), devicePixelRatio]);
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
  new ResizeObserver(check).observe(safeArea);
  for (const preference of [prefersDark, prefersContrast, prefersReducedMotion]) {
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
