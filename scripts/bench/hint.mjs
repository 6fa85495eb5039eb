// How long a player waits for a hint. The first also has to fetch and start the coach.
import { main } from "../lib/shell.mjs";
import { withSite } from "../lib/with-site.mjs";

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

await main(() =>
  withSite(async (browser, url) => {
    console.log("From asking for a hint to the frame that shows it:");
    for (const side of SIDES) {
      const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
      await page.goto(url);
      const times = [];
      while (times.length < HINTS) times.push(await page.evaluate(timeHint, side));
      await page.close();
      console.log(`  ${side}×${side}: first ${times[0]} ms, then ${times.slice(1).join(", ")}`);
    }
  }),
);
