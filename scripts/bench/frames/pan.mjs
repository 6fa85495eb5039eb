// A finger swipes along the star map, with every star lit.
import { setTimeout as pause } from "node:timers/promises";
import { journeyExport } from "../../lib/journey-export.mjs";
import { framesAtRest, smoothness, trace } from "./trace.mjs";

/** @typedef {Record<"panFramesASecond" | "panLongestGap" | "mapFramesAtRest", number[]>} PanSamples */

const SWIPES = 6;
/** A swipe's moves come a frame apart, as a finger's do. */
const SWIPE = { x: 195, from: 700, step: -20, moves: 26, everyMs: 1000 / 60 };
const SETTLE_MS = 1500;
/** The compositor scrolls, so a frame shows the pan whether or not the page had a part in it. */
const PRESENTED = ["STATE_PRESENTED_ALL", "STATE_PRESENTED_PARTIAL"];

/** @param {import("@playwright/test").CDPSession} devtools */
async function swipe(devtools) {
  const { x, from, step, moves, everyMs } = SWIPE;
  const start = performance.now();
  const sent = [];
  for (let move = 0; move <= moves; move++) {
    await pause(Math.max(0, start + move * everyMs - performance.now()));
    const touchPoints = move < moves ? [{ x, y: from + move * step }] : [];
    const type = move === 0 ? "touchStart" : move < moves ? "touchMove" : "touchEnd";
    // A finger does not wait for the page to answer.
    sent.push(devtools.send("Input.dispatchTouchEvent", { type, touchPoints }));
  }
  await Promise.all(sent);
}

/**
 * A build whose map cannot be panned gives no samples.
 * @param {import("@playwright/test").Browser} browser
 * @param {import("@playwright/test").Page} page
 * @param {number} slowdown
 * @returns {Promise<PanSamples>}
 */
export async function panMap(browser, page, slowdown) {
  const press = (/** @type {string} */ name) =>
    page.getByRole("button", { name, exact: true }).tap();
  const map = page.locator(".star-map");
  await press("Menu");
  await press("Journey");
  if (!(await map.evaluate((it) => it.scrollHeight > 2 * it.clientHeight))) {
    return { panFramesASecond: [], panLongestGap: [], mapFramesAtRest: [] };
  }
  await press("Back");
  await page.evaluate(
    (text) => document.querySelector("pop-star")?.importData(text),
    journeyExport(120),
  );
  await press("Journey");
  await pause(SETTLE_MS);
  const start = await map.evaluate((it) => it.scrollTop);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const events = await trace(browser, page, async () => {
    await page.evaluate(() => performance.mark("panning"));
    for (let count = 0; count < SWIPES; count++) await swipe(devtools);
    await page.evaluate(() => performance.mark("panned"));
    await pause(SETTLE_MS);
  });
  if ((await map.evaluate((it) => it.scrollTop)) === start) throw new Error("the map did not move");
  const { framesASecond, longestGap } = smoothness(events, ["panning", "panned"], PRESENTED);
  return {
    panFramesASecond: [framesASecond],
    panLongestGap: [longestGap],
    mapFramesAtRest: [await framesAtRest(browser, page)],
  };
}
