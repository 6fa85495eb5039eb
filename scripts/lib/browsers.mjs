// Finds the browsers and their WebDriver servers, for the tests and the benchmarks.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { chromium } from "@playwright/test";
import { programFolders, toolCache } from "../setup/cache.mjs";
import { isFile, isWindows, missing, which } from "./shell.mjs";

/** @typedef {{ binary: string, driver: string }} Engine */

/** Where a downloaded ChromeDriver is kept. */
export const driverCache = join(toolCache, "drivers");

/** Set on CI, where a missing engine is a failure and not a reason to skip. */
export const allEnginesRequired = Boolean(process.env.POPSTAR_ALL_ENGINES);

/** @param {...(string | undefined)} paths */
function firstFile(...paths) {
  return paths.find((path) => path !== undefined && isFile(path));
}

/**
 * @param {string} folder
 * @param {boolean} [recursive]
 */
function pathsIn(folder, recursive = false) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive, encoding: "utf8" }).map((name) => join(folder, name));
}

export function findChromiumBinary() {
  return firstFile(
    process.env.POPSTAR_CHROMIUM,
    which("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    `${process.env.ProgramFiles}/Google/Chrome/Application/chrome.exe`,
    chromium.executablePath(),
  );
}

export function findFirefoxBinary() {
  return firstFile(
    process.env.POPSTAR_FIREFOX,
    which("firefox-esr", "firefox"),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    `${process.env.ProgramFiles}/Mozilla Firefox/firefox.exe`,
  );
}

/** @returns {Engine | undefined} */
export function findChromium() {
  const binary = findChromiumBinary();
  const downloaded = pathsIn(driverCache, true).filter((path) =>
    /^chromedriver(\.exe)?$/.test(basename(path)),
  );
  const driver = firstFile(process.env.CHROMEDRIVER, ...downloaded, which("chromedriver"));
  return binary && driver ? { binary, driver } : undefined;
}

/** @returns {Engine | undefined} */
export function findFirefox() {
  const binary = findFirefoxBinary();
  const driver = firstFile(
    process.env.GECKODRIVER,
    which("geckodriver"),
    ...programFolders("geckodriver").map((folder) =>
      join(folder, isWindows ? "geckodriver.exe" : "geckodriver"),
    ),
  );
  return binary && driver ? { binary, driver } : undefined;
}

/**
 * WebKitGTK, which has no headless mode: start its driver through `xvfbRun`.
 * @returns {(Engine & { xvfbRun: string }) | undefined}
 */
export function findWebKit() {
  const driver = which("WebKitWebDriver");
  const xvfbRun = which("xvfb-run");
  if (!driver || !xvfbRun) return undefined;
  const libraries = pathsIn("/usr/lib").filter((path) => path.includes("-linux-"));
  const binaries = ["/usr/lib", "/usr/libexec", ...libraries]
    .flatMap((folder) => pathsIn(folder))
    .filter((path) => /webkit2?gtk-[\d.]+$/.test(path))
    .map((folder) => join(folder, "MiniBrowser"));
  const binary = firstFile(...binaries);
  return binary ? { binary, driver, xvfbRun } : undefined;
}

/** The names of the engines that cannot be driven on this machine. */
export function missingEngines() {
  const engines = { Chromium: findChromium(), Firefox: findFirefox(), WebKit: findWebKit() };
  return Object.entries(engines).flatMap(([name, engine]) => (engine ? [] : [name]));
}

/** Options for Playwright's `chromium.launch`. */
export function chromiumLaunchOptions() {
  const executablePath = findChromiumBinary();
  if (!executablePath) throw missing("Chromium", "npx playwright install chromium");
  return { executablePath };
}

/**
 * The same, for Chromium's headless shell if that is installed and no browser has been named. It has
 * no tabs or toolbars to build, and so opens a page for a third of the cost.
 */
export function headlessLaunchOptions() {
  const shell = which("chromium-headless-shell", "chrome-headless-shell");
  const isWanted = shell !== undefined && !process.env.POPSTAR_CHROMIUM;
  return isWanted ? { executablePath: shell } : chromiumLaunchOptions();
}
