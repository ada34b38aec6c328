// Draws atlas.png: the animals of names.txt, in order, in six rows of six. From this folder:
//
//   npm install --no-save --prefix . @iconify-json/fluent-emoji-flat@1.2.6 sharp@0.35.6
//   node make-atlas.mjs

import { readFileSync } from "node:fs";
import { icons as emoji } from "@iconify-json/fluent-emoji-flat";
import sharp from "sharp";

const COLUMNS = 6;
const CELL = 112;
// Clear pixels on each side of a picture, so that mipmaps do not bleed into the next one.
const MARGIN = 8;
const CLEAR = "#0000";

/** @type {Record<string, string>} The emoji that are not called what we call the animal. */
const EMOJI_NAMES = {
  bee: "honeybee",
  chick: "front-facing-baby-chick",
  cow: "cow-face",
  dinosaur: "sauropod",
  fish: "tropical-fish",
  ladybug: "lady-beetle",
  monkey: "monkey-face",
  pig: "pig-face",
  rabbit: "rabbit-face",
  whale: "spouting-whale",
};

/**
 * One animal, as large as its cell allows and in the middle of it.
 * @param {string} name
 * @param {number} index
 */
async function cell(name, index) {
  const { body } = emoji.icons[EMOJI_NAMES[name] ?? name];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1024" height="1024"
    viewBox="0 0 32 32">${body}</svg>`;
  const side = CELL - 2 * MARGIN;
  const picture = sharp(Buffer.from(svg))
    .trim({ background: CLEAR })
    .resize(side, side, { fit: "contain", background: CLEAR, kernel: "linear" });
  return {
    input: await picture.toBuffer(),
    left: (index % COLUMNS) * CELL + MARGIN,
    top: Math.floor(index / COLUMNS) * CELL + MARGIN,
  };
}

const names = readFileSync("names.txt", "utf8").trim().split("\n");
const side = COLUMNS * CELL;
await sharp({ create: { width: side, height: side, channels: 4, background: CLEAR } })
  .composite(await Promise.all(names.map(cell)))
  .png({ palette: true, quality: 6, dither: 0, effort: 10, compressionLevel: 9 })
  .toFile("atlas.png");
