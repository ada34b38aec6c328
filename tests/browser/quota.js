/** Fills the browser's real quota, but for a few characters. */
export function fillStorage(page, room) {
  return page.evaluate((room) => {
    let size = 0;
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.filler = "x".repeat(size + step);
        size += step;
      } catch {}
    }
    localStorage.filler = "x".repeat(size - room);
  }, room);
}
