import { defineConfig } from "@playwright/test";
import { chromiumLaunchOptions } from "../lib/browsers.mjs";

export default defineConfig({
  testDir: "../../tests/browser",
  outputDir: "../../test-results",
  testMatch: "*.spec.ts",
  globalSetup: "../lib/serve-dist.mjs",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Generous, because these limits only catch a hang and a busy machine is no failure.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    // The root of dist/, so the site is at "site/" and always runs from a sub-path.
    baseURL: process.env.POPSTAR_URL,
    launchOptions: chromiumLaunchOptions(),
    screenshot: "only-on-failure",
  },
});
