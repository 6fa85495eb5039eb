// What a very long run and years of daily results cost, and how soon oversized input is refused.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Failure, main, root } from "../lib/shell.mjs";
import { median } from "../lib/statistics.mjs";
import { withSite } from "../lib/with-site.mjs";

const LEVELS = [10, 100, 1000];
/** In a page that is never reloaded. */
const SITTING = [5, 10, 20];
const DAYS = [1, 365, 3653];
const VISITS = 3;
/** Enough for the solver to average well over the 3,000 points that each level adds. */
const WORK = 10_000;
const DAY_MS = 86_400_000;
const PREFIX = "popstar:popstar:";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../../www/element/element.ts").PopStarElement} PopStar */
/** @typedef {import("../../www/engine.ts").Game} Game */

/** @type {typeof import("../../www/engine.ts")} */
const engine = await import(pathToFileURL(join(root, "dist/lib/engine.js")).href);

/** @param {number} bytes */
const kibibytes = (bytes) => Math.round(bytes / 1024);

/** Runs before the engine loads, and keeps hold of its memory. */
function watchMemory() {
  const { instantiate } = WebAssembly;
  /** @param {BufferSource} bytes @param {WebAssembly.Imports} imports */
  const watched = async (bytes, imports) => {
    const made = await instantiate(bytes, imports);
    const { memory, game_tick: isGame } = made.instance.exports;
    if (isGame) Object.assign(globalThis, { memory, compiledAt: performance.now() });
    return made;
  };
  Object.assign(WebAssembly, { instantiate: watched });
}

/** Runs in the page before the game. */
function watchStart() {
  customElements.whenDefined("pop-star").then(async () => {
    await Reflect.get(document.querySelector("pop-star") ?? {}, "ready");
    Object.assign(window, { startMs: performance.now() - Reflect.get(window, "compiledAt") });
  });
}

/** @param {Browser} browser @param {string} url @param {Record<string, string>} texts */
async function visit(browser, url, texts) {
  const localStorage = Object.entries(texts).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
  const page = await browser.newPage({
    storageState,
    serviceWorkers: "block",
    viewport: { width: 390, height: 700 },
  });
  await page.addInitScript(watchMemory);
  await page.addInitScript(watchStart);
  await page.goto(url);
  await page.waitForFunction(() => "startMs" in window);
  return page;
}

/** @param {Page} page */
async function memoryOf(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(() => Reflect.get(window, "memory").buffer.byteLength);
  return { "WASM KiB": kibibytes(wasm), "JS heap KiB": kibibytes(usedSize), "DOM nodes": nodes };
}

/** The time from the compiled engine to `ready`. @param {Page} page */
async function startTimeOf(page) {
  const times = [];
  while (times.length < VISITS) {
    await page.reload();
    times.push(
      Number(await (await page.waitForFunction(() => Reflect.get(window, "startMs"))).jsonValue()),
    );
  }
  return Math.round(median(times));
}

/** @param {string[]} board */
async function lineFor(board) {
  return (await engine.solve({ board: board.join("\n"), work: WORK })).moves;
}

/** @param {Record<string, string>} texts */
const sizeOf = (texts) => Object.entries(texts).flat().join("").length;

/** The headless engine plays, and the site opens on its save. @param {Browser} browser @param {string} url */
async function longRun(browser, url) {
  const [game, records] = [new engine.Game({ seed: "endurance" }), new engine.Records()];
  const [date, id] = ["2026-01-01", "2026-01-01-1a2b3c4"];
  /** @type {Record<string, object>} */
  const table = {};
  for (let level = 1; level <= Math.max(...LEVELS); level++) {
    const line = await lineFor(game.state.board);
    for (const cell of line) pop(game, cell);
    records.note(game, id, date);
    if (LEVELS.includes(level)) {
      const save = game.save();
      const texts = { [`${PREFIX}game:${id}`]: save, [`${PREFIX}records`]: records.save() };
      const page = await visit(browser, url, texts);
      const startMs = await startTimeOf(page);
      await reachLevel(page, level + 1);
      table[`level ${level}`] = {
        "save bytes": save.length,
        "stored bytes": sizeOf(texts),
        "start ms": startMs,
        "engine KiB": kibibytes(Reflect.get(globalThis, "memory").buffer.byteLength),
        ...(await memoryOf(page)),
      };
      await page.close();
    }
    game.nextLevel();
  }
  return table;
}

