// How long a puzzle takes to deal, by grade, and how long advice takes on the Journey's levels.
import { pathToFileURL } from "node:url";
import { main } from "../lib/shell.mjs";

const GRADES = 10;
const SEEDS = 300;
const LEVELS = 180;

/** @param {number[]} times in milliseconds */
function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  /** @param {number} share */
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  return `median ${at(0.5)} ms, 99% ${at(0.99)} ms, longest ${at(1)} ms`;
}

/** @param {() => unknown} work */
async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

await main(async () => {
  /** @type {typeof import("../../www/engine.ts")} */
  const { advise, Game, init } = await import(pathToFileURL("dist/lib/engine.js").href);
  await init();
  console.log(`Dealing a puzzle, over ${SEEDS} seeds:`);
  for (let grade = 1; grade <= GRADES; grade++) {
    const times = [];
    for (let seed = 0; seed < SEEDS; seed++) {
      times.push(await time(() => new Game({ seed: String(seed), grade }).free()));
    }
    console.log(`  grade ${grade}: ${summary(times)}`);
  }
  const times = [];
  for (let level = 1; level <= LEVELS; level += 7) {
    times.push(await time(() => advise(new Game({ level }))));
  }
  console.log(`Advice at the start of every seventh level: ${summary(times)}`);
});
