// Keeps pkg/ fresh while the development server runs.
import { Failure } from "../lib/shell.mjs";
import { buildWasm } from "./wasm.mjs";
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

      const rebuild = async () => {
        try {
          await buildWasm({ isQuick: true });
          server.ws.send({ type: "full-reload" });
        } catch (error) {
          // The compiler has said what is wrong, and the next save tries again.
          if (!(error instanceof Failure)) throw error;
        }
      };
      // One build at a time, since all of them write the same files.
      let lastBuild = Promise.resolve();
      server.watcher.on("change", (file) => {
        if (file.endsWith(".rs")) lastBuild = lastBuild.then(rebuild);
      });
    },
    // A reload halfway through a build would pair one module's new glue with its old WASM.
    hotUpdate: ({ file }) => (/\/pkg\/(game|coach)\//.test(file) ? [] : undefined),
  };
}
