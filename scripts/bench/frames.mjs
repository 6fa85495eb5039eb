// What the game's script costs in each frame on a slow phone, and whether it rests when still.
import { main } from "../lib/shell.mjs";
import { withSite } from "../lib/with-site.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../../www/wasm/index.ts").GameOptions} GameOptions */
/** @typedef {{ frames: number[], taps: number[], framesToSelection: number[] }} Log */

const CPU_SLOWDOWNS = [4, 1];
const TARGET_MS = 4;
const POP_MS = 3200;
const IDLE_MS = 2000;

/** @type {{ name: string, game: GameOptions, rounds: number }[]} */
const SCENES = [
  {
    name: "100-star pop and fireworks",
    game: { board: Array(10).fill("1".repeat(10)).join("/") },
    rounds: 8,
  },
  { name: "32×32, a pop in the corner", game: { board: largeBoard() }, rounds: 8 },
];

/** Its left column goes in one pop, so that every other star has to slide. */
function largeBoard() {
  /** @param {number} row */
  const line = (row) => Array.from({ length: 31 }, (_, at) => 2 + (((at >> 1) + row) % 5));
  return Array.from({ length: 32 }, (_, row) => `1${line(row).join("")}`).join("/");
}

/** Runs in the page before its own scripts. */
function instrument() {
  /** @type {Log} */
  const log = { frames: [], taps: [], framesToSelection: [] };
  let tapStart = 0;
  let framesAtTap = 0;
  let awaitsOutline = false;

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      log.frames.push(performance.now() - start);
    });
  const beforeTap = () => {
    [tapStart, framesAtTap] = [performance.now(), log.frames.length];
  };
  const afterTap = () => {
    log.taps.push(performance.now() - tapStart);
    awaitsOutline = Boolean(document.querySelector("pop-star")?.state?.selection.length);
  };
  addEventListener("click", beforeTap, true);
  addEventListener("click", afterTap);

  // Only an outline sets a dash pattern.
  const pen = CanvasRenderingContext2D.prototype;
  const { setLineDash } = pen;
  pen.setLineDash = function (dashes) {
    if (awaitsOutline) log.framesToSelection.push(log.frames.length - framesAtTap + 1);
    awaitsOutline = false;
    setLineDash.call(this, [...dashes]);
  };
  Object.assign(window, { log });
}

/**
 * @param {Page} page
 * @returns {Promise<Log>} what was logged since the last call
 */
function takeLog(page) {
  return page.evaluate(() => {
    const { frames, taps, framesToSelection } = Reflect.get(window, "log");
    return {
      frames: frames.splice(0),
      taps: taps.splice(0),
      framesToSelection: framesToSelection.splice(0),
    };
  });
}

/**
 * @param {Page} page
 * @param {GameOptions} game
 */
async function popCorner(page, game) {
  const rest = () => page.locator(".app:not([data-moving])").waitFor();
  await page.evaluate((game) => document.querySelector("pop-star")?.newGame(game), game);
  await rest();
  await takeLog(page);
  const { x, y, height } = /** @type {DOMRect} */ (
    await page.locator("[part=board]").boundingBox()
  );
  await page.touchscreen.tap(x + 4, y + height - 4);
  await rest();
  await page.touchscreen.tap(x + 4, y + height - 4);
  // A plain pause: polling the page would take processor time from the frames being measured.
  await new Promise((resolve) => setTimeout(resolve, POP_MS));
  await rest();
  return takeLog(page);
}

/** @param {number[]} times */
function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  /** @param {number} share */
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  return `median ${at(0.5)}, p90 ${at(0.9)}, p99 ${at(0.99)}, most ${at(1)} ms of ${times.length}`;
}

/**
 * A fresh page, so that its first pop, with nothing compiled or cached yet, counts too.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {number} slowdown
 */
async function measure(browser, url, slowdown) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    serviceWorkers: "block",
  });
  await page.addInitScript(instrument);
  await page.goto(url);
  await page.evaluate(() => document.querySelector("pop-star")?.ready);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });

  console.log(`Script time at ${slowdown}× CPU slowdown:`);
  for (const { name, game, rounds } of SCENES) {
    /** @type {Log[]} */
    const logs = [];
    while (logs.length < rounds) logs.push(await popCorner(page, game));
    const latest = Math.max(...logs.flatMap((log) => log.framesToSelection));
    console.log(`  ${name}`);
    console.log(`    frames: ${summary(logs.flatMap((log) => log.frames))}`);
    console.log(`    taps:   ${summary(logs.flatMap((log) => log.taps))}`);
    console.log(`    the selection shows in frame ${latest} after its tap`);
  }
  await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
  console.log(`  at rest: ${(await takeLog(page)).frames.length} frames in ${IDLE_MS} ms`);
  await page.close();
}

await main(() =>
  withSite(async (browser, url) => {
    console.log(`The target is a p99 of ${TARGET_MS} ms a frame in the first scene at 4×.`);
    for (const slowdown of CPU_SLOWDOWNS) await measure(browser, url, slowdown);
  }),
);
