// Runs before anything is shown, so that the page waits for the program in the right colours.
//
// It is the one place where JavaScript repeats a choice of the program's: the theme and the game.
// A wrong guess shows only until the first frame, or delays it.

import { paintPage } from "./colors.js";
import { prefersContrast, prefersDark } from "./preferences.js";

const { themes, games } = COLORS;
const settings = read("quadcade.settings");
const lastGame = (read("quadcade.place") ?? settings)?.game;
const systemTheme = prefersContrast.matches ? "contrast" : prefersDark.matches ? "dark" : "classic";
const theme = themes[Object.keys(themes).find((name) => name === settings?.theme) ?? systemTheme];
const [linked] = location.hash.slice(1).split("?");
const route = [linked, lastGame].find((name) => Object.keys(games).includes(name));

document.documentElement.style.cssText = `--page:${theme.page};--text:${theme.text}`;
paintPage(games[route] ?? theme.page);
// Any screen but 2048's needs the rest of the program, and so does an upgrade of old saves.
if ((linked || route || "2048") !== "2048" || mayHaveOldSaves()) {
  document.documentElement.dataset.needsRest = "";
}

function mayHaveOldSaves() {
  try {
    return localStorage.length > 0 && !read("quadcade.2048.bookmark.open");
  } catch {
    return false;
  }
}

/** @param {string} key */
function read(key) {
  try {
    // Trimming also drops a byte-order mark.
    const value = JSON.parse(localStorage[key].trim());
    return value.version <= 2 ? value : undefined;
  } catch {
    return undefined;
  }
}
