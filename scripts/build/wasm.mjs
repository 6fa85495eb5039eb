// Compiles the crate twice into pkg/: the game for size, the coach for speed.
import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { filesIn, npmProgram, outputOf, root, run, say } from "../lib/shell.mjs";
import { whenChanged } from "../lib/stamp.mjs";
import { setUpPackages } from "../setup/packages.mjs";
import { setUpRust, setUpWasmBindgen, WASM_TARGET } from "../setup/rust.mjs";

/**
 * @typedef {object} Module
 * @property {string} feature the crate's feature, and the module's folder in pkg/
 * @property {string} name that of its files
 * @property {"z" | 3} optLevel
 * @property {string[]} passes for wasm-opt
 * @property {boolean} isGame whether it can start afresh after a panic
 */

const TARGET_FOLDER = resolve(root, process.env.CARGO_TARGET_DIR || "target");
const SETTINGS = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", "scripts/build/wasm.mjs"];
const FOR_GZIP = [
  // Less inlining and a sorted order make the file a little larger, and its gzip 4% smaller.
  "--one-caller-inline-max-function-size=20",
  // Gzip packs a repeated expression better than it packs one more local.
  "--skip-pass=local-cse",
  // The lowest addresses are the far end of a stack of 1 MiB, which the game never nears.
  "--low-memory-unused",
  ...["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
  ...["--reorder-functions-by-name", "--strip-target-features"],
];

/** @type {Module[]} */
const MODULES = [
  { feature: "game", name: "popstar", optLevel: "z", passes: FOR_GZIP, isGame: true },
  { feature: "coach", name: "coach", optLevel: 3, passes: ["-O3"], isGame: false },
];

/**
 * Builds the modules whose inputs have changed. A quick build is incremental and not optimised.
 * @param {{ isQuick?: boolean, only?: string }} [options]
 */
export async function buildWasm({ isQuick = false, only } = {}) {
  await Promise.all([setUpPackages(), setUpRust(), setUpWasmBindgen()]);
  const inputs = {
    files: [...filesIn("src"), ...SETTINGS],
    facts: [outputOf(["rustc", "-V"]) ?? ""],
  };
  for (const module of MODULES.filter(({ feature }) => !only || feature === only)) {
    const stamp = `pkg/${module.feature}/.inputs`;
    if (isQuick) rmSync(stamp, { force: true });
    await (isQuick
      ? buildModule(module, true)
      : whenChanged(stamp, inputs, () => buildModule(module, false)));
  }
}

/**
 * @param {Module} module
 * @param {boolean} isQuick
 */
async function buildModule({ feature, name, optLevel, passes, isGame }, isQuick) {
  say(`Compiling the ${feature} to WebAssembly`);
  const release = [
    "--release",
    "--config",
    remappedPaths(),
    "--config",
    `profile.release.opt-level=${JSON.stringify(optLevel)}`,
  ];
  await run([
    // Cargo skips link-time optimisation for a crate that is also an rlib, so it builds only this.
    ...["cargo", "rustc", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET],
    ...["--no-default-features", "--features", feature, ...(isQuick ? [] : release)],
  ]);
  const compiled = join(TARGET_FOLDER, WASM_TARGET, isQuick ? "debug" : "release", "popstar.wasm");
  await run([
    ...[
      "wasm-bindgen",
      compiled,
      "--target",
      "web",
      "--out-dir",
      `pkg/${feature}`,
      "--out-name",
      name,
    ],
    "--omit-default-module-path",
    ...(isGame ? ["--experimental-reset-state-function"] : []),
  ]);
  if (isQuick) return;
  const file = `pkg/${feature}/${name}_bg.wasm`;
  await run([
    ...npmProgram("binaryen", "wasm-opt"),
    ...passes,
    "--strip-producers",
    file,
    "-o",
    file,
  ]);
}

/**
 * A Cargo setting that keeps this machine's folders out of the panic messages. The crate's own
 * paths are relative, and naming its folder would compile every dependency anew in each checkout.
 */
function remappedPaths() {
  const cargoHome = process.env.CARGO_HOME || join(homedir(), ".cargo");
  const sysroot = outputOf(["rustc", "--print", "sysroot"]);
  const flags = [`${cargoHome}=cargo`, `${sysroot}=rust`].map(
    (mapping) => `--remap-path-prefix=${mapping}`,
  );
  return `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`;
}
