// Sets up Chromium and its driver, which the tests cannot do without.
import { rmSync } from "node:fs";
import { chromium } from "@playwright/test";
import {
  allEnginesRequired,
  chromiumLaunchOptions,
  driverCache,
  findChromium,
  findChromiumBinary,
  findFirefox,
  findFirefoxBinary,
  missingEngines,
} from "../lib/browsers.mjs";
import {
  attempt,
  Failure,
  isRoot,
  missing,
  npmProgram,
  outputOf,
  say,
  which,
} from "../lib/shell.mjs";
import { install } from "./install.mjs";
import { npm } from "./packages.mjs";
import { setUpRust } from "./rust.mjs";

const APT_INSTALL = ["apt-get", "install", "-y", "chromium", "chromium-driver"];

/** Returns the names of the engines that the tests will have to skip. */
export async function setUpBrowsers() {
  await setUpChromium();
  if (allEnginesRequired && findFirefoxBinary()) await setUpGeckodriver();
  const absent = missingEngines();
  if (allEnginesRequired && absent.length > 0) {
    throw new Failure(`POPSTAR_ALL_ENGINES is set, but ${absent.join(" and ")} cannot be found.`);
  }
  return absent;
}

async function setUpGeckodriver() {
  await setUpRust();
  const name = "geckodriver";
  await install({ name, works: () => findFirefox() !== undefined, conda: name, crate: [name] });
}

async function setUpChromium() {
  if (!findChromium() && isRoot && which("apt-get")) {
    say("Installing Chromium and its driver with apt");
    if (await attempt(["apt-get", "update"])) {
      await attempt(APT_INSTALL, { DEBIAN_FRONTEND: "noninteractive" });
    }
  }
  if (!findChromiumBinary()) {
    say("Downloading Chromium with Playwright");
    await attempt([
      ...npmProgram("@playwright/test", "playwright"),
      "install",
      "--no-shell",
      "chromium",
    ]);
    if (!findChromiumBinary()) throw missingChromium("npx playwright install chromium");
  }

  const version = await chromiumVersion();
  if (hasDriverFor(version)) return;
  say(`Downloading ChromeDriver ${version} into ${driverCache}`);
  rmSync(driverCache, { recursive: true, force: true });
  const download = ["@puppeteer/browsers@2", "install", `chromedriver@${version}`];
  await attempt([...npm(), "exec", "--yes", "--", ...download, "--path", driverCache]);
  if (!hasDriverFor(version)) {
    throw missingChromium(`npx ${download.join(" ")} --path "${driverCache}"`);
  }
}

/** @param {string} command what to run on a system without apt */
function missingChromium(command) {
  return missing(
    "Chromium or its driver",
    which("apt-get") ? `sudo ${APT_INSTALL.join(" ")}` : command,
  );
}

/** The major version. It is asked of a running browser, since on Windows --version is silent. */
async function chromiumVersion() {
  const browser = await chromium.launch(chromiumLaunchOptions());
  const version = Number.parseInt(browser.version(), 10);
  await browser.close();
  return version;
}

/**
 * Chrome updates itself, and then refuses the driver of the version before.
 * @param {number} version
 */
function hasDriverFor(version) {
  const engine = findChromium();
  return engine && outputOf([engine.driver, "--version"])?.includes(` ${version}.`);
}
