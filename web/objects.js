// The JavaScript half of sapp-jsutils: values that the program holds by number. The crate's own
// script copies text a byte at a time and can hand Rust invalid UTF-8, so it is not used.

import { wasm_exports as program } from "miniquad";

/** @type {Map<Handle, any>} */
const held = new Map();
let lastHandle = 0;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {unknown} value */
export function hold(value) {
  held.set(++lastHandle, value);
  return lastHandle;
}

/** @param {Handle} handle */
export function peek(handle) {
  return held.get(handle);
}

/** @param {Handle} handle */
export function take(handle) {
  const value = peek(handle);
  held.delete(handle);
  return value;
}

/** @type {(start: number, length: number) => Uint8Array} */
const bytes = (start, length) => new Uint8Array(program.memory.buffer, start, length);

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const objectImports = {
  js_create_string: (start, length) => hold(decoder.decode(bytes(start, length))),
  js_string_length: (handle) => encoder.encode(peek(handle)).length,
  js_unwrap_to_str: (handle, start, length) =>
    encoder.encodeInto(peek(handle), bytes(start, length)),
  js_field_f32: (handle, start, length) => peek(handle)[decoder.decode(bytes(start, length))],
  js_free_object: take,
};
