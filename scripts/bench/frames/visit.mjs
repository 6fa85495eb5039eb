// One visit to a build: pops on a slowed phone for their frames, one at full speed for its cost,
// and a pan across the star map.
import { setTimeout as pause } from "node:timers/promises";
import { panMap } from "./pan.mjs";
import { framesAtRest, smoothness, trace } from "./trace.mjs";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/**
 * @typedef {Record<"framesASecond" | "longestGap" | "firstPopToPaint" | "laterPopToPaint" |
 *   "firstTapToPaint" | "processorTime" | "framesAtRest", number[]> & import("./pan.mjs").PanSamples} Samples
 */

/** Long enough for all of a big pop, its praise included. */
const POP_MS = 3200;
const SELECTION_MS = 600;
/** The browser reports no event that is quicker than this. */
const LEAST_EVENT_MS = 16;
/** Frames in which the compositor moved on without the page do not count. */
const WITH_THE_PAGE = ["STATE_PRESENTED_ALL"];

/** The 20 stars of colour 1 lie low, so that much of the board falls. */
const BOARD = [
  "2345234523",
  "3452345234",
  "4523452345",
  "5234523452",
  "2345114523",
  "3451111234",
  "4511111145",
  "5211111452",
  "2341114523",
  "3452345522",
].join("/");
const TAPPED = { across: 0.45, down: 0.65 };

/** Runs in the page: notes how long taps take to show, and marks in the trace when motion ends. */
function instrument(/** @type {number} */ durationThreshold) {
  /** @type {number[]} */
  const waits = [];
  Object.assign(window, { waits });
  const options = { type: "event", durationThreshold };
  new PerformanceObserver((list) => {
    const taps = list.getEntries().filter((entry) => Reflect.get(entry, "interactionId") > 0);
    waits.push(...taps.map((entry) => entry.duration));
  }).observe(options);
  const markTap = (/** @type {Event} */ { timeStamp }) =>
    performance.mark("tap", { startTime: timeStamp });
  addEventListener("pointerup", markTap, true);

  const app = document.querySelector("pop-star")?.shadowRoot?.querySelector(".app");
  if (!app) throw new Error("the game has not started");
  new MutationObserver(() => app.hasAttribute("data-moving") || performance.mark("rest")).observe(
    app,
    { attributeFilter: ["data-moving"] },
  );
}

/** @param {Page} page */
async function takeWait(page) {
  const waits = await page.evaluate(() => Reflect.get(window, "waits").splice(0));
  return Math.max(LEAST_EVENT_MS, ...waits);
}

/**
 * Deals the board and selects its large group.
 * @param {Page} page
 */
async function select(page) {
  await page.evaluate((board) => document.querySelector("pop-star")?.newGame({ board }), BOARD);
  await page.locator(".app:not([data-moving])").waitFor();
  const box = /** @type {DOMRect} */ (await page.locator("[part=board]").boundingBox());
  const tap = () =>
    page.touchscreen.tap(box.x + TAPPED.across * box.width, box.y + TAPPED.down * box.height);
  await tap();
  await pause(SELECTION_MS);
  const pop = async () => {
    await tap();
    // A plain pause: polling the page would take processor time from what is being measured.
    await pause(POP_MS);
  };
  return { pop, wait: await takeWait(page) };
}

/**
 * What all of the browser's processes spend on `work`, in milliseconds.
 * @param {Browser} browser
 * @param {() => Promise<void>} work
 */
async function processorTimeOf(browser, work) {
  const session = await browser.newBrowserCDPSession();
  const read = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo;
  const before = new Map((await read()).map(({ id, cpuTime }) => [id, cpuTime]));
  await work();
  const spent = (await read()).map(({ id, cpuTime }) => cpuTime - (before.get(id) ?? 0));
  await session.detach();
  return 1000 * spent.reduce((sum, seconds) => sum + seconds);
}

/**
 * The page is fresh, so its first pop, with nothing compiled or cached yet, counts too.
 * @param {Browser} browser
 * @param {string} url
 * @param {number} slowdown
 * @returns {Promise<Samples>}
 */
export async function visit(browser, url, slowdown) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    serviceWorkers: "block",
  });
  await page.goto(url);
  await page.evaluate(() => document.querySelector("pop-star")?.ready);
  await page.evaluate(instrument, LEAST_EVENT_MS);
  const devtools = await page.context().newCDPSession(page);

  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const slowPop = async () => {
    const { pop, wait } = await select(page);
    const frames = smoothness(await trace(browser, page, pop), ["tap", "rest"], WITH_THE_PAGE);
    return { ...frames, selectionToPaint: wait, tapToPaint: await takeWait(page) };
  };
  const pops = [await slowPop(), await slowPop()];

  // The slowdown works by keeping a core busy, which would drown the game's own use of it.
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const processorTime = await processorTimeOf(browser, (await select(page)).pop);
  const atRest = await framesAtRest(browser, page);
  const pan = await panMap(browser, page, slowdown);
  await page.close();
  return {
    framesASecond: pops.map((pop) => pop.framesASecond),
    longestGap: pops.map((pop) => pop.longestGap),
    firstPopToPaint: [pops[0].tapToPaint],
    laterPopToPaint: [pops[1].tapToPaint],
    firstTapToPaint: [pops[0].selectionToPaint],
    processorTime: [processorTime],
    framesAtRest: [atRest],
    ...pan,
  };
}
