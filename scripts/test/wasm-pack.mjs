// Runs wasm-pack as a newcomer would, with no flags of ours.
import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions, findChromium, findFirefox } from "../lib/browsers.mjs";
import { serve } from "../lib/serve.mjs";
import { filesIn, root, run, which } from "../lib/shell.mjs";

const BROWSERS = [
  { find: findChromium, flag: "--chrome", driver: "chromedriver", key: "goog:chromeOptions" },
  { find: findFirefox, flag: "--firefox", driver: "geckodriver", key: "moz:firefoxOptions" },
];

const PAGE = `<!doctype html>
<script type="module">
  globalThis.result = import("./popstar.js").then(async ({ default: init, Game }) => {
    await init();
    return new Game({ board: "11" }).tap(0, 0);
  });
</script>`;

/**
 * `wasm-pack test --headless --chrome`, and the same in Firefox if it is there.
 * @param {string[]} args
 */
export async function testInBrowsers(args) {
  for (const { find, flag, driver, key } of BROWSERS) {
    const engine = find();
    if (!engine) continue;
    // The driver might otherwise pick another browser than the one that was found.
    const options = JSON.parse(readFileSync("tests/webdriver.json", "utf8"))[key];
    const settings = join(root, "node_modules", ".webdriver.json");
    writeFileSync(settings, JSON.stringify({ [key]: { ...options, binary: engine.binary } }));

    const driverFlag = which(driver) === engine.driver ? [] : [`--${driver}`, engine.driver];
    await run(["wasm-pack", "test", "--headless", flag, ...driverFlag, ...args], {
      WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
      WASM_BINDGEN_TEST_TIMEOUT: "120",
    });
  }
}

/** `wasm-pack build --target web` gives a module that plays, and leaves our own in pkg/ alone. */
export async function testPlainBuild() {
  const ownFiles = () =>
    ["pkg/game", "pkg/coach"].flatMap(filesIn).map((file) => [file, readFileSync(file, "base64")]);
  const before = JSON.stringify(ownFiles());
  // Those of an earlier run would pass the test.
  for (const file of ["pkg/popstar.js", "pkg/popstar_bg.wasm"]) rmSync(file, { force: true });
  await run(["wasm-pack", "build", "--target", "web"]);
  assert.ok(JSON.stringify(ownFiles()) === before, "wasm-pack changed pkg/game or pkg/coach");

  const browser = await chromium.launch(chromiumLaunchOptions());
  const server = await serve(join(root, "pkg"), {
    answer: (path) => (path === "/index.html" ? { body: PAGE } : undefined),
  });
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    assert.equal(await page.evaluate("globalThis.result"), "selected");
  } finally {
    await browser.close();
    await server.close();
  }
}
