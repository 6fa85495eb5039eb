// A static file server on loopback, for the tests and the benchmarks.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import querystring from "node:querystring";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @typedef {object} Options
 * @property {number} [port] by default a free one
 * @property {boolean} [gzip] whether to compress, as a real host does
 * @property {(path: string) => Record<string, string>} [headers] more headers for a request's path
 * @property {(path: string) => Reply | undefined} [answer] sees each request, and may stand in for the file
 */

/** @typedef {{ body?: string | Buffer, status?: number, headers?: Record<string, string> }} Reply */

/**
 * Serves a folder until `close` is called. `url` ends in a slash.
 * @param {string} folder
 * @param {Options} [options]
 */
export async function serve(folder, { port = 0, gzip = false, headers, answer } = {}) {
  const server = createServer(async (request, response) => {
    const path = pathOf(request.url ?? "/");
    const reply = answer?.(path);
    const body = reply?.body ?? (await readFile(join(folder, path)).catch(() => undefined));
    if (body === undefined) return response.writeHead(404).end("Not found");
    response.writeHead(reply?.status ?? 200, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Cache-Control": "no-cache",
      // Other origins and sandboxed frames need this to load a module.
      "Access-Control-Allow-Origin": "*",
      ...(gzip && { "Content-Encoding": "gzip" }),
      ...headers?.(path),
      ...reply?.headers,
    });
    return response.end(gzip ? gzipSync(body) : body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** @param {string} url */
function pathOf(url) {
  const asked = querystring.unescape(url.replace(/\?.*/, "")).replaceAll("\\", "/");
  // Normalising from the root leaves no ".." to climb out of the folder with.
  return posix.join("/", asked, asked.endsWith("/") ? "index.html" : "");
}
