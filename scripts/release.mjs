// npm run release: packs dist/ into dist/release/, as the npm tarball and zips of the site and the library.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { filesIn, main, run } from "./lib/shell.mjs";

const FOLDER = "dist/release";
/** One date for every file, so that the same build gives the same zip. */
const FILE_DATE = new Date(2000, 0, 1);

await main(async () => {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  await run(["npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", FOLDER]);
  const { name, version } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const part of ["site", "lib"]) {
    writeFileSync(`${FOLDER}/${name}-${version}-${part}.zip`, zip(`dist/${part}`));
  }
});

/**
 * The folder's files are at the top of the zip, where a game portal looks for index.html.
 * @param {string} folder
 */
function zip(folder) {
  const files = filesIn(folder).map((path) => [path, readFileSync(`${folder}/${path}`)]);
  const contents = { LICENSE: readFileSync("LICENSE"), ...Object.fromEntries(files) };
  return zipSync(contents, { mtime: FILE_DATE });
}
