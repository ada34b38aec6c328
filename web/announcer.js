// The live region through which a screen reader hears what has just happened.

/** A live region must have been in place for a moment before a change in it is heard. */
const SETTLE_MILLISECONDS = 150;
/** Orca reads a card's text as it finds it, so news that is there too soon is heard twice. */
const CARD_SETTLE_MILLISECONDS = 1000;

const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
/** @type {string[]} */
let unspoken = [];
let spoken = "";
let settling = 0;

/** @param {string} text Kept for `speak`, because the next frame may open a dialog. */
export function announce(text) {
  unspoken.push(text);
}

/** @param {string} text In which "·" would be read out as "middle dot". */
export function forSpeech(text) {
  return text.replaceAll(" · ", ", ");
}

export function speak() {
  if (settling || unspoken.length === 0) return;
  const text = forSpeech(unspoken.join(" "));
  // To say the same again, some screen readers need a new element, and Orca needs a new text.
  spoken = text === spoken ? `${text}\u00a0` : text;
  const line = document.createElement("span");
  line.textContent = spoken;
  announcer.replaceChildren(line);
  unspoken = [];
}

/** Says nothing until the next `speak`. What it said just before a move would be lost. */
export function postponeSpeech() {
  clearTimeout(settling);
  settling = 0;
}

/**
 * Screen readers ignore all that is outside a modal dialog, so it has to follow them.
 * @param {Element} parent
 */
export function moveAnnouncer(parent) {
  if (announcer.parentNode === parent) return;
  announcer.replaceChildren();
  parent.append(announcer);
  clearTimeout(settling);
  const wait = parent.matches("[role=alertdialog]")
    ? CARD_SETTLE_MILLISECONDS
    : SETTLE_MILLISECONDS;
  settling = setTimeout(() => {
    settling = 0;
    speak();
  }, wait);
}
