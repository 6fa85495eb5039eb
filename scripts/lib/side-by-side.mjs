// Measures this build beside another in one run, since a machine's speed drifts between runs.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { serve } from "./serve.mjs";
import { Failure } from "./shell.mjs";
import { withSite } from "./with-site.mjs";

/** @param {string} folder a checkout, its `dist` folder, or the site within that */
function siteIn(folder) {
  // npm runs a script in the project's root, wherever it was called from.
  const path = resolve(process.env.INIT_CWD ?? "", folder);
  const sites = [join(path, "dist/site"), join(path, "site"), path];
  const site = sites.find((it) => existsSync(join(it, "assets")));
  if (!site) throw new Failure(`There is no built site in ${path}.`);
  return site;
}

/**
 * Gives the results of the visits to this build, and to the one in `folder` if there is one.
 * @template T
 * @param {(browser: import("@playwright/test").Browser, url: string) => Promise<T>} visit
 * @param {{ rounds: number, folder?: string, gzip?: boolean }} options
 * @returns {Promise<T[][]>}
 */
export async function visitInTurns(visit, { rounds, folder, gzip }) {
  const other = folder ? await serve(siteIn(folder), { gzip }) : undefined;
  try {
    return await withSite(
      async (browser, url) => {
        const urls = other ? [url, other.url] : [url];
        const builds = urls.map((url) => ({ url, results: /** @type {T[]} */ ([]) }));
        for (let round = 0; round < rounds; round++) {
          for (const build of round % 2 === 0 ? builds : builds.toReversed()) {
            build.results.push(await visit(browser, build.url));
          }
        }
        return builds.map(({ results }) => results);
      },
      { gzip },
    );
  } finally {
    await other?.close();
  }
}
