// Counts frames in the browser's own trace.
import { setTimeout as pause } from "node:timers/promises";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ name: string, ph: string, ts: number, pid: number, id2?: { local: string }, args: any }} TraceEvent */

const CATEGORIES = ["blink.user_timing", "disabled-by-default-devtools.timeline.frame"];
const REST_MS = 400;

/**
 * @param {Browser} browser
 * @param {Page} page
 * @param {() => Promise<void>} work
 * @returns {Promise<TraceEvent[]>}
 */
export async function trace(browser, page, work) {
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  return JSON.parse(String(await browser.stopTracing())).traceEvents;
}

/**
 * When frames reached the screen, in milliseconds.
 * @param {TraceEvent[]} events
 * @param {number} pid
 * @param {string[]} counted the states of the frames that count
 */
function presentations(events, pid, counted) {
  const reports = events.filter((it) => it.name === "PipelineReporter" && it.pid === pid);
  const states = new Map();
  const times = new Set();
  for (const { ph, ts, id2, args } of reports.sort((a, b) => a.ts - b.ts)) {
    if (ph === "b") states.set(id2?.local, args.frame_reporter.state);
    else if (counted.includes(states.get(id2?.local))) times.add(ts / 1000);
  }
  return [...times];
}

/**
 * The frames between two marks. The wait for the first is no gap, but it does count towards the rate.
 * @param {TraceEvent[]} events
 * @param {[string, string]} marks
 * @param {string[]} counted the states of the frames that count
 */
export function smoothness(events, marks, counted) {
  const [first, last] = marks.map((name) => events.find((it) => it.name === name));
  if (!first || !last) throw new Error(`the trace ended before "${marks.join('" and "')}"`);
  const [start, end] = [first.ts / 1000, last.ts / 1000];
  const all = presentations(events, first.pid, counted);
  const times = all.filter((time) => time > start && time <= end);
  return {
    framesASecond: (1000 * times.length) / (end - start),
    longestGap: Math.max(...times.slice(1).map((time, place) => time - times[place])),
  };
}

/**
 * @param {Browser} browser
 * @param {Page} page
 */
export async function framesAtRest(browser, page) {
  const events = await trace(browser, page, () => pause(REST_MS));
  return events.filter((event) => event.name === "BeginMainThreadFrame").length;
}
