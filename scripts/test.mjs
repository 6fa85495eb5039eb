// npm test: every check. `npm test -- browser --headed` runs one step, with arguments.
import { Failure, inBackground, main, say } from "./lib/shell.mjs";
import { OPT_IN_STEPS, RUST_STEPS, skippedEngines, WEB_STEPS } from "./test/steps.mjs";

/** @param {import("./test/steps.mjs").Steps} steps */
async function runInOrder(steps) {
  for (const [name, step] of Object.entries(steps)) {
    say(`Test step: ${name}`);
    const start = performance.now();
    await step([]);
    say(`Step ${name} passed in ${Math.round((performance.now() - start) / 1000)} s`);
  }
}

await main(async () => {
  const [only, ...args] = process.argv.slice(2);
  const steps = { ...RUST_STEPS, ...WEB_STEPS, ...OPT_IN_STEPS };
  if (only === undefined) {
    await Promise.all([inBackground(() => runInOrder(RUST_STEPS)), runInOrder(WEB_STEPS)]);
  } else if (Object.hasOwn(steps, only)) {
    await steps[only](args);
  } else {
    const names = Object.keys(steps).join(", ");
    throw new Failure(`There is no step "${only}". The steps are ${names}.`);
  }

  const skipped = skippedEngines.join(", ");
  if (skipped) say(`Skipped, for want of a browser or driver: ${skipped}`);
  say("Passed");
});
