import { defineConfig } from "@playwright/test";
import { findChromium, headlessLaunchOptions } from "./scripts/lib/browsers.mjs";

// Only the whole browser can open a window. The workers get the environment, but not the arguments.
if (process.argv.some((option) => ["--headed", "--debug", "--ui"].includes(option))) {
  process.env.POPSTAR_CHROMIUM = findChromium();
}

export default defineConfig({
  testDir: "./tests/browser",
  outputDir: "./test-results",
  testMatch: "*.spec.ts",
  // These are for tests/slow/playwright.config.ts.
  grepInvert: /@slow/,
  globalSetup: "./tests/browser/serve-dist.ts",
  fullyParallel: true,
  // More than the cores of a small machine, since a test spends much of its time waiting.
  workers: 4,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Generous, because these limits only catch a hang and a busy machine is no failure.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    // The root of dist/, so the site is at "site/" and always runs from a sub-path.
    baseURL: process.env.POPSTAR_URL,
    launchOptions: headlessLaunchOptions(),
    screenshot: "only-on-failure",
  },
});
