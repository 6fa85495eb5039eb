// Writes dist/lib/, the npm package's files.
import { realpathSync, rmSync } from "node:fs";
import { basename, resolve } from "node:path";
import { Failure } from "../lib/shell.mjs";
import { placeAssets } from "./assets.mjs";
import { bundle } from "./bundle.mjs";
import { chunkFileName } from "./chunks.mjs";
import { writeElementManifest } from "./element-manifest.mjs";
import { writeTypes } from "./types.mjs";

const FOLDER = "dist/lib";
const ENTRIES = ["pop-star", "engine"];

export async function buildLibrary() {
  rmSync(FOLDER, { recursive: true, force: true });
  // One build each, so that they share no chunk.
  for (const name of ENTRIES) await bundleEntry(`www/${name}.ts`, FOLDER);
  await writeTypes(FOLDER, ENTRIES);
  writeElementManifest(FOLDER);
}

/**
 * A page may rename the entry or give it a query, so no chunk may import it. All that it imports
 * goes into a core chunk, which the lazy chunks import instead.
 * @param {string} source
 * @param {string} outDir
 */
export async function bundleEntry(source, outDir) {
  const name = basename(source, ".ts");
  /** @type {import("vite").Rolldown.CodeSplittingGroup} */
  const core = {
    name: `${name}-core`,
    tags: ["$initial"],
    test: (id) => resolve(id) !== realpathSync(source),
  };
  const { entry, chunks } = await bundle({
    plugins: [placeAssets("beside")],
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
