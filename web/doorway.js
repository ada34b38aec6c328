// On its way into a sheet, or to the cursor of a grid, the focus stops for a moment on the whole.
// Otherwise Orca names no sheet, and reads a row of cells in place of the grid's help.

/** Long enough for a screen reader to be told of one move of the focus before the next. */
const STOP_MILLISECONDS = 300;
/** It is told later while the page loads. */
const FIRST_STOP_MILLISECONDS = 900;
/** A grid can wait for longer: its help takes that long to say, and a key brings its cursor back. */
const FIRST_GRID_STOP_MILLISECONDS = 2500;
const CURSOR = "aria-activedescendant";

/** The sheet that the focus was last in, or else the game's title. @type {Element | string} */
let room = "";
/** @type {HTMLElement | undefined} */
let destination;
/** @type {{ element: HTMLElement, restore: () => void, timer: number } | undefined} */
let doorway;

/** @type {(element: HTMLElement | undefined, focus: (element?: HTMLElement) => void) => void} */
export function leadFocus(element, focus) {
  // Orca also loses its place in a sheet when the control that had the focus goes.
  const isLost = destination?.isConnected === false;
  destination = element;
  if (element && doorway?.element.contains(element)) return;
  const arrive = () => {
    focus(destination);
    leave();
  };
  if (!element) return arrive();

  /** @type {HTMLElement | null} */
  const sheet = element.closest("[role=dialog]");
  const first = sheet ? FIRST_STOP_MILLISECONDS : FIRST_GRID_STOP_MILLISECONDS;
  const milliseconds = room ? STOP_MILLISECONDS : first;
  const isNew = room !== (sheet ?? document.title);
  room = sheet ?? document.title;
  const stops = sheet ? isNew || isLost : isNew && element.hasAttribute(CURSOR);
  if (!stops) return arrive();

  const restore = sheet ? makeFocusable(sheet) : hideCursor(element);
  focus(sheet ?? element);
  leave();
  doorway = { element: sheet ?? element, restore, timer: setTimeout(arrive, milliseconds) };
}

function leave() {
  clearTimeout(doorway?.timer);
  doorway?.restore();
  doorway = undefined;
}

/** @param {HTMLElement} sheet */
function makeFocusable(sheet) {
  sheet.tabIndex = -1;
  // With no listener of its own, Orca would call it clickable, for the mirror's.
  sheet.onclick = () => {};
  return () => {
    sheet.removeAttribute("tabindex");
    sheet.onclick = null;
  };
}

/** @param {HTMLElement} grid */
function hideCursor(grid) {
  const cursor = grid.getAttribute(CURSOR) ?? "";
  grid.removeAttribute(CURSOR);
  return () => {
    // If the player has moved it meanwhile, it is back already.
    if (!grid.hasAttribute(CURSOR)) grid.setAttribute(CURSOR, cursor);
  };
}
