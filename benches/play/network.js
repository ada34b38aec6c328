// Serves a folder as GitHub Pages does, with HTTP/2, gzip and caching, over a mobile connection.
// The delays are made here, because the browser's own would leave out a service worker.

import { execFileSync } from "node:child_process";
import { createHash, createPublicKey } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { createSecureServer } from "node:http2";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { TYPES } from "../../tests/browser/server.js";

const LATENCY_MS = 150;
const BYTES_A_MS = 9_000_000 / 8 / 1000;
const CHUNK_BYTES = 16_384;

const REQUEST = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout - -out -";
const pem = execFileSync("openssl", REQUEST.split(" "), { stdio: "pipe" });
const publicKey = createPublicKey(pem).export({ type: "spki", format: "der" });
const fingerprint = createHash("sha256").update(publicKey).digest("base64");

/** Chromium caches nothing from a site whose certificate it merely puts up with. */
export const TRUST_SERVER = `--ignore-certificate-errors-spki-list=${fingerprint}`;

/** `log` gets the time and the bytes of each request. */
export async function serveSlowly(folder) {
  const [log, files] = [[], new Map()];
  let lineFreeAt = 0;
  const server = createSecureServer({ key: pem, cert: pem }, async ({ url, headers }, response) => {
    const time = Date.now();
    const path = join(folder, new URL(url, "https://site").pathname.replace(/\/$/, "/index.html"));
    if (!files.has(path)) files.set(path, existsSync(path) && gzipSync(readFileSync(path)));
    const status = headers["if-none-match"] ? 304 : files.get(path) ? 200 : 404;
    const body = status === 200 ? files.get(path) : Buffer.alloc(0);
    log.push({ time, bytes: body.length });

    await sleep(Math.max(0, time + LATENCY_MS - Date.now()));
    response.writeHead(status, {
      "Content-Type": { ...TYPES, ".css": "text/css" }[extname(path)] ?? "application/octet-stream",
      "Content-Encoding": "gzip",
      "Cache-Control": "max-age=600",
      ETag: '"unchanging"',
    });
    const begunAt = time + LATENCY_MS;
    for (let start = 0; start < body.length; start += CHUNK_BYTES) {
      const chunk = body.subarray(start, start + CHUNK_BYTES);
      lineFreeAt = Math.max(lineFreeAt, begunAt) + chunk.length / BYTES_A_MS;
      await sleep(Math.max(0, lineFreeAt - Date.now()));
      response.write(chunk);
    }
    response.end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { url: `https://127.0.0.1:${server.address().port}/`, log, close: () => server.close() };
}
