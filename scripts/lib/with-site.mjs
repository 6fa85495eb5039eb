// The built site and a browser to visit it with, for the benchmarks and the pictures.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "./browsers.mjs";
import { serve } from "./serve.mjs";
import { root } from "./shell.mjs";

/**
 * Closes the browser and the server when `use` ends, however it ends.
 * @template T
 * @param {(browser: import("@playwright/test").Browser, url: string) => Promise<T>} use
 * @param {import("./serve.mjs").Options} [options]
 */
export async function withSite(use, options) {
  const browser = await chromium.launch(chromiumLaunchOptions());
  const server = await serve(join(root, "dist/site"), options);
  try {
    return await use(browser, server.url);
  } finally {
    await browser.close();
    await server.close();
  }
}
