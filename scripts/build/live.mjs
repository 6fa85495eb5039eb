// Keeps pkg/ fresh while the development server runs.
import { readFileSync } from "node:fs";
import { Failure } from "../lib/shell.mjs";
import { buildWasm } from "../lib/wasm.mjs";
import { bundleWorker, WORKER_FILE } from "./worker.mjs";

/** @returns {import("vite").Plugin} */
export function livePackage() {
  return {
    name: "popstar:live-package",
    configureServer(server) {
      server.middlewares.use(`/${WORKER_FILE}`, (_request, response, next) => {
        bundleWorker().then(() => {
          response.setHeader("Content-Type", "text/javascript").end(readFileSync(WORKER_FILE));
        }, next);
      });
      server.watcher.on("change", (file) => {
        if (!file.endsWith(".rs")) return;
        try {
          buildWasm();
          server.ws.send({ type: "full-reload" });
        } catch (error) {
          // The compiler has said what is wrong, and the next save tries again.
          if (!(error instanceof Failure)) throw error;
        }
      });
    },
  };
}
