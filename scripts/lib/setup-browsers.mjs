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
} from "./browsers.mjs";
import { missing, npm, setUpCargoTool } from "./setup.mjs";
import { attempt, Failure, isRoot, npmProgram, outputOf, say, which } from "./shell.mjs";

const APT_INSTALL = ["apt-get", "install", "-y", "chromium", "chromium-driver"];

export async function setUpBrowsers() {
  await setUpChromium();
  if (!allEnginesRequired) return;
  if (findFirefoxBinary()) setUpCargoTool("geckodriver", () => !!findFirefox(), ["geckodriver"]);
  const absent = missingEngines().join(" and ");
  if (absent) throw new Failure(`POPSTAR_ALL_ENGINES is set, but ${absent} cannot be found.`);
}

async function setUpChromium() {
  if (!findChromium() && isRoot && which("apt-get")) {
    say("Installing Chromium and its driver with apt");
    if (attempt(["apt-get", "update"])) attempt(APT_INSTALL, { DEBIAN_FRONTEND: "noninteractive" });
  }
  if (!findChromiumBinary()) {
    say("Downloading Chromium with Playwright");
    attempt([...npmProgram("@playwright/test", "playwright"), "install", "--no-shell", "chromium"]);
    if (!findChromiumBinary()) throw missingChromium("npx playwright install chromium");
  }

  const version = await chromiumVersion();
  if (hasDriverFor(version)) return;
  say(`Downloading ChromeDriver ${version} into ${driverCache}`);
  rmSync(driverCache, { recursive: true, force: true });
  const download = ["@puppeteer/browsers@2", "install", `chromedriver@${version}`];
  attempt([...npm(), "exec", "--yes", "--", ...download, "--path", driverCache]);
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
