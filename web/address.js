// Keeps the address and the browser's history in step with the screen.
//
// Each game has an entry in the history, and so has each step inside it, such as opening the
// menu. So Back undoes one step, and a step that is undone on the screen gives up its entry.

import { wasm_exports as program } from "miniquad";

/** @typedef {{ route: string, depth: number }} Place An entry's game, and its steps from it. */

/** Stands for no link, until the first frame names the game. */
const PLACEHOLDER = "#start";

/** @type {Place} */
let place = history.state ?? { route: "", depth: 0 };
/** Steps that were already taken when the player arrived have no entry, so Back leaves. */
let stepsOnArrival = 0;
/** Whether the address holds a link that the program has been given and has yet to answer. */
let followingLink = true;
/** The depth that we have asked the browser to go back to, until it has. @type {number | null} */
let unwindingTo = null;
/** Whether Forward has led to a step that was undone. Unwinding it would bar the way beyond. */
let isAhead = false;
let unwindingSince = 0;
let shownHash = "";
let shownScreen = "";

/**
 * With no `#`, Orca sets out to read the whole of a page that loads. It never finishes an empty
 * one, and meanwhile keeps the arrow keys for itself.
 */
export function holdAddress() {
  if (location.hash) return;
  try {
    history.replaceState(history.state, "", PLACEHOLDER);
  } catch {}
}

/** The part of the address after the `#`. */
export function readLink() {
  return location.hash === PLACEHOLDER ? "" : location.hash.slice(1);
}

/** @param {() => void} changed Called when a frame is needed to show what the history did. */
export function followAddress(changed) {
  addEventListener("popstate", () => {
    const left = place;
    place = history.state ?? { route: "", depth: 0 };
    const way = place.route === left.route ? place.depth - left.depth : 0;
    isAhead = way > 0;
    if (way < 0) {
      for (let step = place.depth; step < (unwindingTo ?? left.depth); step++) program.on_back();
    } else if (!isAhead || location.hash !== shownHash) {
      followingLink = true;
      program.on_link();
    }
    unwindingTo = null;
    shownHash = location.hash;
    changed();
  });
}

/**
 * A link gives way to the game's plain address, so that a reload does not follow it again.
 * @param {string} route
 * @param {string[]} steps The address of each.
 */
export function showAddress(route, steps) {
  const screen = `${route} ${steps}`;
  isAhead &&= screen === shownScreen && !followingLink;
  shownScreen = screen;
  if (unwindingTo !== null || isAhead) return;
  if (followingLink) {
    followingLink = false;
    stepsOnArrival = Math.max(0, steps.length - place.depth);
    place = { route, depth: place.depth };
    shownHash = "";
  }
  stepsOnArrival = Math.min(stepsOnArrival, steps.length);
  const wanted = route === place.route ? steps.length - stepsOnArrival : 0;
  if (place.depth > wanted) {
    unwindingTo = wanted;
    unwindingSince = performance.now();
    return history.go(wanted - place.depth);
  }
  /** @type {(depth: number) => string} */
  const hashAt = (depth) => `#${steps[stepsOnArrival + depth - 1] ?? route}`;
  if (route !== place.route) {
    stepsOnArrival = steps.length;
    enter("pushState", { route, depth: 0 }, hashAt(0));
  } else if (shownHash !== hashAt(place.depth)) {
    enter("replaceState", place, hashAt(place.depth));
  }
  for (let depth = place.depth + 1; depth <= wanted && depth === place.depth + 1; depth++) {
    enter("pushState", { route, depth }, hashAt(depth));
  }
}

/** When we asked the browser to go back, in milliseconds, if it has yet to. */
export function goingBackSince() {
  return unwindingTo === null ? undefined : unwindingSince;
}

/**
 * A page that has changed its history a hundred times in a few seconds is refused: by Safari with
 * an error, and by Chromium in silence. So the history has the last word, and a later frame retries.
 * @type {(how: "pushState" | "replaceState", next: Place, hash: string) => void}
 */
function enter(how, next, hash) {
  try {
    history[how](next, "", hash);
  } catch {}
  place = history.state ?? next;
  shownHash = location.hash;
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
