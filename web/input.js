// Hands the program every key, pointer and change of focus, wherever on the page it happens.

import { canvas, wasm_exports as program } from "miniquad";
import { isPainting } from "./graphics.js";
import { adjusting, moveFocus, root, takeScroll } from "./mirror.js";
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
  followScrolling();
}

function followKeys() {
  addEventListener("keydown", (event) => {
    // Play waits while the player cannot see it.
    if (!isPainting()) return;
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
  const send = (phase, event) => {
    const { pointerId, clientX, clientY, pointerType } = event;
    if (isSimulated(event) || !isPainting()) return;
    program.on_pointer(phase, pointerId, clientX, clientY, pointerType === "touch");
  };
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
  root.addEventListener("mousedown", (event) => event.preventDefault());
  const cancelTouch = (/** @type {Event} */ event) => {
    // That also cancels its click, which is all that counts of a screen reader's.
    if (simulated === undefined) event.preventDefault();
  };
  root.addEventListener("touchstart", cancelTouch, { passive: false });
}

/** The last pointer to go down, if assistive technology made it up. @type {number | undefined} */
let simulated;

/**
 * Whether a screen reader made up this pointer, on its way to a click. VoiceOver's is less than a
 * pixel wide and in the wrong place; a pen, or a finger on Android, can be as small. And no real
 * pointer reaches a button that is only for assistive technology.
 * @param {PointerEvent} event
 */
function isSimulated({ type, pointerId, pointerType, width, height, target }) {
  if (type === "pointerdown") {
    const canBeTiny = pointerType === "pen" || /Android/.test(navigator.userAgent);
    const isTiny = width < 1 && height < 1 && !canBeTiny;
    const isAssistive = target instanceof HTMLElement && "assistive" in target.dataset;
    simulated = isTiny || isAssistive ? pointerId : undefined;
  }
  return pointerId === simulated && type !== "pointermove";
}

/** Screen readers and voice control click with no real pointer. */
function followClicks() {
  let released = -Infinity;
  addEventListener("pointerup", (event) => {
    released = isSimulated(event) ? -Infinity : event.timeStamp;
  });
  root.addEventListener("click", (event) => {
    const byPointer = event.isTrusted && event.timeStamp - released < CLICK_MILLISECONDS;
    if (byPointer || !isPainting()) return;
    program.on_activate(hold(/** @type {Element} */ (event.target).id));
  });
}

/** The wheel and screen readers scroll a sheet's mirror, and the picture follows. */
function followScrolling() {
  const follow = (/** @type {Event} */ event) => {
    const sheet = /** @type {Element} */ (event.target);
    if (takeScroll(sheet)) program.on_scroll(hold(sheet.id), sheet.scrollTop);
  };
  root.addEventListener("scroll", follow, true);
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
  const report = (/** @type {boolean} */ isHere) => program.on_presence(isHere && isPainting());
  addEventListener("blur", () => report(false));
  addEventListener("focus", () => report(true));
  document.addEventListener("visibilitychange", () => report(!document.hidden));
  canvas.addEventListener("webglcontextlost", () => report(false));
  canvas.addEventListener("webglcontextrestored", () => report(document.hasFocus()));
  // No event tells a page that it has loaded in a background tab.
  if (document.hidden) report(false);
}
