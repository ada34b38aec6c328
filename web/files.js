// Hands the player a file of their saves, and takes one from them.

import { wasm_exports as program } from "miniquad";
import { hold } from "./objects.js";

/** As `on_file` numbers them. */
const [READ, UNREADABLE, TOO_LARGE] = [0, 1, 2];
const KEPT_MILLISECONDS = 60_000;

/** @type {(name: string, text: string) => void} */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLISECONDS);
  queueMicrotask(() => program.on_file_saved());
}

/** It is kept here because Safari forgets a picker that nothing refers to. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

/** @param {number} largest A file with more bytes is refused unread. */
export function openFile(largest) {
  picker.value = "";
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    if (file.size > largest) return program.on_file(TOO_LARGE, hold(""));
    const text = await read(file).catch(() => undefined);
    program.on_file(text === undefined ? UNREADABLE : READ, hold(text ?? ""));
  };
  picker.click();
}

/**
 * Unlike `file.text()`, a reader goes by a byte-order mark, as Windows' editors write.
 * @type {(file: File) => Promise<string>}
 */
function read(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = reject;
    reader.readAsText(file);
  });
}
