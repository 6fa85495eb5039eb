// npm run test:slow: the package under each bundler and framework, and the other browser engines.
import { defineConfig } from "@playwright/test";
import config from "../../playwright.config.ts";

export default defineConfig({
  ...config,
  testDir: ".",
  outputDir: "../../test-results",
  globalSetup: "../browser/serve-dist.ts",
  workers: 2,
});
