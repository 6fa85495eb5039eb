// Sets up Rust for WebAssembly, and the two programs that bind and test it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { once } from "../lib/once.mjs";
import { attempt, Failure, missing, outputOf, prependToPath, say, which } from "../lib/shell.mjs";
import { programFolders, toolCache } from "./cache.mjs";
import { install, installFromConda } from "./install.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
/** The oldest that is accepted, and the one that is downloaded. */
const WASM_PACK = "0.14.0";

export const setUpRust = once(async () => {
  if (hasWasmTarget()) return;
  const condaFolder = join(toolCache, "rust");
  if (existsSync(condaFolder)) {
    prependToPath(...programFolders("rust"));
    if (hasWasmTarget()) return;
  }

  const addTarget = ["rustup", "target", "add", WASM_TARGET];
  if (which("rustup")) {
    say("Adding Rust's WebAssembly target with rustup");
    if ((await attempt(addTarget)) && hasWasmTarget()) return;
  }
  if (which("micromamba")) {
    say(`Installing Rust ${CONDA_RUST} from conda-forge into ${condaFolder}`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    await installFromConda(packages, condaFolder);
    prependToPath(...programFolders("rust"));
    if (hasWasmTarget()) return;
  }
  throw missing("Rust's WebAssembly target", addTarget.join(" "));
});

/** Adds the two Rust checkers, which a minimal toolchain lacks. */
export const setUpRustChecks = once(async () => {
  await setUpRust();
  const present = () => ["fmt", "clippy"].every((tool) => outputOf(["cargo", tool, "--version"]));
  if (present()) return;
  const add = ["rustup", "component", "add", "rustfmt", "clippy"];
  say("Adding rustfmt and clippy with rustup");
  await attempt(add);
  if (!present()) throw missing("rustfmt or clippy", add.join(" "));
});

/** The program has to be exactly the version of the crate. */
export const setUpWasmBindgen = once(async () => {
  await setUpRust();
  const lock = readFileSync("Cargo.lock", "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+?)"/.exec(lock)?.[1];
  if (!version) throw new Failure("Cargo.lock does not list wasm-bindgen.");
  await install({
    name: `wasm-bindgen-${version}`,
    works: () => versionOf("wasm-bindgen") === version,
    release: (platform) =>
      `wasm-bindgen/wasm-bindgen/releases/download/${version}/wasm-bindgen-${version}-${platform}.tar.gz`,
    // Its default feature is TLS, which is slow to compile and serves only a remote WebDriver.
    crate: ["wasm-bindgen-cli", "--version", version, "--no-default-features"],
  });
});

/** Only the tests need wasm-pack. */
export const setUpWasmPack = once(async () => {
  await setUpRust();
  const isRecent = () =>
    (versionOf("wasm-pack") ?? "0").localeCompare(WASM_PACK, "en", { numeric: true }) >= 0;
  const wasmPack = install({
    name: "wasm-pack",
    works: isRecent,
    release: (platform) =>
      `wasm-bindgen/wasm-pack/releases/download/v${WASM_PACK}/wasm-pack-v${WASM_PACK}-${platform}.tar.gz`,
    conda: `wasm-pack>=${WASM_PACK}`,
    crate: ["wasm-pack"],
  });
  // If wasm-pack found no wasm-bindgen, it would install a second one.
  await Promise.all([wasmPack, setUpWasmBindgen()]);
});

function hasWasmTarget() {
  const folder = outputOf(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]);
  return folder !== undefined && existsSync(folder);
}

/** @param {string} program */
function versionOf(program) {
  return outputOf([program, "--version"])?.split(" ")[1];
}
