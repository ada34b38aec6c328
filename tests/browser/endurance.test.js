// Long play must leave nothing behind. QUADCADE_MOVES and QUADCADE_RESIZES make the run longer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { activate, nextFrame, open, settle } from "./support.js";

const MOVES = Number(process.env.QUADCADE_MOVES ?? 1000);
const RESIZES = Number(process.env.QUADCADE_RESIZES ?? 10);
const SIZES = [
  [375, 667],
  [1000, 860],
  [667, 375],
  [320, 480],
  [540, 600],
];
const PAGE_BYTES = 65_536;

test(`${MOVES} moves and ${RESIZES} resizes leave memory, textures and the DOM flat`, async (t) => {
  const page = await open(t, { prepare: (page) => page.addInitScript(keepCount) });
  // Caches fill, and the JavaScript engine compiles what it is going to.
  await play(page, 1000, 10);
  const before = await measure(page);
  await play(page, MOVES, RESIZES);
  const after = await measure(page);
  t.diagnostic(JSON.stringify({ before, after }));

  assert.deepEqual(after.counts, before.counts);
  // The glyph atlas may double once more, for a board with unusually many different tiles.
  assert.ok(after.textureSide <= 2 * before.textureSide);
  const atlasBytes = after.textureSide > before.textureSide ? 4 * after.textureSide ** 2 : 0;
  assert.ok(after.wasmBytes <= before.wasmBytes + atlasBytes + 4 * PAGE_BYTES);
  assert.ok(after.wasmBytes <= 32e6);
  assert.ok(after.scriptBytes <= before.scriptBytes + 500_000);
});

/** Nearly every size is new, as when a window is dragged. Each lap visits the other games. */
async function play(page, moves, resizes) {
  for (let resize = 0; resize < resizes; resize++) {
    const [width, height] = SIZES[resize % SIZES.length];
    await page.setViewportSize({ width: width + resize, height: height + (resize % 37) });
    await page.evaluate(makeMoves, Math.ceil(moves / resizes));
    if (resize % 10 > 0) continue;
    for (const game of ["match", "pong", "2048"]) {
      await page.evaluate((game) => location.replace(`#${game}`), game);
      await page.waitForFunction((game) => document.title.toLowerCase().includes(game), game);
    }
  }
}

/** Runs in the page. Counts only keys that moved, draws every 20, and starts over on a loss. */
async function makeMoves(count) {
  const codes = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp", "Enter"];
  for (let made = 0, turn = 0; made < count; turn++) {
    const before = localStorage.gameState;
    dispatchEvent(new KeyboardEvent("keydown", { code: codes[turn % codes.length] }));
    if (localStorage.gameState && localStorage.gameState !== before) made++;
    if (turn % 20 === 0) await new Promise(window.frameLog.unwatched);
  }
}

/** Always on the same screen, with the garbage collected. */
async function measure(page) {
  await page.setViewportSize({ width: 1000, height: 860 });
  await nextFrame(page);
  await activate(page, "New Game");
  await page.getByText(/Undo/).and(page.locator("p")).waitFor({ state: "detached" });
  await settle(page);
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { live, ...sizes } = await page.evaluate(() => {
    const { memory, ...rest } = window.kept;
    return { ...rest, wasmBytes: memory.buffer.byteLength };
  });
  return { ...sizes, scriptBytes: usedSize, counts: { ...live, nodes, jsEventListeners } };
}

/** Runs in the page, before its own scripts. */
function keepCount() {
  const kept = { live: { Texture: 0, Buffer: 0, Program: 0 }, textureSide: 0 };
  window.kept = kept;
  const notice = (owner, name, noted) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      noted(args, result);
      return result;
    };
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of Object.keys(kept.live)) {
    notice(gl, `create${kind}`, () => kept.live[kind]++);
    notice(gl, `delete${kind}`, () => kept.live[kind]--);
  }
  notice(gl, "texImage2D", ([, , , width]) => {
    kept.textureSide = Math.max(kept.textureSide, width);
  });
  notice(WebAssembly, "instantiate", async (_, started) => {
    kept.memory ??= (await started).instance.exports.memory;
  });
}
