// Keeps pkg/ fresh while the development server runs.
import { Failure } from "../lib/shell.mjs";
import { buildWasm } from "../lib/wasm.mjs";
import { WORKER_FILE, workerScript } from "./worker.mjs";

/** @returns {import("vite").Plugin} */
export function livePackage() {
  return {
    name: "popstar:live-package",
    configureServer(server) {
      // From memory, since writing the file would make the watcher reload the page.
      server.middlewares.use(`/${WORKER_FILE}`, (_request, response, next) => {
        workerScript().then((script) => {
          response.setHeader("Content-Type", "text/javascript").end(script);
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
