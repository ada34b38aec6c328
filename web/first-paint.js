// Runs before anything is shown, so that the page waits for the program in the right colours.

import { paintPage } from "./colors.js";
import { prefersContrast, prefersDark } from "./preferences.js";

const { themes, games } = COLORS;
const settings = readSettings();
const systemTheme = prefersContrast.matches ? "contrast" : prefersDark.matches ? "dark" : "classic";
const theme = themes[Object.keys(themes).find((name) => name === settings?.theme) ?? systemTheme];
const route = [location.hash.slice(1).split("?")[0], settings?.game].find((name) =>
  Object.keys(games).includes(name),
);

document.documentElement.style.cssText = `--page:${theme.page};--text:${theme.text}`;
paintPage(games[route] ?? theme.page);

function readSettings() {
  try {
    // Trimming also drops a byte-order mark.
    const settings = JSON.parse(localStorage["quadcade.settings"].trim());
    return settings.version === 1 ? settings : undefined;
  } catch {
    return undefined;
  }
}
