// Records the README's pictures from the built site, with real clicks. Needs ImageMagick.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { openMap } from "./lib/open-map.mjs";
import { Failure, main, root, run } from "./lib/shell.mjs";
import { withSite } from "./lib/with-site.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../www/engine.ts").Cell} Cell */

const SEED = "night";
const FRAME_MS = 70;
/** The film starts so many moves before the end of the board. */
const MOVES_FILMED = 4;

/** Runs in the page. Time then passes only in `advance`, so that no frame is missed. */
function takeOverTime() {
  let now = 0;
  /** @type {FrameRequestCallback[]} */
  const requests = [];
  performance.now = () => now;
  // The game judges a press by when it was made.
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.requestAnimationFrame = (callback) => requests.push(callback);
  /** @param {number} ms */
  const advance = (ms) => {
    now += ms;
    for (const callback of requests.splice(0)) callback(now);
    for (const animation of document.querySelector("pop-star")?.shadowRoot?.getAnimations() ?? []) {
      animation.pause();
      animation.currentTime = Number(animation.currentTime) + ms;
      // One that is paused would never say that it has ended.
      const end = Number(animation.effect?.getComputedTiming().endTime);
      if (animation.currentTime >= end) animation.finish();
    }
  };
  Object.assign(window, { advance });
}

/**
 * @param {Page} page
 * @param {number} ms
 */
function advance(page, ms) {
  return page.evaluate((ms) => Reflect.get(window, "advance")(ms), ms);
}

/**
 * @param {Page} page
 * @param {Cell} cell
 */
async function click(page, [column, row]) {
  const box = /** @type {DOMRect} */ (await page.locator("[part=board]").boundingBox());
  const cell = box.width / 10;
  await page.mouse.click(box.x + (column + 0.5) * cell, box.y + (9.5 - row) * cell);
  await page.mouse.move(0, 0);
}

/**
 * @param {Page} page
 * @param {Cell[]} moves
 */
async function playOffCamera(page, moves) {
  for (const move of moves) {
    await click(page, move);
    await click(page, move);
    await advance(page, 5000);
  }
}

/**
 * @param {Page} page
 * @param {Cell[]} moves
 * @param {string} folder
 * @returns {Promise<string[]>} the frames' files
 */
async function film(page, moves, folder) {
  /** @type {string[]} */
  const frames = [];
  /** @param {number} ms */
  const roll = async (ms) => {
    for (let passed = 0; passed < ms; passed += FRAME_MS) {
      const path = join(folder, `${frames.length}.png`);
      await advance(page, FRAME_MS);
      await page.screenshot({ path });
      frames.push(path);
    }
  };
  for (const move of moves) {
    await click(page, move);
    await roll(420);
    await click(page, move);
    // After the last pop, this lasts until the next level has been dealt.
    while (await page.locator(".app[data-moving=stars]").count()) await roll(FRAME_MS);
    await roll(350);
  }
  return frames;
}

/**
 * @param {Page} page
 * @param {typeof import("../www/engine.ts")} engine
 * @returns {Promise<Cell>}
 */
async function largestGroup(page, engine) {
  const rows = await page.evaluate(() => document.querySelector("pop-star")?.state?.board);
  const groups = new engine.Game({ board: rows?.join("/") }).groups();
  return groups.sort((a, b) => b.length - a.length)[0][0];
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
async function photographMap(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
  await page.goto(url);
  await openMap(page);
  await page.screenshot({ path: "docs/map.jpg", quality: 80, animations: "disabled" });
  await page.close();
}

await main(async () => {
  /** @type {typeof import("../www/engine.ts")} */
  const engine = await import(pathToFileURL(join(root, "dist/lib/engine.js")).href);
  await engine.init();
  const board = new engine.Game({ seed: SEED }).state.board.join("/");
  const { moves } = await engine.solve({ board, work: 1_000_000 });

  const folder = mkdtempSync(join(tmpdir(), "popstar-"));
  const frames = await withSite(async (browser, url) => {
    await photographMap(browser, url);
    const page = await browser.newPage({ viewport: { width: 960, height: 540 }, locale: "en" });
    await page.addInitScript(takeOverTime);
    await page.goto(`${url}?seed=${SEED}&muted`);
    await page.evaluate(() => document.querySelector("pop-star")?.ready);

    await advance(page, 1000);
    await playOffCamera(page, moves.slice(0, 5));
    await click(page, await largestGroup(page, engine));
    await advance(page, 200);
    await page.screenshot({ path: "docs/screenshot.png" });
    await page.keyboard.press("Escape");

    await page.setViewportSize({ width: 320, height: 540 });
    await playOffCamera(page, moves.slice(5, -MOVES_FILMED));
    const frames = await film(page, moves.slice(-MOVES_FILMED), folder);
    const level = await page.evaluate(() => document.querySelector("pop-star")?.state?.level);
    if (level !== 2) throw new Failure("The film did not reach the next level.");
    return frames;
  });

  const delay = String(FRAME_MS / 10);
  await run([
    "convert",
    "-delay",
    delay,
    ...frames,
    "+dither",
    "+map",
    "-layers",
    "optimize",
    "docs/play.gif",
  ]);
  rmSync(folder, { recursive: true });
});
