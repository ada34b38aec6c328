// Keeps the address and the open game in step.

import { wasm_exports as program } from "miniquad";
import { drawAt } from "./frames.js";

let shownRoute = "";
/** Whether the address holds a link that the program has been given and has yet to answer. */
let followingLink = true;

export function followAddress() {
  addEventListener("hashchange", () => {
    followingLink = true;
    program.on_link();
    drawAt(0);
  });
}

/**
 * A link gives way to the game's plain address, so that a reload does not follow it again.
 * @param {string} route
 */
export function showRoute(route) {
  const [replace, changed] = [followingLink, route !== shownRoute];
  followingLink = false;
  shownRoute = route;
  if (replace) history.replaceState(null, "", `#${route}`);
  else if (changed) history.pushState(null, "", `#${route}`);
}

/** @param {string} link The part after the `#`. */
export function copyLink(link) {
  // An insecure page has no clipboard; in here that is one more rejection.
  const copy = async () => navigator.clipboard.writeText(new URL(`#${link}`, location.href).href);
  copy().then(
    () => program.on_copy(true),
    () => program.on_copy(false),
  );
}
