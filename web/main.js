// Unpacks the program, starts it, and only then fetches everything else.

import { connect } from "miniquad";
import { followAddress, holdAddress } from "./address.js";
import { draw, drawAt, followScreen } from "./frames.js";
import { contextReady, gl } from "./graphics.js";
import { imports } from "./imports.js";
import { followInput } from "./input.js";
import { showMessage } from "./message.js";
import { makeInstallable } from "./offline.js";
import { fetchPictures } from "./pictures.js";
import { fetchRest, linkRest, MissingRest, placeholders, setPrimary } from "./rest.js";

const NOT_WHOLE = "Quadcade did not download whole. Reload the page to try again.";
const needsRest = "needsRest" in document.documentElement.dataset;

if (needsRest) fetchRest();
holdAddress();
addEventListener("DOMContentLoaded", () => start().catch(reportCrash));
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError || error instanceof MissingRest) reportCrash(error);
});

async function start() {
  if (!gl) return showMessage("Quadcade needs WebGL 2, which this browser has not turned on.");
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    return showMessage("Quadcade needs a newer browser, with WebAssembly turned on.");
  }
  const code = await unpack().catch(() => undefined);
  if (!code) return showMessage(NOT_WHOLE);

  const supplied = { env: imports, placeholder: placeholders };
  const { instance } = await WebAssembly.instantiate(code, supplied);
  setPrimary(instance.exports);
  if (needsRest) await linkRest();
  const program = /** @type {Program} */ (/** @type {unknown} */ (instance.exports));
  await contextReady();
  connect(program, gl);
  showMessage("");
  program.main();
  draw();
  followScreen();
  followInput();
  followAddress(() => drawAt(0));
  requestAnimationFrame(() => setTimeout(fetchTheRest));
}

/** The page carries the program, which saves a round trip. Gzip's checksum vouches for it. */
async function unpack() {
  const base64 = document.getElementById("program")?.textContent;
  const { body } = await fetch(`data:;base64,${base64}`);
  return body && new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function fetchTheRest() {
  linkRest();
  fetchPictures();
  makeInstallable();
}

/** @param {unknown} error */
function reportCrash(error) {
  console.error(error);
  const stopped = "Quadcade has stopped. Reload the page to carry on.";
  showMessage(error instanceof MissingRest ? NOT_WHOLE : stopped);
}
