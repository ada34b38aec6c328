/**
 * Colours the page behind the canvas, and the browser's own bars.
 * @param {string} color
 */
export function paintPage(color) {
  document.documentElement.style.setProperty("--background", color);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", color);
}
