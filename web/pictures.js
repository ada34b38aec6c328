// The picture atlas, fetched after the first frame so that no game waits for it to start.

import { GL } from "miniquad";
import { drawAt } from "./frames.js";
import { gl } from "./graphics.js";
import { showMessage, withdrawMessage } from "./message.js";

const FAILED = "The pictures did not download. Trying again…";
const RETRY_MILLISECONDS = 2000;

const image = new Image();
/** @type {"absent" | "coming" | "failed" | "here"} */
let status = "absent";
/** Whether the frame being drawn has asked for it, and whether the last one did. */
let asked = false;
let wanted = false;
let retry = 0;

image.onload = () => settle("here");
image.onerror = () => settle("failed");

export function fetchPictures() {
  clearTimeout(retry);
  retry = 0;
  if (status === "here" || status === "coming") return;
  status = "coming";
  image.src = PICTURES_URL;
}

/** The atlas's side, or 0 until it is here. */
export function requestPictures() {
  asked = true;
  return status === "here" ? image.width : 0;
}

/** After each frame: a failure matters only while a game is waiting for the pictures. */
export function reportPictures() {
  const wasWanted = wanted;
  wanted = asked && status !== "here";
  asked = false;
  if (!wanted) {
    if (wasWanted) withdrawMessage(FAILED);
  } else if (status === "failed") {
    if (wasWanted) showMessage(FAILED);
    retry ||= setTimeout(fetchPictures, wasWanted ? RETRY_MILLISECONDS : 0);
  }
}

/** @param {number} texture As gl.js numbers them. */
export function uploadPictures(texture) {
  if (!gl) return;
  // miniquad remembers what it last bound.
  const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
  gl.bindTexture(gl.TEXTURE_2D, GL.textures[texture]);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.generateMipmap(gl.TEXTURE_2D);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
  gl.bindTexture(gl.TEXTURE_2D, bound);
}

/** @param {"failed" | "here"} outcome */
function settle(outcome) {
  status = outcome;
  if (wanted) drawAt(0);
}
