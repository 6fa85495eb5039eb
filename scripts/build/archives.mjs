// Packs what the build has written: the tarball for npm, and zips of the site and the library.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import { filesIn, root } from "../lib/shell.mjs";
import { npm } from "../setup/packages.mjs";

/** One date for every file, so that the same build gives the same zip. */
const FILE_DATE = new Date(2000, 0, 1);

/** @param {string} folder */
export function writeArchives(folder) {
  const [program, ...args] = npm();
  const pack = ["pack", "--ignore-scripts", "--pack-destination", folder];
  execFileSync(program, [...args, ...pack], { cwd: root, stdio: "pipe" });

  const { name, version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  for (const part of ["site", "lib"]) {
    writeFileSync(join(folder, `${name}-${version}-${part}.zip`), zip(join(root, "dist", part)));
  }
}

/**
 * The folder's files are at the top of the zip, where a game portal looks for index.html.
 * @param {string} folder
 */
function zip(folder) {
  /** @type {import("fflate").Zippable} */
  const files = { LICENSE: readFileSync(join(root, "LICENSE")) };
  for (const path of filesIn(folder)) {
    files[relative(folder, path).replaceAll(sep, "/")] = readFileSync(path);
  }
  return zipSync(files, { mtime: FILE_DATE });
}
