// Writes dist/lib/, the npm package's files.
import { rmSync } from "node:fs";
import { placeAssets } from "./assets.mjs";
import { bundle } from "./bundle.mjs";
import { writeElementManifest } from "./element-manifest.mjs";
import { writeTypes } from "./types.mjs";

const FOLDER = "dist/lib";
const ENTRIES = ["pop-star", "engine"];

export async function buildLibrary() {
  rmSync(FOLDER, { recursive: true, force: true });
  // One build each, so that they share no chunk.
  for (const name of ENTRIES) {
    await bundle({
      plugins: [placeAssets("beside")],
      build: {
        outDir: FOLDER,
        lib: { entry: `www/${name}.ts`, formats: ["es"] },
        rolldownOptions: {
          output: { entryFileNames: `${name}.js`, chunkFileNames: `${name}-[name]-[hash].js` },
        },
      },
    });
  }
  writeTypes(FOLDER, ENTRIES);
  writeElementManifest(FOLDER);
}
