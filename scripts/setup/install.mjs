// Gets a program by the quickest route: its makers' release, then conda-forge, then the compiler.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, inBackground, missing, prependToPath, say, which } from "../lib/shell.mjs";
import { programFolders, toolCache } from "./cache.mjs";

/**
 * @typedef {object} Tool
 * @property {string} name its folder in the tool cache
 * @property {() => boolean} works whether a fit version is on PATH
 * @property {(platform: string) => string} [release] the path of its makers' archive on GitHub
 * @property {string} [conda] its package on conda-forge
 * @property {string[]} crate arguments for `cargo install`
 */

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

/**
 * Puts a tool on this process's PATH, installing it first if need be.
 * @param {Tool} tool
 */
export async function install(tool) {
  if (tool.works()) return;
  prependToPath(...programFolders(tool.name));
  if (tool.works()) return;

  const folder = join(toolCache, tool.name);
  for (const route of [download, takeFromConda, compile]) {
    // Each route starts clean, whatever the one before left behind.
    rmSync(folder, { recursive: true, force: true });
    await inBackground(() => route(tool, folder));
    if (tool.works()) return;
  }
  throw missing(tool.name, `cargo install ${tool.crate.join(" ")}`);
}

/**
 * @param {string[]} packages
 * @param {string} folder
 */
export function installFromConda(packages, folder) {
  const create = ["micromamba", "create", "-q", "-y", "-p", folder, "-c", "conda-forge"];
  return attempt([...create, ...packages]);
}

/**
 * @param {Tool} tool
 * @param {string} folder
 */
async function download({ name, release }, folder) {
  const platform = PLATFORMS[`${process.platform} ${process.arch}`];
  if (!release || !platform) return;
  const url = `${RELEASES}/${release(platform)}`;
  const [archive, programs] = [join(folder, "release.tar.gz"), join(folder, "bin")];
  say(`Downloading ${name} into ${folder}`);
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const bytes = Buffer.from(await response.arrayBuffer());
    mkdirSync(programs, { recursive: true });
    writeFileSync(archive, bytes);
  } catch (error) {
    say(`Could not download ${url} (${error})`);
    return;
  }
  await attempt(["tar", "-xzf", archive, "-C", programs, "--strip-components=1"]);
  rmSync(archive);
}

/**
 * @param {Tool} tool
 * @param {string} folder
 */
async function takeFromConda({ name, conda }, folder) {
  if (!conda || !which("micromamba")) return;
  say(`Installing ${name} from conda-forge into ${folder}`);
  await installFromConda([conda], folder);
}

/**
 * @param {Tool} tool
 * @param {string} folder
 */
async function compile({ name, crate }, folder) {
  say(`Compiling ${name} into ${folder}: a minute or two, this once`);
  // A folder of its own, or it would wait for the lock of the project's build.
  const scratch = join(folder, "target");
  // Without optimisation or debug data it compiles in a third of the time, and is quick enough.
  const quickly = ["--debug", "--config", "profile.dev.debug=false"];
  const places = ["--root", folder, "--target-dir", scratch];
  const command = ["cargo", "install", "--quiet", ...crate, ...quickly, ...places];
  // The newest dependencies may need a newer Rust than this one, and a mirror may lack the locked ones.
  if (!(await attempt(command))) await attempt([...command, "--locked"]);
  rmSync(scratch, { recursive: true, force: true });
}
