// What a visit with an empty cache costs up to the first pop, on a slow connection and processor.
// `npm run bench -- load [DIST] [--rounds N]` compares it with the build in the folder DIST.
import { parseArgs } from "node:util";
import { main } from "../lib/shell.mjs";
import { visitInTurns } from "../lib/side-by-side.mjs";
import { median, summary } from "../lib/statistics.mjs";

const CPU_SLOWDOWN = 4;
const BYTES_PER_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;
const SETTLING_MS = 1000;
/** How long the player looks at the board before the first pop. */
const LOOKING_MS = 1000;

const FIGURES = {
  sky: "sky painted, ms",
  logo: "logo shown, ms",
  playable: "board playable, ms",
  bytes: "bytes up to the first pop",
};

/** @typedef {Record<keyof typeof FIGURES, number>} Visit */
/** @typedef {import("../../www/pop-star.ts").PopStarElement} PopStarElement */

/** Runs in the page before its own scripts. */
function watchStart() {
  let logo = Infinity;
  const lookForLogo = () => {
    if (document.querySelector(".logo")) logo = performance.now();
    else if (!customElements.get("pop-star")) requestAnimationFrame(lookForLogo);
  };
  requestAnimationFrame(lookForLogo);
  const times = customElements.whenDefined("pop-star").then(async () => {
    await document.querySelector("pop-star")?.ready;
    await new Promise(requestAnimationFrame);
    // The board comes with a logo of its own.
    return { logo: Math.min(logo, performance.now()), playable: performance.now() };
  });
  Object.assign(window, { times });
}

/**
 * Runs in the page, and pops the lowest pair that lies side by side.
 * @param {PopStarElement} game
 */
async function pop(game) {
  await game.ready;
  const { board = [], moves } = game.state ?? {};
  const columns = board.map((row) => row.search(/(\d)\1/)).reverse();
  const row = columns.findIndex((column) => column >= 0);
  for (const _ of ["select", "pop"]) game.tap(columns[row], row);
  if (game.state?.moves === moves) throw new Error("nothing was popped");
}

/**
 * Leaves a game in progress in the context's storage.
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} url
 */
async function playBefore(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  for (const _ of [1, 2, 3]) await page.locator("pop-star").evaluate(pop);
  await page.waitForTimeout(SETTLING_MS);
  await page.close();
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {boolean} isReturning
 * @returns {Promise<Visit>}
 */
async function visit(browser, url, isReturning) {
  const viewport = { width: 390, height: 844 };
  const context = await browser.newContext({
    viewport,
    deviceScaleFactor: 3,
    serviceWorkers: "block",
  });
  if (isReturning) await playBefore(context, url);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.clearBrowserCache");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: BYTES_PER_SECOND,
    uploadThroughput: BYTES_PER_SECOND,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(watchStart);
  /** @type {import("@playwright/test").Request[]} */
  const requests = [];
  page.on("request", (request) => requests.push(request));

  // The browser is still starting this tab and closing the last one, which is no part of a visit.
  await page.waitForTimeout(SETTLING_MS);
  await page.goto(url);
  const times = await page.evaluate(() => Reflect.get(window, "times"));
  await page.waitForTimeout(LOOKING_MS);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const game = page.locator("pop-star");
  const { sky, moves } = await game.evaluate((/** @type {PopStarElement} */ { state }) => ({
    sky: performance.getEntriesByName("first-paint")[0].startTime,
    moves: state?.moves,
  }));
  if (isReturning && !moves) throw new Error("the returning player's game is gone");
  await game.evaluate(pop);
  await context.close();
  // A frame is painted some time after it is asked for.
  const logo = Math.max(sky, times.logo);
  return {
    ...times,
    sky,
    logo,
    bytes: sizes.reduce((sum, size) => sum + size.responseBodySize, 0),
  };
}

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { rounds: { type: "string", default: "15" } },
    allowPositionals: true,
  });
  const options = { rounds: Number(values.rounds), folder: positionals[0], gzip: true };
  console.log(`1.6 Mbit/s, ${LATENCY_MS} ms, ${CPU_SLOWDOWN}× CPU; median and range`);
  for (const isReturning of [false, true]) {
    const builds = await visitInTurns((browser, url) => visit(browser, url, isReturning), options);
    const rows = Object.entries(FIGURES).map(([name, title]) => {
      const [ours, theirs] = builds.map((visits) => visits.map((it) => Reflect.get(it, name)));
      const comparison = theirs && {
        "the other": summary(theirs),
        difference: Math.round(median(ours) - median(theirs)),
      };
      return [title, { "this build": summary(ours), ...comparison }];
    });
    console.log(isReturning ? "A returning player" : "A newcomer");
    console.table(Object.fromEntries(rows));
  }
});
