// The JavaScript half of quad-storage. An exception that reached the program would end it, so a
// failure is noted, and the program asks after each call.

import { hold, peek, take } from "./objects.js";

/** As `take_storage_failure` numbers them. */
const [NONE, REFUSED, FULL] = [0, 1, 2];
let failure = NONE;

/** @type {Record<string, (...handles: Handle[]) => unknown>} */
export const storageImports = {
  quad_storage_has_value: (key) => typeof read(key) === "string",
  quad_storage_get: (key) => hold(read(key)),
  quad_storage_set: (key, value) => attempt(() => localStorage.setItem(peek(key), peek(value))),
  quad_storage_remove: (key) => attempt(() => localStorage.removeItem(peek(key))),
  rename_stored: (from, to) => attempt(() => rename(take(from), take(to))),
  stored_keys: () => hold(attempt(() => Object.keys(localStorage).join("\n")) ?? ""),
  keep_storage: () => keepStorage().catch(() => {}),
  tab_note: (name) => hold(inTab((notes) => notes.getItem(`quadcade.${peek(name)}`), name) ?? ""),
  set_tab_note: (name, text) =>
    inTab((notes) => notes.setItem(`quadcade.${peek(name)}`, peek(text)), name, text),
  take_storage_failure: () => {
    const last = failure;
    failure = NONE;
    return last;
  },
};

/** Firefox would ask the player. The others decide for themselves. */
async function keepStorage() {
  if (!/Firefox/.test(navigator.userAgent)) await navigator.storage.persist();
}

/**
 * A tab's notes are only a convenience, so their failure is not storage's.
 * @type {(action: (notes: Storage) => unknown, ...used: Handle[]) => unknown}
 */
function inTab(action, ...used) {
  try {
    return action(sessionStorage);
  } catch {
    return undefined;
  } finally {
    used.forEach(take);
  }
}

/** @param {Handle} key */
function read(key) {
  return attempt(() => localStorage.getItem(peek(key)));
}

/** @param {() => unknown} action */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    failure = /** @type {Error} */ (error).name === "QuotaExceededError" ? FULL : REFUSED;
  }
}

/** @type {(from: string, to: string) => void} */
function rename(from, to) {
  const value = localStorage.getItem(from);
  if (value === null) return;
  // There may be no room for two copies. Writing it in place first shows that it can be put back.
  localStorage.setItem(from, value);
  localStorage.removeItem(from);
  try {
    localStorage.setItem(to, value);
  } catch (error) {
    localStorage.setItem(from, value);
    throw error;
  }
}
