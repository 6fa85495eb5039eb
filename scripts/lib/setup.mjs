// Sets up the build tools: what is there, then rustup and Cargo, then conda-forge.
// It runs before node_modules exists, so it may import only Node's own modules.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, Failure, isWindows, outputOf, prependToPath, run, say, which } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

/** Tools are kept per user, so that a fresh clone does not install them again. */
export const toolCache = process.env.POPSTAR_CACHE || join(userCache(), "popstar");
const condaPrefix = join(toolCache, "rust");
export const condaPrograms = join(condaPrefix, isWindows ? "Library/bin" : "bin");

/** Installs whatever a build needs and lacks, and puts it on this process's PATH. */
export function setUp() {
  setUpPackages();
  setUpRust();
  setUpCargoTool("wasm-pack", () => Boolean(outputOf(["wasm-pack", "--version"])), ["wasm-pack"]);
  setUpWasmBindgen();
}

/** Adds the two Rust checkers, which a minimal toolchain lacks. */
export function setUpRustChecks() {
  const present = () => ["fmt", "clippy"].every((tool) => outputOf(["cargo", tool, "--version"]));
  if (present()) return;
  const add = ["rustup", "component", "add", "rustfmt", "clippy"];
  say("Adding rustfmt and clippy with rustup");
  attempt(add);
  if (!present()) throw missing("rustfmt or clippy", add.join(" "));
}

/**
 * The error for when set-up cannot go on by itself.
 * @param {string} what
 * @param {string} command
 */
export function missing(what, command) {
  return new Failure(`${what} is missing. Run this, then try again:\n\n    ${command}\n`);
}

/** The command for npm: the one that started this script, if any did. */
export function npm() {
  const script = process.env.npm_execpath;
  return script?.endsWith("npm-cli.js") ? [process.execPath, script] : ["npm"];
}

function userCache() {
  if (isWindows) return process.env.LOCALAPPDATA || join(homedir(), "AppData/Local");
  if (process.platform === "darwin") return join(homedir(), "Library/Caches");
  return process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
}

function setUpPackages() {
  if (packagesMatchLock()) return;
  say("Installing npm packages");
  run([...npm(), "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
}

function packagesMatchLock() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  return Object.keys(packages[""].devDependencies).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    const locked = packages[`node_modules/${name}`].version;
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === locked;
  });
}

function hasWasmTarget() {
  const folder = outputOf(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]);
  return folder !== undefined && existsSync(folder);
}

function setUpRust() {
  if (hasWasmTarget()) return;
  if (existsSync(condaPrograms)) {
    prependToPath(condaPrograms);
    if (hasWasmTarget()) return;
  }

  const addTarget = ["rustup", "target", "add", WASM_TARGET];
  if (which("rustup")) {
    say("Adding Rust's WebAssembly target with rustup");
    if (attempt(addTarget) && hasWasmTarget()) return;
  }
  if (which("micromamba")) {
    say(`Installing Rust ${CONDA_RUST} and wasm-pack from conda-forge into ${condaPrefix}`);
    const create = ["micromamba", "create", "-q", "-y", "-p", condaPrefix, "-c", "conda-forge"];
    const rust = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    attempt([...create, ...rust, "wasm-pack", "geckodriver"]);
    prependToPath(condaPrograms);
    if (hasWasmTarget()) return;
  }
  throw missing("Rust's WebAssembly target", addTarget.join(" "));
}

/** The program has to be exactly the version of the crate. */
function setUpWasmBindgen() {
  const lock = readFileSync("Cargo.lock", "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+?)"/.exec(lock)?.[1];
  if (!version) throw new Failure("Cargo.lock does not list wasm-bindgen.");
  setUpCargoTool(
    `wasm-bindgen-${version}`,
    () => outputOf(["wasm-bindgen", "--version"])?.split(" ")[1] === version,
    ["wasm-bindgen-cli", "--version", version],
  );
}

/**
 * @param {string} name its folder in the tool cache
 * @param {() => boolean} works
 * @param {string[]} crate arguments for `cargo install`
 */
export function setUpCargoTool(name, works, crate) {
  if (works()) return;
  const folder = join(toolCache, name);
  prependToPath(join(folder, "bin"));
  if (works()) return;

  say(`Compiling ${name} into ${folder}: a few minutes, this once`);
  // A debug build compiles in a third of the time and is quick enough.
  attempt(["cargo", "install", ...crate, "--debug", "--force", "--root", folder]);
  if (!works()) throw missing(name, `cargo install ${crate.join(" ")}`);
}
