// A web host on loopback for the tests and the benchmarks, which can be told to misbehave.
import { once } from "node:events";
import { extname } from "node:path";
import compression from "compression";
import express from "express";

/** @typedef {{ body?: string | Buffer, status?: number, headers?: Record<string, string> }} Reply */

/**
 * @typedef {object} Options
 * @property {boolean} [gzip] whether to compress, as a real host does
 * @property {(path: string) => Record<string, string>} [headers] more headers for a request's path
 * @property {(path: string) => Reply | undefined} [answer] sees each request, and may stand in for the file
 */

/**
 * Serves a folder on a free port until `close` is called. `url` ends in a slash.
 * @param {string} folder
 * @param {Options} [options]
 */
export async function serve(folder, { gzip = false, headers, answer } = {}) {
  const host = express().disable("etag");
  if (gzip) host.use(compression({ filter: () => true, threshold: 0 }));
  host.use((request, response, next) => {
    const path = decodeURIComponent(request.path).replace(/\/$/, "/index.html");
    const reply = answer?.(path);
    // Other origins and sandboxed frames need CORS to load a module.
    response.set({ "Access-Control-Allow-Origin": "*", "Cache-Control": "no-cache" });
    if (reply) response.type(extname(path)).status(reply.status ?? 200);
    response.set({ ...headers?.(path), ...reply?.headers });
    if (reply?.body === undefined) next();
    else response.send(reply.body);
  });
  host.use(express.static(folder, { dotfiles: "allow", etag: false, lastModified: false }));
  host.use((_request, response) => void response.status(404).end());

  const server = host.listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
