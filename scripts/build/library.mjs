// Writes dist/lib/, the npm package's files.
import { readFileSync, realpathSync, rmSync } from "node:fs";
import { basename, resolve } from "node:path";
import { Failure } from "../lib/shell.mjs";
import { placeAssets } from "./assets.mjs";
import { bundle } from "./bundle.mjs";
import { chunkFileName } from "./chunks.mjs";
import { writeElementManifest } from "./element-manifest.mjs";
import { writeTypes } from "./types.mjs";
import { WORKER_FILE } from "./worker.mjs";

const FOLDER = "dist/lib";
const ENTRIES = ["pop-star", "engine"];
/** The one module that the entries share, and its name in the package. */
const SHARED = { source: "www/wasm/files.ts", file: "files.js" };

export async function buildLibrary() {
  rmSync(FOLDER, { recursive: true, force: true });
  const define = { "import.meta.env.COACH_WORKER": JSON.stringify(workerText()) };
  // One build each, so that neither loads code that only the other needs.
  for (const name of ENTRIES) {
    await bundleEntry(`www/${name}.ts`, FOLDER, { define, plugins: [importShared(), markRetry()] });
  }
  await bundleWhole(SHARED.source, SHARED.file);
  await bundleWhole("www/inline.ts", "inline.js", {
    mode: "inline",
    define,
    plugins: [placeAssets("inline"), withoutChunks()],
  });
  await writeTypes(FOLDER, [...ENTRIES, "inline"]);
  writeElementManifest(FOLDER);
}

function workerText() {
  return readFileSync(WORKER_FILE, "utf8").trim();
}

/**
 * Leaves the shared module out of a bundle.
 * @returns {import("vite").Plugin}
 */
function importShared() {
  const id = `./${SHARED.file}`;
  return {
    name: "popstar:import-shared",
    enforce: "pre",
    resolveId(path, importer = "") {
      const isShared = resolve(importer, "..", path) === resolve(SHARED.source);
      return isShared ? { id, external: true } : undefined;
    },
    // Named by the entry too, it comes in the same round of requests as the core.
    banner: (chunk) => (chunk.isEntry ? `import "${id}";` : ""),
  };
}

/**
 * Puts back the comments, lost in minifying, that tell a user's bundler to leave a retry alone.
 * @returns {import("vite").Plugin}
 */
function markRetry() {
  const marked = "import(/* @vite-ignore */ /* webpackIgnore: true */ $1)";
  return {
    name: "popstar:mark-retry",
    generateBundle(_options, files) {
      for (const file of Object.values(files)) {
        if (file.type === "chunk") file.code = file.code.replace(/\bimport\(([\w$]+)\)/g, marked);
      }
    },
  };
}

/**
 * With nothing to fetch there is nothing to retry, and bundlers warn of the import that does so.
 * @returns {import("vite").Plugin}
 */
function withoutChunks() {
  const loader = "export const loadChunk = (load) => load();";
  return {
    name: "popstar:without-chunks",
    enforce: "pre",
    load: (id) => (id.endsWith("/util/load-chunk.ts") ? loader : undefined),
  };
}

/**
 * Writes a module and all that it imports as one file.
 * @param {string} source
 * @param {string} file
 * @param {import("vite").InlineConfig} [config]
 */
function bundleWhole(source, file, config) {
  return bundle({
    ...config,
    build: {
      outDir: FOLDER,
      lib: { entry: source, formats: ["es"] },
      rolldownOptions: { output: { entryFileNames: file, codeSplitting: false } },
    },
  });
}

/**
 * A page may rename the entry or give it a query, so no chunk may import it. All that it imports
 * goes into a core chunk, which the lazy chunks import instead.
 * @param {string} source
 * @param {string} outDir
 * @param {Pick<import("vite").InlineConfig, "define" | "plugins">} [config]
 */
export async function bundleEntry(source, outDir, { define, plugins = [] } = {}) {
  const name = basename(source, ".ts");
  /** @type {import("vite").Rolldown.CodeSplittingGroup} */
  const core = {
    name: `${name}-core`,
    tags: ["$initial"],
    test: (id) => resolve(id) !== realpathSync(source),
  };
  const { entry, chunks } = await bundle({
    define,
    plugins: [placeAssets("beside"), ...plugins],
    build: {
      outDir,
      lib: { entry: source, formats: ["es"] },
      rolldownOptions: {
        output: {
          entryFileNames: `${name}.js`,
          chunkFileNames: chunkFileName,
          codeSplitting: { groups: [core] },
        },
      },
    },
  });
  const importer = chunks.find((chunk) => chunk.imports.includes(entry.fileName));
  if (importer) {
    throw new Failure(`${importer.fileName} imports ${entry.fileName}, which a page may rename.`);
  }
}
