// Weighs what a first visit fetches before its first pop.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Failure } from "../lib/shell.mjs";

const LIMIT = 130_000;
const FOLDER = "dist/site";

/** Prints the breakdown, and fails if the total is past the limit. */
export function checkBudget() {
  // The page names all that the game needs to start. Only iOS fetches its icon, on installing.
  const page = readFileSync(`${FOLDER}/index.html`, "utf8");
  const tags = page.matchAll(/<(?:script|link) (?!rel="apple-)[^>]*?(?:src|href)="\.\/(.+?)"/g);
  const files = ["index.html", ...Array.from(tags, ([, path]) => path)];

  let total = 0;
  for (const file of files) {
    const bytes = gzipSync(readFileSync(`${FOLDER}/${file}`)).length;
    total += bytes;
    console.log(`${grouped(bytes).padStart(9)}  ${file}`);
  }
  console.log(
    `${grouped(total).padStart(9)}  bytes of gzip to the first pop, of ${grouped(LIMIT)}`,
  );
  if (total > LIMIT) throw new Failure(`The site is ${grouped(total - LIMIT)} bytes over budget.`);
}

/** @param {number} count */
function grouped(count) {
  return count.toLocaleString("en");
}
