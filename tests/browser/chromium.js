// How to start Chromium, with WebGL that needs no graphics card.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const LAUNCH = {
  executablePath: process.env.CHROMIUM ?? findOnPath("chromium"),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
};

function findOnPath(program) {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, program));
  return places.find(existsSync) ?? assert.fail(`${program} is not on PATH; set CHROMIUM`);
}
