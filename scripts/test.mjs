// npm test: every check, in order. `npm test -- browser --headed` runs one step, with arguments.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setUp, setUpRustChecks, WASM_TARGET } from "./lib/setup.mjs";
import { Failure, main, npmProgram, root, run, say } from "./lib/shell.mjs";
import { buildWasm } from "./lib/wasm.mjs";

/** @typedef {{ needs?: ("build" | "browsers")[], isOptIn?: boolean, run: (args: string[]) => unknown }} Step */

/** @type {Record<string, Step>} */
const STEPS = {
  rustfmt: { run: () => run(["cargo", "fmt", "--check"]) },
  clippy: { run: clippy },
  biome: { run: (args) => run([...biome(), "check", "--error-on-warnings", ...args]) },
  types: { run: checkTypes },
  rust: { run: (args) => run(["cargo", "test", ...args]) },
  wasm: { needs: ["browsers"], run: testWasm },
  package: { needs: ["build"], run: () => run([...npmProgram("publint"), "--strict"]) },
  node: { needs: ["build"], run: testInNode },
  browser: { needs: ["build", "browsers"], run: (args) => run([...playwright(), "test", ...args]) },
  git: { needs: ["build", "browsers"], isOptIn: true, run: testGitInstall },
};

/** These import npm packages, which are there only after set-up. */
const PREPARATIONS = {
  build: async () => (await import("./build/index.mjs")).buildAll(),
  browsers: async () => (await import("./lib/setup-browsers.mjs")).setUpBrowsers(),
};

const biome = () => npmProgram("@biomejs/biome", "biome");
const playwright = () => npmProgram("@playwright/test", "playwright");

function clippy() {
  for (const target of [[], ["--target", WASM_TARGET]]) {
    run(["cargo", "clippy", "--all-targets", ...target, "--", "-D", "warnings"]);
  }
}

function checkTypes() {
  buildWasm();
  for (const project of ["tsconfig.json", "tsconfig.worker.json"]) {
    run([...npmProgram("typescript", "tsc"), "--project", project]);
  }
}

/** @param {string[]} args */
async function testWasm(args) {
  const { findChromium, findFirefox } = await import("./lib/browsers.mjs");
  const browsers = [
    { engine: findChromium(), flag: "--chromedriver", options: "goog:chromeOptions" },
    { engine: findFirefox(), flag: "--geckodriver", options: "moz:firefoxOptions" },
  ];
  for (const { engine, flag, options } of browsers) {
    if (!engine) continue;
    // The driver might otherwise pick another browser than the one that was found.
    const capabilities = JSON.parse(readFileSync("webdriver.json", "utf8"))[options];
    const settings = join(root, "node_modules", ".webdriver.json");
    writeFileSync(
      settings,
      JSON.stringify({ [options]: { ...capabilities, binary: engine.binary } }),
    );
    const browser = [flag === "--chromedriver" ? "--chrome" : "--firefox", flag, engine.driver];
    run(
      [
        "wasm-pack",
        "test",
        "--headless",
        ...browser,
        "--mode",
        "no-install",
        ".",
        "--test",
        "web",
        ...args,
      ],
      {
        WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
        WASM_BINDGEN_TEST_TIMEOUT: "120",
        // wasm-pack builds with the dev profile and then the test one. Made alike, they share the work.
        CARGO_PROFILE_DEV_OPT_LEVEL: "1",
      },
    );
  }
}

/** @param {string[]} args */
function testInNode(args) {
  // Listed here, because Node 20 takes no pattern and later versions take no folder.
  const files = readdirSync("tests/node").filter((name) => /\.test\.m?js$/.test(name));
  if (files.length === 0) throw new Failure("tests/node has no *.test.mjs file.");
  run([process.execPath, "--test", ...args, ...files.map((name) => join("tests/node", name))]);
}

function testGitInstall() {
  run([...playwright(), "test", "package.spec", "--grep", "git URL"], { POPSTAR_GIT_INSTALL: "1" });
}

await main(async () => {
  const [only, ...args] = process.argv.slice(2);
  const names = Object.keys(STEPS);
  if (only && !names.includes(only)) {
    throw new Failure(`There is no step "${only}". The steps are ${names.join(", ")}.`);
  }
  setUp();
  setUpRustChecks();

  const prepared = new Set();
  for (const name of only ? [only] : names.filter((name) => !STEPS[name].isOptIn)) {
    for (const need of STEPS[name].needs ?? []) {
      if (!prepared.has(need)) await PREPARATIONS[need]();
      prepared.add(need);
    }
    say(`Test step: ${name}`);
    await STEPS[name].run(args);
  }

  if (prepared.has("browsers")) {
    const absent = (await import("./lib/browsers.mjs")).missingEngines();
    if (absent.length > 0) say(`Skipped, for want of a browser or driver: ${absent.join(", ")}`);
  }
  say("Passed");
});
