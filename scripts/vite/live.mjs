// Keeps pkg/ fresh while the development server runs.
import { succeeds } from "../lib/shell.mjs";
import { classicScript } from "./script.mjs";

/** @returns {import("vite").Plugin} */
export function liveModules() {
  return {
    name: "popstar:live-modules",
    configureServer(server) {
      // From memory, since writing the file would make the watcher reload the page.
      server.middlewares.use("/pkg/coach/coach-worker.js", (_request, response, next) => {
        classicScript("www/coach/worker.ts").then((script) => {
          response.setHeader("Content-Type", "text/javascript").end(script);
        }, next);
      });

      const rebuild = async () => {
        // After a failure the compiler has said what is wrong, and the next save tries again.
        const isBuilt = await succeeds([process.execPath, "scripts/wasm.mjs", "--dev"]);
        if (isBuilt) server.ws.send({ type: "full-reload" });
      };
      // One build at a time, since all of them write the same files.
      let lastBuild = Promise.resolve();
      server.watcher.on("change", (file) => {
        if (file.endsWith(".rs")) lastBuild = lastBuild.then(rebuild);
      });
    },
    // A reload halfway through a build would pair one module's new bindings with its old WASM.
    hotUpdate: ({ file }) => (/\/pkg\/(game|coach)\//.test(file) ? [] : undefined),
  };
}
