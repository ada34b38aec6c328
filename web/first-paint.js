// Runs before anything is shown, so that the page waits for the program in the right colours.
//
// It is the one place where JavaScript repeats a choice of the program's: the theme and the game.
// A wrong guess shows only until the first frame.

import { paintPage } from "./colors.js";
import { prefersContrast, prefersDark } from "./preferences.js";

const { themes, games } = COLORS;
const settings = read("quadcade.settings");
const lastGame = (read("quadcade.place") ?? settings)?.game;
const systemTheme = prefersContrast.matches ? "contrast" : prefersDark.matches ? "dark" : "classic";
const theme = themes[Object.keys(themes).find((name) => name === settings?.theme) ?? systemTheme];
const route = [location.hash.slice(1).split("?")[0], lastGame].find((name) =>
  Object.keys(games).includes(name),
);

document.documentElement.style.cssText = `--page:${theme.page};--text:${theme.text}`;
paintPage(games[route] ?? theme.page);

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
