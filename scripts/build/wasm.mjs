// Compiles the crate twice into pkg/: the game for size, the coach for speed.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { filesIn, npmProgram, outputOf, root, run, say } from "../lib/shell.mjs";
import { whenChanged } from "../lib/stamp.mjs";
import { setUpPackages } from "../setup/packages.mjs";
import { setUpRust, setUpWasmBindgen, WASM_TARGET } from "../setup/rust.mjs";
import { extendGlue } from "./glue.mjs";
import { withoutReferences } from "./references.mjs";

/**
 * @typedef {object} Module
 * @property {string} feature the crate's feature, and the module's folder in pkg/
 * @property {string} name that of its files
 * @property {"z" | 3} optLevel
 * @property {string[]} passes for wasm-opt
 * @property {boolean} isGame whether it can start afresh after a panic, and is split for the site
 */

const TARGET_FOLDER = resolve(root, process.env.CARGO_TARGET_DIR || "target");
const OUTPUT_FOLDER = join(TARGET_FOLDER, WASM_TARGET, "release");
const SETTINGS = [
  "Cargo.toml",
  "Cargo.lock",
  ".cargo/config.toml",
  ...["wasm", "glue", "split"].map((name) => `scripts/build/${name}.mjs`),
];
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

/** Builds the modules whose inputs have changed, while it sets up the tools that come after Cargo. */
export async function buildWasm() {
  const tools = Promise.all([setUpPackages(), setUpWasmBindgen()]);
  await Promise.all([tools, buildModules(tools)]);
}

/** @param {Promise<unknown>} tools */
async function buildModules(tools) {
  await setUpRust();
  const facts = [outputOf(["rustc", "-V"]) ?? ""];
  const inputs = { files: [...filesIn("src"), ...SETTINGS], facts };

  /** @type {Promise<unknown>} Cargo writes each module to the same file, so they take turns. */
  let lastCompilation = Promise.resolve();
  const builds = MODULES.map((module) =>
    whenChanged(`pkg/${module.feature}/.inputs`, inputs, async () => {
      const compilation = lastCompilation.then(() => compile(module));
      lastCompilation = compilation;
      await Promise.all([compilation, tools]);
      await bind(module);
      await optimise(module);
    }),
  );
  // A failure waits for the other module, so that no work is left running behind the next build.
  await Promise.allSettled(builds);
  await Promise.all(builds);
}

/**
 * Where a module is kept as the compiler wrote it, and as wasm-bindgen takes it.
 * @param {string} feature
 */
function compiledFiles(feature) {
  const stem = join(OUTPUT_FOLDER, `popstar-${feature}`);
  return { linked: `${stem}-linked.wasm`, plain: `${stem}.wasm` };
}

/** @param {Module} module */
async function compile({ feature, optLevel, isGame }) {
  say(`Compiling the ${feature} to WebAssembly`);
  await run([
    // Cargo skips link-time optimisation for a crate that is also an rlib, so it builds only this.
    ...["cargo", "rustc", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET],
    ...["--no-default-features", "--features", feature, "--config", remappedPaths()],
    // A profile of its own would compile the procedural macros a second time.
    ...["--release", "--config", `profile.release.opt-level=${JSON.stringify(optLevel)}`],
    // Tells the split what refers to what.
    ...(isGame ? ["--", "-C", "link-arg=--emit-relocs"] : []),
  ]);
  const bytes = readFileSync(join(OUTPUT_FOLDER, "popstar.wasm"));
  const { linked, plain } = compiledFiles(feature);
  writeFileSync(linked, bytes);
  writeFileSync(plain, withoutReferences(bytes));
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

/** @param {Module} module */
async function bind({ feature, name, isGame }) {
  const file = compiledFiles(feature).plain;
  await run([
    ...["wasm-bindgen", file, "--target", "web", "--out-dir", `pkg/${feature}`, "--out-name", name],
    // The page fetches the WASM itself, so the glue need not name it.
    "--omit-default-module-path",
    // The names only serve to sort the functions, and mangled ones put more alike side by side.
    "--no-demangle",
    ...(isGame ? ["--experimental-reset-state-function"] : []),
  ]);
  if (isGame) extendGlue(`pkg/${feature}/${name}`);
}

/** @param {Module} module */
async function optimise({ feature, name, passes, isGame }) {
  const whole = `pkg/${feature}/${name}_bg.wasm`;
  const parts = isGame ? [`${name}_bg`, "rest"].map((it) => `pkg/${feature}/split/${it}.wasm`) : [];
  if (isGame) {
    mkdirSync(`pkg/${feature}/split`, { recursive: true });
    // Imported late, since set-up may only just have installed binaryen.
    (await import("./split.mjs")).split(compiledFiles(feature).linked, whole, parts[0], parts[1]);
  }
  const wasmOpt = [...npmProgram("binaryen", "wasm-opt"), ...passes, "--strip-producers"];
  await Promise.all([whole, ...parts].map((file) => run([...wasmOpt, file, "-o", file])));
}
