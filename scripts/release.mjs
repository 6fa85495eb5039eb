// npm run release: builds, then writes the npm tarball and the two zips into dist/release/.
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { build } from "./build/index.mjs";
import { filesIn, main, say } from "./lib/shell.mjs";

const FOLDER = "dist/release";

await main(async () => {
  await build();
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  // Imported late, since the build may only just have installed what it uses.
  (await import("./build/archives.mjs")).writeArchives(FOLDER);
  say("The release is ready");
  for (const file of filesIn(FOLDER)) {
    console.log(`${readFileSync(file).length.toLocaleString("en").padStart(11)}  ${file}`);
  }
});
