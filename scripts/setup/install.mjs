// Gets a program by the quickest route: its makers' release, then conda-forge, then the compiler.
// It is kept in the user's cache, and linked into node_modules/.bin, where npm's scripts find it.
import { copyFileSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Failure, isWindows, root, say, succeeds, which } from "../lib/shell.mjs";

/**
 * @typedef {object} Tool
 * @property {string} name its folder in the cache
 * @property {string[]} [programs] by default, its name
 * @property {() => boolean} works whether a fit version is on PATH
 * @property {string} [release] the path of its makers' archives on GitHub, up to the platform
 * @property {string[]} [conda] its packages on conda-forge
 * @property {string[]} [crate] arguments for `cargo install`
 * @property {string} [advice] what to run if no route works; by default, that `cargo install`
 */

const CACHE = process.env.POPSTAR_CACHE || join(homedir(), ".cache/popstar");
const RELEASES = process.env.POPSTAR_RELEASES || "https://github.com";
const DOWNLOAD_LIMIT_MS = 90_000;
/** @type {Record<string, string | undefined>} */
const PLATFORMS = {
  "linux x64": "x86_64-unknown-linux-musl",
  "linux arm64": "aarch64-unknown-linux-musl",
  "darwin x64": "x86_64-apple-darwin",
  "darwin arm64": "aarch64-apple-darwin",
  "win32 x64": "x86_64-pc-windows-msvc",
};
const PLATFORM = PLATFORMS[`${process.platform} ${process.arch}`];

/**
 * @param {string} what
 * @param {string} command
 */
export function missing(what, command) {
  return new Failure(`${what} is missing. Run this, then try again:\n\n    ${command}\n`);
}

/** @param {Tool} tool */
export async function install(tool) {
  const folder = join(CACHE, tool.name);
  if (tool.works() || worksOnceLinked(tool, folder)) return;
  for (const route of [download, takeFromConda, compile]) {
    // Each route starts clean, whatever the one before left behind.
    rmSync(folder, { recursive: true, force: true });
    await route(tool, folder);
    if (worksOnceLinked(tool, folder)) return;
  }
  throw missing(tool.name, tool.advice ?? `cargo install ${tool.crate?.join(" ")}`);
}

/** @type {(tool: Tool, folder: string) => boolean} */
function worksOnceLinked({ name, programs = [name], works }, folder) {
  for (const file of programs.map((program) => (isWindows ? `${program}.exe` : program))) {
    const [program, link] = [join(folder, "bin", file), join(root, "node_modules/.bin", file)];
    rmSync(link, { force: true });
    // Windows lets only an administrator make a link.
    if (existsSync(program)) (isWindows ? copyFileSync : symlinkSync)(program, link);
  }
  return works();
}

/** @type {(tool: Tool, folder: string) => Promise<void>} */
async function download({ name, release }, folder) {
  if (!release || !PLATFORM) return;
  const url = `${RELEASES}/${release}-${PLATFORM}.tar.gz`;
  const [archive, programs] = [join(folder, "release.tar.gz"), join(folder, "bin")];
  say(`Downloading ${name} into ${folder}`);
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    mkdirSync(programs, { recursive: true });
    writeFileSync(archive, Buffer.from(await response.arrayBuffer()));
    await succeeds(["tar", "-xzf", archive, "-C", programs, "--strip-components=1"]);
  } catch (error) {
    say(`Could not download ${url} (${error})`);
  }
}

/** @type {(tool: Tool, folder: string) => Promise<void>} */
async function takeFromConda({ name, conda }, folder) {
  if (!conda || !which("micromamba")) return;
  say(`Installing ${name} from conda-forge into ${folder}`);
  await succeeds(["micromamba", "create", "-q", "-y", "-p", folder, "-c", "conda-forge", ...conda]);
}

/** @type {(tool: Tool, folder: string) => Promise<void>} */
async function compile({ name, crate }, folder) {
  if (!crate) return;
  say(`Compiling ${name} into ${folder}: a minute or two, this once`);
  // A folder of its own, so that two tools can compile side by side.
  const scratch = join(folder, "target");
  // Without optimisation or debug data it compiles in a third of the time, and is quick enough.
  const quickly = ["--debug", "--config", "profile.dev.debug=false"];
  const places = ["--root", folder, "--target-dir", scratch];
  const command = ["cargo", "install", "--quiet", ...crate, ...quickly, ...places];
  // The newest dependencies may need a newer Rust than this one, and a mirror may lack the locked ones.
  if (!(await succeeds(command))) await succeeds([...command, "--locked"]);
  rmSync(scratch, { recursive: true, force: true });
}
