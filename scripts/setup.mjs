// npm run setup: installs what the build lacks. With `--tests` it also sees to what the tests need.
import { existsSync, readFileSync } from "node:fs";
import { findChromium } from "./lib/browsers.mjs";
import { isRoot, main, outputOf, run, succeeds, which } from "./lib/shell.mjs";
import { install, missing } from "./setup/install.mjs";

const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const WASM_PACK = "0.14.0";

await main(async () => {
  await setUpPackages();
  await setUpRust();
  await Promise.all([setUpWasmPack(), setUpWasmBindgen()]);
  if (process.argv.includes("--tests")) await Promise.all([setUpRustChecks(), setUpChromium()]);
  if (process.argv.includes("--firefox")) await setUpGeckodriver();
});

async function setUpPackages() {
  /** @param {string} file */
  const read = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {});
  const { packages } = read("package-lock.json");
  const matchLock = Object.keys(packages[""].devDependencies)
    .map((name) => `node_modules/${name}`)
    .every((folder) => read(`${folder}/package.json`).version === packages[folder].version);
  if (!matchLock) await run(["npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit"]);
}

async function setUpRust() {
  const works = () =>
    existsSync(outputOf(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]) ?? "");
  const addTarget = ["rustup", "target", "add", WASM_TARGET];
  if (!works()) await succeeds(addTarget);
  await install({
    name: `rust-${CONDA_RUST}`,
    programs: [
      "cargo",
      "rustc",
      "rustdoc",
      "rustfmt",
      "cargo-fmt",
      "cargo-clippy",
      "clippy-driver",
    ],
    works,
    conda: [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`],
    advice: addTarget.join(" "),
  });
}

function setUpWasmPack() {
  return install({
    name: "wasm-pack",
    works: () => versionOf("wasm-pack").localeCompare(WASM_PACK, "en", { numeric: true }) >= 0,
    release: `wasm-bindgen/wasm-pack/releases/download/v${WASM_PACK}/wasm-pack-v${WASM_PACK}`,
    conda: [`wasm-pack>=${WASM_PACK}`],
    crate: ["wasm-pack"],
  });
}

/** The program has to be exactly the version of the crate. */
function setUpWasmBindgen() {
  const lock = readFileSync("Cargo.lock", "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+?)"/.exec(lock)?.[1] ?? "";
  return install({
    name: `wasm-bindgen-${version}`,
    programs: ["wasm-bindgen", "wasm-bindgen-test-runner"],
    works: () => versionOf("wasm-bindgen") === version,
    release: `wasm-bindgen/wasm-bindgen/releases/download/${version}/wasm-bindgen-${version}`,
    // Its default feature is TLS, which is slow to compile and serves only a remote WebDriver.
    crate: ["wasm-bindgen-cli", "--version", version, "--no-default-features"],
  });
}

function setUpGeckodriver() {
  const name = "geckodriver";
  return install({ name, works: () => versionOf(name) !== "", conda: [name], crate: [name] });
}

/** A minimal toolchain lacks these two. */
async function setUpRustChecks() {
  const arePresent = ["fmt", "clippy"].every((tool) => outputOf(["cargo", tool, "--version"]));
  if (!arePresent) await run(["rustup", "component", "add", "rustfmt", "clippy"]);
}

/** Where there is no ChromeDriver, wasm-pack downloads one. */
async function setUpChromium() {
  const hasApt = which("apt-get") !== undefined;
  const aptInstall = ["apt-get", "install", "-y", "chromium", "chromium-driver"];
  if (hasApt && isRoot && !(findChromium() && which("chromedriver"))) {
    process.env.DEBIAN_FRONTEND = "noninteractive";
    if (await succeeds(["apt-get", "update"])) await succeeds(aptInstall);
  }
  if (findChromium()) return;
  throw missing(
    "Chromium",
    hasApt ? `sudo ${aptInstall.join(" ")}` : "npx playwright install chrome",
  );
}

/** @param {string} program */
function versionOf(program) {
  return outputOf([program, "--version"])?.split(" ")[1] ?? "";
}