/** @param {Page} page @param {number} level @returns {Promise<string[]>} its board */
async function reachLevel(page, level) {
  const dealt = await page.waitForFunction((level) => {
    const { state } = /** @type {PopStar} */ (document.querySelector("pop-star"));
    return state?.level === level && state.board;
  }, level);
  return /** @type {string[]} */ (await dealt.jsonValue());
}

/** The element plays, and taps through each sweep. @param {Browser} browser @param {string} url */
async function longSitting(browser, url) {
  const page = await visit(browser, `${url}?seed=endurance`, {});
  /** @type {Record<string, object>} */
  const table = {};
  for (let level = 1; level <= Math.max(...SITTING); level++) {
    await page.evaluate(
      (line) => {
        const game = /** @type {PopStar} */ (document.querySelector("pop-star"));
        for (const cell of line) {
          game.tap(...cell);
          game.tap(...cell);
        }
        const cell = game.shadowRoot?.querySelector("[role=gridcell]");
        cell?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      },
      await lineFor(await reachLevel(page, level)),
    );
    if (!SITTING.includes(level)) continue;
    await page.locator(".app:not([data-moving])").waitFor();
    table[`level ${level}`] = await memoryOf(page);
  }
  await page.close();
  return table;
}

/** @param {Game} game @param {import("../../www/engine.ts").Cell} cell */
function pop(game, cell) {
  game.tap(...cell);
  game.tap(...cell);
}

/** @param {Game} game */
function finish(game) {
  for (let groups = game.groups(); groups.length > 0; groups = game.groups()) {
    pop(game, groups[0][0]);
  }
}

/** What a player has stored who finished the daily board on so many days up to today. @param {number} days */
function dailyTexts(days) {
  const [log, records] = [new engine.DailyLog(), new engine.Records()];
  for (let ago = days - 1; ago >= 0; ago--) {
    const date = new Date(Date.now() - ago * DAY_MS).toISOString().slice(0, 10);
    const game = new engine.Game({ date });
    finish(game);
    log.note(game, date, 0);
    // Any par of four digits takes the same room.
    log.setPar(date, 5000);
    records.note(game, `${date}-1a2b3c4`, date);
    game.free();
  }
  return { [`${PREFIX}daily`]: log.save(), [`${PREFIX}records`]: records.save() };
}

/** @param {Browser} browser @param {string} url */
async function yearsOfDailies(browser, url) {
  /** @type {Record<string, object>} */
  const table = {};
  for (const days of DAYS) {
    const texts = dailyTexts(days);
    const page = await visit(browser, `${url}?mode=daily`, texts);
    const startMs = await startTimeOf(page);
    const reading = await page.evaluate(() => {
      const began = performance.now();
      const { results } = /** @type {PopStar} */ (document.querySelector("pop-star")).daily;
      return { days: results.length, ms: performance.now() - began };
    });
    if (reading.days !== days) throw new Failure(`${reading.days} of ${days} results loaded.`);
    table[`${days} days`] = {
      "stored bytes": sizeOf(texts),
      "start ms": startMs,
      "read all ms": Math.round(reading.ms),
      ...(await memoryOf(page)),
    };
    await page.close();
  }
  return table;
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
    const tries = Array.from({ length: VISITS }, () => timeRefusal(name, give));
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
  watchMemory();
  await engine.init();

  await withSite(async (browser, url) => {
    console.log("Daily results, in Chromium:");
    console.table(await yearsOfDailies(browser, url));
    console.log("One classic run, in Chromium:");
    console.table(await longRun(browser, url));
    console.log("One sitting, in Chromium:");
    console.table(await longSitting(browser, url));
  });
  // Last, because reading a large text grows the memory that the long run reports.
  console.log("Input past a limit, in Node:");
  console.table(refusals());
});
