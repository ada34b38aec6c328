// Finds out what the keys that steer are marked with, so that help can name them.

const CODES = [..."WASDHJKL"].map((letter) => `Key${letter}`);
/** A space for each that is not known yet. */
const typed = CODES.map(() => " ");

export function letters() {
  return typed.join("");
}

/** @param {() => void} changed */
export function learnLayout(changed) {
  /** @type {(key: string, code: string) => void} */
  const learn = (key, code) => {
    const index = CODES.indexOf(code);
    if (index < 0 || key.length !== 1 || typed[index] === key.toLowerCase()) return;
    typed[index] = key.toLowerCase();
    changed();
  };
  // Only Chromium tells the layout. Elsewhere the keys that are pressed give it away.
  navigator.keyboard?.getLayoutMap().then(
    (layout) => layout.forEach(learn),
    () => {},
  );
  addEventListener("keydown", ({ key = "", code, altKey, shiftKey }) => {
    if (!altKey && !shiftKey) learn(key, code);
  });
}
