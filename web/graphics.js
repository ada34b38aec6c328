// The WebGL context, which the system may take away and give back.

import { canvas, GL } from "miniquad";
import { showMessage, withdrawMessage } from "./message.js";

const LOST = "The graphics stopped. Waiting for them to come back…";

// With alpha, the page would show through translucent shapes. Edges are smoothed by the shader.
export const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });

let renewed = false;

canvas.addEventListener("webglcontextlost", (event) => {
  // This asks for a new context.
  event.preventDefault();
  canvas.classList.remove("drawn");
  showMessage(LOST);
});

canvas.addEventListener("webglcontextrestored", () => {
  // The program will try to delete these.
  GL.textures.length = 0;
  // miniquad turned this on once, and takes it to be on still.
  gl?.enable(gl.BLEND);
  renewed = true;
  withdrawMessage(LOST);
});

export function isPainting() {
  return !gl?.isContextLost();
}

/** The program cannot start without a context. */
export async function contextReady() {
  if (isPainting()) return;
  await new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve));
}

export function takeNewContext() {
  const wasRenewed = renewed;
  renewed = false;
  return wasRenewed;
}
