// npm run bench: every script in scripts/bench/. `npm run bench -- solver …` runs one.
import { readdirSync } from "node:fs";
import { Failure, main, run, say } from "./lib/shell.mjs";

await main(async () => {
  const names = readdirSync("scripts/bench")
    .filter((file) => file.endsWith(".mjs"))
    .map((file) => file.replace(/\.mjs$/, ""));
  const [only, ...args] = process.argv.slice(2);
  if (only && !names.includes(only)) {
    throw new Failure(`There is no benchmark "${only}". There are: ${names.join(", ")}.`);
  }

  for (const name of only ? [only] : names) {
    say(`Benchmark: ${name}`);
    await run([process.execPath, `scripts/bench/${name}.mjs`, ...args]);
  }
});
