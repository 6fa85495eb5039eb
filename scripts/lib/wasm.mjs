// Compiles the crate twice into pkg/: the game for size, the coach for speed.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { WASM_TARGET } from "./setup.mjs";
import { Failure, isFile, npmProgram, outputOf, root, run, say } from "./shell.mjs";
import { whenChanged } from "./stamp.mjs";

/** @typedef {{ feature: string, name: string, profile: string, passes: string[] }} Module */

const TARGET_FOLDER = resolve(root, process.env.CARGO_TARGET_DIR || "target");
const STAGE = join(root, "target/cdylib");
const FOR_GZIP = [
  // Less inlining and a sorted order make the file a little larger, and its gzip 4% smaller.
  "--one-caller-inline-max-function-size=20",
  // The lowest addresses are the far end of a stack of 1 MiB, which the game never nears.
  "--low-memory-unused",
  ...["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
  ...["--reorder-functions-by-name", "--strip-target-features"],
];

/** @type {Module} */
const GAME = { feature: "game", name: "popstar", profile: "small", passes: FOR_GZIP };
/** @type {Module} */
const COACH = { feature: "coach", name: "coach", profile: "release", passes: ["-O3"] };

/** Builds the WASM modules whose inputs have changed. */
export function buildWasm() {
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
    .map((file) => join("src", file))
    .filter(isFile)
    .sort();
  const settings = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", "scripts/lib/wasm.mjs"];
  const inputs = { files: [...sources, ...settings], facts: [outputOf(["rustc", "-V"]) ?? ""] };

  for (const module of [GAME, COACH]) {
    whenChanged(`pkg/${module.feature}/.inputs`, inputs, () => {
      say(`Compiling the ${module.feature} to WebAssembly`);
      compile(module);
      if (module === GAME) bindWithReset(module);
      optimise(module);
    });
  }
}

/** @param {Module} module */
function compile({ feature, name, profile }) {
  stageManifest();
  const wasmPack = [
    ...["wasm-pack", "--log-level", "error", "build", "--target", "web", "--mode", "no-install"],
    ...(profile === "release" ? ["--release"] : ["--profile", profile]),
    ...["--no-pack", "--no-opt", "--out-dir", join(root, "pkg", feature), "--out-name", name],
  ];
  const cargo = ["--no-default-features", "--features", feature, "--config", remappedPaths()];
  run([...wasmPack, STAGE, ...cargo], { CARGO_TARGET_DIR: TARGET_FOLDER });
}

/**
 * Cargo silently skips link-time optimisation for a crate that is also an rlib, as the tests need
 * ours to be. So wasm-pack is given a copy of the manifest that asks for the cdylib alone.
 */
function stageManifest() {
  const manifest = readFileSync("Cargo.toml", "utf8")
    .replace(/^crate-type = .*/m, 'crate-type = ["cdylib"]\npath = "../../src/lib.rs"')
    .replace(/^\[\[(bin|example|test|bench)\]\]\n(.+\n)*/gm, "");
  mkdirSync(STAGE, { recursive: true });
  writeFileSync(join(STAGE, "Cargo.toml"), manifest);
  copyFileSync("Cargo.lock", join(STAGE, "Cargo.lock"));
}

/** A Cargo setting that keeps this machine's folders out of the panic messages. */
function remappedPaths() {
  const cargoHome = process.env.CARGO_HOME || join(homedir(), ".cargo");
  const sysroot = outputOf(["rustc", "--print", "sysroot"]);
  const flags = [`${root}=.`, "../../src=src", `${cargoHome}=cargo`, `${sysroot}=rust`].map(
    (mapping) => `--remap-path-prefix=${mapping}`,
  );
  return `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`;
}

/**
 * Writes the bindings again with `__wbg_reset_state`, which gives the game a fresh instance after
 * a panic. wasm-pack has no way to pass that flag on.
 * @param {Module} module
 */
function bindWithReset({ feature, name, profile }) {
  run([
    ...["wasm-bindgen", join(TARGET_FOLDER, WASM_TARGET, profile, "popstar.wasm")],
    ...["--target", "web", "--out-dir", `pkg/${feature}`, "--out-name", name],
    ...["--omit-default-module-path", "--experimental-reset-state-function"],
  ]);
  guardFree(`pkg/${feature}/${name}.js`);
}

/**
 * Every generated method but `free` refuses an object from before a reset; `free` would release
 * whatever the new instance keeps at that address. This makes it do nothing instead.
 * @param {string} file
 */
function guardFree(file) {
  const glue = readFileSync(file, "utf8");
  const guard = "if (this.__wbg_inst !== __wbg_instance_id) return;";
  const guarded = glue.replace(/^ +free\(\) \{$/gm, `$&\n        ${guard}`);
  if (glue.includes("export class") && (guarded === glue || !glue.includes("this.__wbg_inst"))) {
    throw new Failure(`wasm-bindgen's glue has changed shape: see guardFree in ${import.meta.url}`);
  }
  writeFileSync(file, guarded);
}

/** @param {Module} module */
function optimise({ feature, name, passes }) {
  const file = `pkg/${feature}/${name}_bg.wasm`;
  run([...npmProgram("binaryen", "wasm-opt"), ...passes, "--strip-producers", file, "-o", file]);
}
