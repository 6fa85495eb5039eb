// How smooth a big pop and a pan of the star map are on a slow phone, and what a pop costs the browser.
// `npm run bench -- frames [DIST] [--rounds N] [--slowdown N]` compares it with the build in the folder DIST.
import { parseArgs } from "node:util";
import { Failure, main } from "../lib/shell.mjs";
import { visitInTurns } from "../lib/side-by-side.mjs";
import { median, summary } from "../lib/statistics.mjs";
import { visit } from "./frames/visit.mjs";

/** @typedef {import("./frames/visit.mjs").Samples} Samples */

/** @type {Record<keyof Samples, string>} */
const FIGURES = {
  framesASecond: "frames shown a second",
  longestGap: "longest gap, ms",
  firstPopToPaint: "tap to paint, first pop, ms",
  laterPopToPaint: "tap to paint, later pop, ms",
  firstTapToPaint: "tap to paint, first selection, ms",
  processorTime: "processor time, ms",
  framesAtRest: "frames at rest",
  panFramesASecond: "pan: frames shown a second",
  panLongestGap: "pan: longest gap, ms",
  mapFramesAtRest: "map: frames at rest",
};

/**
 * @param {Samples[]} ours
 * @param {Samples[]} [theirs]
 */
function report(ours, theirs) {
  const names = /** @type {(keyof Samples)[]} */ (Object.keys(FIGURES));
  const rows = names.map((name) => {
    const [own, other] = [ours, theirs ?? []].map((visits) => visits.flatMap((it) => it[name]));
    const ratio = median(other) > 0 ? (median(own) / median(other)).toFixed(2) : "";
    const comparison = other.length > 0 && { "the other": summary(other), ratio };
    return [FIGURES[name], { "this build": summary(own), ...comparison }];
  });
  console.table(Object.fromEntries(rows));
}

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: "string", default: "5" },
      slowdown: { type: "string", default: "4" },
    },
  });
  const [rounds, slowdown] = [Number(values.rounds), Number(values.slowdown)];
  if (!(rounds >= 1 && slowdown >= 1))
    throw new Failure("--rounds and --slowdown take a number from 1.");
  const [ours, theirs] = await visitInTurns((browser, url) => visit(browser, url, slowdown), {
    rounds,
    folder: positionals[0],
  });
  console.log(
    `A pop of 20 stars, and a pan: medians and ranges, at ${slowdown}× slowdown but for processor time.`,
  );
  report(ours, theirs);
});
