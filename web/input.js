// Hands the program every key, pointer and change of focus, wherever on the page it happens.

import { wasm_exports as program } from "miniquad";
import { adjusting, moveFocus, root } from "./mirror.js";
import { hold } from "./objects.js";

/** As `on_pointer` numbers them. */
const [DOWN, MOVE, UP, CANCEL] = [0, 1, 2, 3];
const MAIN_BUTTON = 0;
/** A click stamped this soon after a pointer's release belongs to it. */
const CLICK_MILLISECONDS = 100;

export function followInput() {
  followKeys();
  followPointers();
  followClicks();
  followFocus();
}

function followKeys() {
  addEventListener("keydown", (event) => {
    const { key = "", shiftKey, altKey, repeat } = event;
    const command = event.ctrlKey || event.metaKey;
    const character = key.length === 1 ? key.charCodeAt(0) : 0;
    const code = codeOf(event);
    const used = program.on_key_down(hold(code), character, shiftKey, command, altKey, repeat);
    if (used || pressesButton(event)) event.preventDefault();
    else if (code === "Tab" && !command && !altKey) leaveFromEnd(shiftKey);
  });
  addEventListener("keyup", (event) => {
    program.on_key_up(hold(codeOf(event)));
    if (pressesButton(event)) event.preventDefault();
  });
}

/**
 * With Num Lock off, the number pad's keys stand for the arrows, Home and End.
 * @param {KeyboardEvent} event
 */
function codeOf({ code, key }) {
  return /^Numpad/.test(code) ? key : code;
}

/**
 * The program presses its buttons itself, so the browser must not press them again.
 * @param {KeyboardEvent} event
 */
function pressesButton({ key, target, ctrlKey, metaKey, altKey }) {
  const plain = !(ctrlKey || metaKey || altKey);
  return plain && (key === " " || key === "Enter") && target instanceof HTMLButtonElement;
}

/**
 * The page's focus can be a frame behind the program's. From the end, Tab is sure to lead out.
 * @param {boolean} backward
 */
function leaveFromEnd(backward) {
  moveFocus([...root.querySelectorAll("[tabindex='0']")].at(backward ? 0 : -1)?.id);
}

function followPointers() {
  /** @type {(phase: number, event: PointerEvent) => void} */
  const send = (phase, { pointerId, clientX, clientY, pointerType }) =>
    program.on_pointer(phase, pointerId, clientX, clientY, pointerType === "touch");
  addEventListener("pointerdown", (event) => {
    // In a frame on another page, the keys come here only once this has the focus.
    if (!document.hasFocus()) focus();
    if (event.button === MAIN_BUTTON) send(DOWN, event);
  });
  addEventListener("pointermove", (event) => send(MOVE, event));
  addEventListener("pointerup", (event) => send(event.button === MAIN_BUTTON ? UP : CANCEL, event));
  addEventListener("pointercancel", (event) => send(CANCEL, event));
  document.documentElement.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch" && !event.buttons) send(CANCEL, event);
  });
  // A press must not move the focus, select text, zoom or bring up a menu.
  for (const type of ["mousedown", "touchstart"]) {
    root.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
}

/** Screen readers and voice control click with no pointer. */
function followClicks() {
  let released = -Infinity;
  addEventListener("pointerup", (event) => {
    released = event.timeStamp;
  });
  root.addEventListener("click", (event) => {
    const byPointer = event.isTrusted && event.timeStamp - released < CLICK_MILLISECONDS;
    if (!byPointer) program.on_activate(hold(/** @type {Element} */ (event.target).id));
  });
}

function followFocus() {
  root.addEventListener("focusin", ({ target }) => {
    if (!adjusting) program.on_focus(hold(/** @type {Element} */ (target).id));
  });
  root.addEventListener("focusout", ({ target, relatedTarget }) => {
    // When the whole window loses the focus, the element stays active and will get it back.
    const left = !relatedTarget && document.activeElement !== target;
    if (left && !adjusting) program.on_focus(hold(""));
  });
  addEventListener("blur", () => program.on_presence(false));
  addEventListener("focus", () => program.on_presence(true));
  document.addEventListener("visibilitychange", () => program.on_presence(!document.hidden));
}
