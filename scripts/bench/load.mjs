// The time from a first visit to a playable board, on a slow connection and a slow processor.
// `npm run bench -- load [DIST]` compares it with the build in the folder DIST.
import { main } from "../lib/shell.mjs";
import { visitInTurns } from "../lib/side-by-side.mjs";
import { median, summary } from "../lib/statistics.mjs";

const VISITS = 15;
const TARGET_MS = 1600;
const CPU_SLOWDOWN = 4;
const BYTES_PER_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;
const SETTLING_MS = 1000;

/** Runs in the page before its own scripts, and notes the first frame after `ready`. */
function watchStart() {
  const playable = customElements.whenDefined("pop-star").then(async () => {
    await Reflect.get(document.querySelector("pop-star") ?? {}, "ready");
    await new Promise(requestAnimationFrame);
    return performance.now();
  });
  Object.assign(window, { playable });
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @returns {Promise<number>} milliseconds
 */
async function timeVisit(browser, url) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 3,
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: BYTES_PER_SECOND,
    uploadThroughput: BYTES_PER_SECOND,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(watchStart);
  // The browser is still starting this tab and closing the last one, which is no part of a visit.
  await page.waitForTimeout(SETTLING_MS);
  await page.goto(url);
  const time = await page.evaluate(() => Reflect.get(window, "playable"));
  await page.close();
  return time;
}

await main(async () => {
  const folder = process.argv[2];
  const [ours, theirs] = await visitInTurns(timeVisit, { rounds: VISITS, folder, gzip: true });
  console.log(`Time to a playable board (1.6 Mbit/s, ${LATENCY_MS} ms, ${CPU_SLOWDOWN}× CPU):`);
  console.log(`  this build ${summary(ours)} ms; target ${TARGET_MS} ms`);
  if (!theirs) return;
  const ratio = (median(ours) / median(theirs)).toFixed(2);
  console.log(`  the other  ${summary(theirs)} ms; ratio ${ratio}`);
});
