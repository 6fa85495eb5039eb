// npm run test:slow: the package under each bundler and framework, the other browser engines, and
// the browser tests that are tagged @slow.
import { defineConfig } from "@playwright/test";
import config from "../../playwright.config.ts";

export default defineConfig({
  ...config,
  grepInvert: undefined,
  projects: [{ testDir: "." }, { testDir: "../browser", grep: /@slow/ }],
  testDir: "..",
  outputDir: "../../test-results",
  globalSetup: "../browser/serve-dist.ts",
  workers: 2,
});
