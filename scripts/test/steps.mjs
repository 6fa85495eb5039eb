// The steps of `npm test`. Each sets up what it needs, so that none waits for another's tools.
// A module that uses an npm package is imported late, since that may not be installed yet.
import { readdirSync } from "node:fs";
import { build } from "../build/index.mjs";
import { buildWasm } from "../build/wasm.mjs";
import { once } from "../lib/once.mjs";
import { Failure, npmProgram, run } from "../lib/shell.mjs";
import { setUpPackages } from "../setup/packages.mjs";
import { setUpRust, setUpRustChecks, setUpWasmPack, WASM_TARGET } from "../setup/rust.mjs";

/** @typedef {Record<string, (args: string[]) => Promise<void>>} Steps */

/** @type {string[]} Filled in once a step has looked for the browsers. */
export const skippedEngines = [];

/** Between them they hold all of the TypeScript. */
const PROJECTS = ["tsconfig.json", "scripts/test/tsconfig.worker.json"];

const buildOnce = once(() => build());

const setUpBrowsers = once(async () => {
  await setUpPackages();
  skippedEngines.push(...(await (await import("../setup/browsers.mjs")).setUpBrowsers()));
});

/** @type {Steps} These use only Cargo's debug folders, so they can run beside the others. */
export const RUST_STEPS = {
  async rustfmt() {
    await setUpRustChecks();
    await run(["cargo", "fmt", "--all", "--check"]);
  },
  async clippy() {
    await setUpRustChecks();
    // The tools turn on the feature `tuning`, so the run for wasm32 is the one without it.
    for (const scope of [["--workspace"], ["--target", WASM_TARGET]]) {
      await run(["cargo", "clippy", "--all-targets", ...scope, "--", "-D", "warnings"]);
    }
  },
  async doc() {
    await setUpRust();
    await run(["cargo", "doc", "--no-deps"], { RUSTDOCFLAGS: "-D warnings" });
  },
  async rust(args) {
    await setUpRust();
    await run(["cargo", "test", ...args]);
    if (process.env.POPSTAR_REPLAYS && args.length === 0) {
      await run(["cargo", "test", "--test", "native", "replays", "--", "--ignored"]);
    }
  },
  async wasm(args) {
    await Promise.all([setUpWasmPack(), setUpBrowsers()]);
    await (await import("./wasm-pack.mjs")).testInBrowsers(args);
  },
};

/** @type {Steps} */
export const WEB_STEPS = {
  async biome(args) {
    await setUpPackages();
    await run([...npmProgram("@biomejs/biome", "biome"), "check", "--error-on-warnings", ...args]);
  },
  async layers() {
    await setUpPackages();
    (await import("./layers.mjs")).checkLayers();
  },
  async types() {
    await buildWasm();
    for (const project of PROJECTS) {
      await run([...npmProgram("typescript", "tsc"), "--project", project]);
    }
  },
  async floor() {
    await buildWasm();
    (await import("./floor/index.mjs")).checkFloor(PROJECTS);
  },
  async package() {
    await buildOnce();
    await run([...npmProgram("publint"), "--strict"]);
  },
  async node(args) {
    await buildOnce();
    await testInNode(args);
  },
  async "wasm-pack"() {
    await Promise.all([buildWasm(), setUpWasmPack(), setUpBrowsers()]);
    await (await import("./wasm-pack.mjs")).testPlainBuild();
  },
  browser: (args) => playwright(args),
};

/** @type {Steps} These run only when named. */
export const OPT_IN_STEPS = {
  git: () => playwright(["package.spec", "--grep", "git URL"], { POPSTAR_GIT_INSTALL: "1" }),
};

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
async function playwright(args, env) {
  await Promise.all([buildOnce(), setUpBrowsers()]);
  await run([...npmProgram("@playwright/test", "playwright"), "test", ...args], env);
}

/** @param {string[]} args options for Node, and words that pick files by name */
async function testInNode(args) {
  const options = args.filter((arg) => arg.startsWith("-"));
  const words = args.filter((arg) => !arg.startsWith("-"));
  // Listed here, because Node 20 takes no pattern and later versions take no folder.
  const files = readdirSync("tests/node")
    .filter((name) => /\.test\.(mjs|ts)$/.test(name))
    .filter((name) => words.length === 0 || words.some((word) => name.includes(word)))
    .map((name) => `tests/node/${name}`);
  if (files.length === 0) throw new Failure("tests/node has no such test file.");

  // The tests of the built package get no loader, as its users have none.
  const loaders = { ".mjs": [], ".ts": ["--import", "tsx"] };
  for (const [extension, loader] of Object.entries(loaders)) {
    const group = files.filter((file) => file.endsWith(extension));
    if (group.length > 0) await run([process.execPath, ...loader, "--test", ...options, ...group]);
  }
}
