// How smooth a big pop is on a slow phone, and what it costs the browser.
// `npm run bench -- frames [DIST] [--rounds N] [--slowdown N]` compares it with the build in the folder DIST.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { serve } from "../lib/serve.mjs";
import { Failure, main } from "../lib/shell.mjs";
import { withSite } from "../lib/with-site.mjs";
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
};

/** @param {number[]} values */
function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @param {number[]} values */
function summary(values) {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)];
  return `${Math.round(middle)} (${Math.round(least)} to ${Math.round(most)})`;
}

/**
 * @param {Samples[]} ours
 * @param {Samples[]} [theirs]
 */
function report(ours, theirs) {
  const names = /** @type {(keyof Samples)[]} */ (Object.keys(FIGURES));
  const rows = names.map((name) => {
    const [own, other] = [ours, theirs ?? []].map((visits) => visits.flatMap((it) => it[name]));
    const ratio = median(other) > 0 ? (median(own) / median(other)).toFixed(2) : "";
    const comparison = theirs && { "the other": summary(other), ratio };
    return [FIGURES[name], { "this build": summary(own), ...comparison }];
  });
  console.table(Object.fromEntries(rows));
}

/** @param {string} folder a `dist` folder, or the site within it */
function serveOther(folder) {
  // npm runs a script in the project's root, wherever it was called from.
  const path = resolve(process.env.INIT_CWD ?? "", folder);
  const sites = [join(path, "dist/site"), join(path, "site"), path];
  const site = sites.find((it) => existsSync(join(it, "assets")));
  if (!site) throw new Failure(`There is no built site in ${path}.`);
  return serve(site);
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
  const other = positionals[0] ? await serveOther(positionals[0]) : undefined;
  try {
    await withSite(async (browser, url) => {
      const urls = other ? [url, other.url] : [url];
      const builds = urls.map((url) => ({ url, visits: /** @type {Samples[]} */ ([]) }));
      for (let round = 0; round < rounds; round++) {
        // They take turns to go first, so that a drift in the machine's speed favours neither.
        for (const build of round % 2 === 0 ? builds : builds.toReversed()) {
          build.visits.push(await visit(browser, build.url, slowdown));
        }
      }
      console.log(
        `A pop of 20 stars: medians and ranges, at ${slowdown}× slowdown but for processor time.`,
      );
      report(builds[0].visits, builds[1]?.visits);
    });
  } finally {
    await other?.close();
  }
});
