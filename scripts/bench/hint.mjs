// How long a player waits for a hint. The first also has to fetch and start the coach.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../lib/browsers.mjs";
import { serve } from "../lib/serve.mjs";
import { main, root } from "../lib/shell.mjs";

const HINTS = 8;
const SIDES = [10, 32];

/**
 * Runs in the page.
 * @param {number} side
 * @returns {Promise<number>} milliseconds
 */
async function timeHint(side) {
  const game = document.querySelector("pop-star");
  if (!game) throw new Error("the page has no game");
  await game.ready;
  game.newGame({ mode: "free", width: side, height: side });
  const start = performance.now();
  if (!(await game.hint())) throw new Error("no hint came");
  await new Promise(requestAnimationFrame);
  return Math.round(performance.now() - start);
}

await main(async () => {
  const server = await serve(join(root, "dist/site"));
  const browser = await chromium.launch(chromiumLaunchOptions());
  console.log("From asking for a hint to the frame that shows it:");
  for (const side of SIDES) {
    const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
    await page.goto(server.url);
    const times = [];
    while (times.length < HINTS) times.push(await page.evaluate(timeHint, side));
    await page.close();
    console.log(`  ${side}×${side}: first ${times[0]} ms, then ${times.slice(1).join(", ")}`);
  }
  await browser.close();
  await server.close();
});
