// npm run wasm: builds the WASM modules into pkg/. `--dev` skips optimising, and `game` or `coach`
// builds only that module.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Failure, filesIn, main, outputOf, run } from "./lib/shell.mjs";

const TARGET = "wasm32-unknown-unknown";

/**
 * The game is built for size, and the coach for speed.
 * @type {Record<string, { file: string, optLevel: string }>}
 */
const MODULES = {
  game: { file: "popstar", optLevel: '"z"' },
  coach: { file: "coach", optLevel: "3" },
};

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { dev: { type: "boolean" } },
    allowPositionals: true,
  });
  // This variable takes the place of the flags in .cargo/config.toml.
  if (process.env.RUSTFLAGS !== undefined) process.env.RUSTFLAGS += " -C target-feature=+simd128";
  for (const name of positionals.length > 0 ? positionals : Object.keys(MODULES)) {
    if (!Object.hasOwn(MODULES, name)) throw new Failure(`There is no module "${name}".`);
    await build(name, values.dev);
  }
});

/** @param {string} name */
async function build(name, isDev = false) {
  // The two modules overwrite each other's library in target/, so Cargo cannot tell when to skip.
  const [stamp, inputs] = [`pkg/${name}/.inputs`, digestOfInputs(isDev)];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return;
  rmSync(stamp, { force: true });

  await (isDev ? buildQuickly(name) : buildOptimised(name));
  writeFileSync(stamp, inputs);
}

/** @param {string} name */
async function buildOptimised(name) {
  const { file, optLevel } = MODULES[name];
  // A profile for each module would compile the procedural macros a second time.
  const settings = [`profile.release.opt-level=${optLevel}`, remappedPaths()];
  await run([
    ...["wasm-pack", "build", `modules/${name}`, "--target", "web", "--no-pack"],
    ...["--out-dir", `../../pkg/${name}`, "--out-name", file],
    ...["--", ...settings.flatMap((setting) => ["--config", setting])],
  ]);
}

/**
 * Links the library itself. Through modules/, an incremental build loses some TypeScript types.
 * @param {string} name
 */
async function buildQuickly(name) {
  const library = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--features", name];
  await run(["cargo", "rustc", ...library, "--target", TARGET]);
  const compiled = join(process.env.CARGO_TARGET_DIR || "target", TARGET, "debug/popstar.wasm");
  await run([
    ...["wasm-bindgen", compiled, "--target", "web", "--omit-default-module-path"],
    ...["--out-dir", `pkg/${name}`, "--out-name", MODULES[name].file],
  ]);
}

/** @param {boolean} isDev */
function digestOfInputs(isDev) {
  const sources = ["src", "modules", ".cargo"].flatMap((folder) =>
    filesIn(folder).map((path) => `${folder}/${path}`),
  );
  const hash = createHash("sha256");
  hash.update(`${isDev} ${process.env.RUSTFLAGS} ${outputOf(["rustc", "-V"])}`);
  for (const file of [...sources, "Cargo.toml", "Cargo.lock", "scripts/wasm.mjs"]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** A Cargo setting that keeps this machine's folders out of the panic messages. */
function remappedPaths() {
  const cargoHome = process.env.CARGO_HOME || join(homedir(), ".cargo");
  const mappings = [`${cargoHome}=cargo`, `${outputOf(["rustc", "--print", "sysroot"])}=rust`];
  const flags = mappings.map((mapping) => `--remap-path-prefix=${mapping}`);
  return `target.${TARGET}.rustflags=${JSON.stringify(flags)}`;
}
