// How long the maker's coach takes to judge each level of the Journey, in WebAssembly. It starts
// from the level's JSON alone, with no line to go by.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { main } from "../lib/shell.mjs";
import { summary } from "../lib/statistics.mjs";

const AIM_MS = 1000;
/** As long as the worker works between two looks at its messages. */
const SLICE_MS = 20;

await main(async () => {
  /** @type {typeof import("../../www/engine.ts")} */
  const { Game, init } = await import(pathToFileURL("dist/lib/engine.js").href);
  /** @type {typeof import("../../pkg/coach/coach.js")} */
  const { Assess, initSync } = await import(pathToFileURL("pkg/coach/coach.js").href);
  await init();
  initSync({ module: readFileSync("pkg/coach/coach_bg.wasm") });

  /** @param {number} level @returns {string | undefined} its JSON, if there is such a level */
  function levelAt(level) {
    try {
      return JSON.stringify(new Game({ level }).toLevel());
    } catch (error) {
      if (level > 1 && /** @type {{ code?: string }} */ (error).code === "bad-argument") return;
      throw error;
    }
  }

  /** @param {string} level @param {boolean} isBrief */
  function judge(level, isBrief) {
    const start = performance.now();
    const task = new Assess(level, new Uint8Array(), isBrief);
    let verdict = task.advanceFor(SLICE_MS);
    while (!verdict) verdict = task.advanceFor(SLICE_MS);
    task.free();
    return { ms: performance.now() - start, isWon: verdict.winnable === true };
  }

  const levels = [];
  for (let level = levelAt(1); level; level = levelAt(levels.length + 1)) levels.push(level);
  console.log(`Over the Journey's ${levels.length} levels, in ms: median (least to most)`);
  for (const isBrief of [true, false]) {
    const verdicts = levels.map((level) => judge(level, isBrief));
    const times = verdicts.map(({ ms }) => ms);
    const slowest = times.indexOf(Math.max(...times)) + 1;
    const late = times.filter((ms) => ms > AIM_MS).length;
    const won = verdicts.filter(({ isWon }) => isWon).length;
    console.log(
      `  ${isBrief ? "to the verdict" : "to the difficulty and marks"}: ${summary(times)}`,
    );
    console.log(`    slowest level ${slowest}, ${late} over ${AIM_MS} ms, ${won} found winnable`);
  }
});
