// Finds the installed Chromium or Chrome, for the tests and the benchmarks.
import { existsSync } from "node:fs";
import { which } from "./shell.mjs";

export function findChromium() {
  return [
    process.env.POPSTAR_CHROMIUM,
    which("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    `${process.env.ProgramFiles}/Google/Chrome/Application/chrome.exe`,
  ].find((path) => path !== undefined && existsSync(path));
}

/** Options for Playwright's `chromium.launch`. */
export function chromiumLaunchOptions() {
  return { executablePath: findChromium() };
}

/**
 * The same, for Chromium's headless shell if that is installed and no browser has been named. It has
 * no tabs or toolbars to build, and so opens a page for a third of the cost.
 */
export function headlessLaunchOptions() {
  const shell = which("chromium-headless-shell", "chrome-headless-shell");
  return { executablePath: process.env.POPSTAR_CHROMIUM ?? shell ?? findChromium() };
}
