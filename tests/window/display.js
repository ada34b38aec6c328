// A private X display, with a keyboard, a mouse and a screen that can be read.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** Repeats `check` until it stops throwing, and returns what it then gives. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(25);
    }
  }
}

export async function becomes(read, expected) {
  await eventually(() => assert.deepEqual(read(), expected));
}

export class Display {
  env = process.env;
  #children = [];

  static async start(width = 1000, height = 860) {
    const display = new Display();
    display.folder = mkdtempSync(join(tmpdir(), "quadcade-"));
    const options = `-displayfd 1 -nolisten tcp -noreset -screen 0 ${width}x${height}x24 -fbdir .`;
    const server = display.spawn("Xvfb", options.split(" "));
    const [number] = await Promise.race([once(server.stdout, "data"), server.ended]);
    assert.ok(Buffer.isBuffer(number), `Xvfb did not start: ${server.complaints}`);
    // No sound device: tests stay quiet, and show that the game does not complain of it.
    const nowhere = join(display.folder, "nothing");
    const silence = { PULSE_SERVER: `unix:${nowhere}`, ALSA_CONFIG_PATH: nowhere };
    // Nor a session bus, whose portal would open file dialogs on the real desktop.
    const noBus = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${nowhere}` };
    display.env = { ...process.env, ...silence, ...noBus, DISPLAY: `:${Number(number)}` };
    return display;
  }

  /** Starts a program that ends with the display, and gives it `ended` and `complaints`. */
  spawn(program, args, env = {}) {
    const child = spawn(program, args, { cwd: this.folder, env: { ...this.env, ...env } });
    Object.assign(child, { ended: once(child, "close"), complaints: "" });
    child.stderr.on("data", (text) => {
      child.complaints += text;
    });
    this.#children.unshift(child);
    return child;
  }

  run(program, ...args) {
    const options = { env: this.env, encoding: "utf8", stdio: "pipe", timeout: PATIENCE_MS };
    return execFileSync(program, args.map(String), options).trim();
  }

  xdotool(commands) {
    return this.run("xdotool", ...commands.split(" "));
  }

  /** The screen as it is now: a function from a point to its colour, as `#rrggbb`. */
  screenshot() {
    // An XWD file, which is a header, a colour map, and then the pixels.
    const file = readFileSync(join(this.folder, "Xvfb_screen0"));
    const [header, rowBytes, colors] = [0, 48, 76].map((offset) => file.readUInt32BE(offset));
    const pixels = file.subarray(header + colors * 12);
    const hex = (x, y) => pixels.readUIntLE(Math.round(y) * rowBytes + Math.round(x) * 4, 3);
    return (x, y) => `#${hex(x, y).toString(16).padStart(6, "0")}`;
  }

  async stop() {
    for (const child of this.#children) {
      child.kill();
      // One that has been stopped ends only when it runs again.
      child.kill("SIGCONT");
      await child.ended;
    }
    rmSync(this.folder, { recursive: true });
  }
}
