// What years of play cost a move, a start and an export, and how soon oversized input is refused.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../lib/browsers.mjs";
import { serve } from "../lib/serve.mjs";
import { Failure, main, root } from "../lib/shell.mjs";
import { median } from "../lib/statistics.mjs";
import { longTimePlayer, PAST } from "./endurance/long-time-player.mjs";

const ROUNDS = 9;
const SEED = "endurance";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../../www/element/element.ts").PopStarElement} PopStar */
/** @typedef {import("../../www/engine.ts").Cell} Cell */

/** @type {typeof import("../../www/engine.ts")} */
const engine = await import(pathToFileURL(join(root, "dist/lib/engine.js")).href);

/** The pops of the board that both players play in each round. */
function lineOfTheBoard() {
  const game = new engine.Game({ seed: SEED });
  const line = [];
  while (game.state.status === "playing") {
    const [[cell]] = game.groups();
    game.pop(...cell);
    line.push(cell);
  }
  return line;
}

/** Runs in the page before the game. It times the start, and each transaction that writes. */
function watch() {
  const noteReady = () => Object.assign(window, { readyMs: performance.now() });
  addEventListener("ready", noteReady, { capture: true, once: true });
  const { transaction } = IDBDatabase.prototype;
  /** @this {IDBDatabase} @param {Parameters<typeof transaction>} args */
  IDBDatabase.prototype.transaction = function (...args) {
    const [began, made] = [performance.now(), transaction.apply(this, args)];
    const tell = () =>
      dispatchEvent(new CustomEvent("written", { detail: performance.now() - began }));
    if (made.mode === "readwrite") made.addEventListener("complete", tell);
    return made;
  };
}

/** Runs in the page. Each move comes once the last is stored and drawn. @param {Cell[]} line */
async function playBoard(line) {
  const game = /** @type {PopStar} */ (document.querySelector("pop-star"));
  /** @param {() => void} change */
  const time = async (change) => {
    /** @type {Promise<CustomEventInit<number>>} */
    const written = new Promise((resolve) => addEventListener("written", resolve, { once: true }));
    const began = performance.now();
    change();
    const call = performance.now() - began;
    const transaction = Number((await written).detail);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return { call, transaction };
  };
  const deal = await time(() => game.newGame());
  const moves = [];
  for (const cell of line) {
    game.tap(...cell);
    moves.push(await time(() => game.tap(...cell)));
  }
  const began = performance.now();
  const { length } = await game.exportData();
  // Means, since a page's clock is too coarse for the median of times this short.
  return {
    "a move: the call, ms": moves.reduce((sum, it) => sum + it.call, 0) / moves.length,
    "a move: the transaction, ms":
      moves.reduce((sum, it) => sum + it.transaction, 0) / moves.length,
    "a board's last move: the call, ms": moves[moves.length - 1].call,
    "a new game: the call, ms": deal.call,
    "exportData(), ms": performance.now() - began,
    "the export, KiB": length / 1024,
  };
}

/** @param {Page} page @param {string} url */
async function timeToReady(page, url) {
  await page.goto(`${url}?seed=${SEED}`);
  return Number(
    await (await page.waitForFunction(() => Reflect.get(window, "readyMs"))).jsonValue(),
  );
}

/** @param {Page} page @param {string} text */
async function takeIn(page, text) {
  const days = await page.evaluate(async (text) => {
    const game = /** @type {PopStar} */ (document.querySelector("pop-star"));
    await game.importData(text);
    return game.daily.results.length;
  }, text);
  if (days !== PAST.dailies) throw new Failure(`${days} of ${PAST.dailies} days were imported.`);
}

/** The two players take turns, so that both meet the same machine. @param {Page[]} pages @param {string} url */
async function compare(pages, url) {
  const line = lineOfTheBoard();
  /** @type {Record<string, number>[][]} */
  const samples = pages.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, page] of pages.entries()) {
      const ready = await timeToReady(page, url);
      samples[place].push({ ...(await page.evaluate(playBoard, line)), "ready, ms": ready });
      await page.goto("about:blank");
    }
  }
  const rows = Object.keys(samples[0][0]).map((name) => {
    const [fresh, years] = samples.map((rounds) => median(rounds.map((it) => it[name])));
    const [a, b, ratio] = [fresh, years, years / fresh].map((it) => Number(it.toFixed(2)));
    return [name, { "fresh profile": a, "long-time player": b, ratio }];
  });
  return Object.fromEntries(rows);
}

/** Each player has a profile on disk, since a private window's IndexedDB is kept in memory. */
async function yearsOfPlay() {
  const past = longTimePlayer();
  const folder = mkdtempSync(join(tmpdir(), "popstar-endurance-"));
  const server = await serve(join(root, "dist/site"));
  const browsers = [];
  try {
    for (const name of ["fresh", "long-time"]) {
      const browser = await chromium.launchPersistentContext(join(folder, name), {
        ...chromiumLaunchOptions(),
        reducedMotion: "reduce",
        serviceWorkers: "block",
        viewport: { width: 390, height: 700 },
      });
      browsers.push(browser);
      await browser.addInitScript(watch);
      await timeToReady(browser.pages()[0], server.url);
    }
    const pages = browsers.map((browser) => browser.pages()[0]);
    await takeIn(pages[1], past);
    return await compare(pages, server.url);
  } finally {
    for (const browser of browsers) await browser.close();
    await server.close();
    rmSync(folder, { recursive: true });
  }
}

function refusals() {
  const { Game, Records } = engine;
  const [over, farOver] = ["1".repeat(2 ** 20 + 1), "1".repeat(2 ** 26)];
  const [tall, wide] = ["12\n".repeat(2 ** 18), "1".repeat(2 ** 20)];
  const inputs = {
    "width 33": () => new Game({ width: 33 }),
    "8 colours": () => new Game({ board: "12345678\n12345678" }),
    "board of 2^18 rows": () => new Game({ board: tall }),
    "board of 2^20 columns": () => new Game({ board: wide }),
    "board text, 1 MiB + 1": () => new Game({ board: over }),
    "link, 1 MiB + 1": () => new Game({ link: over }),
    "save, 1 MiB + 1": () => Game.restore(over),
    "records, 1 MiB + 1": () => new Records().merge(over),
    "seed, 1 MiB + 1": () => new Game({ seed: over }),
    "save, 64 MiB": () => Game.restore(farOver),
  };
  const rows = Object.entries(inputs).map(([name, give]) => {
    const tries = Array.from({ length: ROUNDS }, () => timeRefusal(name, give));
    const ms = Number(median(tries.map(({ ms }) => ms)).toFixed(2));
    return [name, { ms, message: tries[0].message.slice(0, 70) }];
  });
  return Object.fromEntries(rows);
}

/** @param {string} name @param {() => unknown} give */
function timeRefusal(name, give) {
  const began = performance.now();
  try {
    give();
  } catch (error) {
    return { ms: performance.now() - began, message: /** @type {Error} */ (error).message };
  }
  throw new Failure(`Not refused: ${name}.`);
}

await main(async () => {
  await engine.init();
  const { dailies, puzzles, storedGames } = PAST;
  console.log(`After ${dailies} dailies, ${puzzles} puzzles and ${storedGames} stored games,`);
  console.log(`in Chromium, as medians of ${ROUNDS} visits with one classic board each:`);
  console.table(await yearsOfPlay());
  console.log("Input past a limit, in Node:");
  console.table(refusals());
});
