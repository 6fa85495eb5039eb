import {
  dealOf,
  expectSolved,
  figure,
  holdSolver,
  offeredText,
  parOf,
  playOn,
  spoken,
  test,
} from "./modes.ts";
import { engine, expect, Player, smallest } from "./player.ts";

const DAY_MS = 86_400_000;

const dailyOf = (player: Player) => player.element.evaluate((game) => game.daily);

/** Returns a way to put the player at a moment, in a time zone. */
async function timeMachine({ page }: Player) {
  const device = await page.context().newCDPSession(page);
  return async (moment: string | number, timezoneId: string) => {
    await device.send("Emulation.setTimezoneOverride", { timezoneId });
    await page.clock.setFixedTime(moment);
  };
}

async function finish(player: Player) {
  const state = await player.rush();
  await expect(player.dialog).toContainText("Board finished");
  return state;
}

test("the day's board is played for stars, shared without a spoiler, then practised", async ({
  player,
  page,
}) => {
  const date = "2031-05-14";
  const travel = await timeMachine(player);
  // Still the 13th in Greenwich.
  await travel("2031-05-14T07:00+08:00", "Asia/Taipei");
  const release = await holdSolver(page);
  await player.open();
  await player.press("Menu", "Daily", "Today's board");
  const board = dealOf({ date });
  expect(await player.state()).toMatchObject({ mode: "daily", date, board });
  await player.rest();
  const { score } = await player.playBoard();
  await expect(player.dialog).toContainText("To the next board 17h 0m");

  const share = await player.button("Share result").elementHandle();
  release();
  const par = await parOf(board);
  const log = new engine.DailyLog();
  log.note(playOn(new engine.Game({ date })), date, 480);
  log.setPar(date, par);
  const [result] = log.results;
  await expectSolved.poll(() => dailyOf(player)).toEqual({ results: [result], streak: 1 });
  await expect(player.dialog).not.toContainText("Par");
  await expect(spoken(player)).toContainText(`${figure(score)} · ${result.stars} of 3 stars`);

  const marks = [Math.ceil((par * 35) / 100), Math.ceil(par / 2)];
  const gap = figure(marks[result.stars - 1] - score);
  await expect(player.dialog).toContainText(`${gap} more for the next star`);

  // The arrival of par has not replaced the button under the player's finger.
  await share.click();
  expect((await offeredText(player)).split("\n")).toEqual([
    "PopStar Daily #1960",
    `${"⭐".repeat(result.stars)} ${figure(score)}`,
    expect.stringMatching(/^[🟥🟧🟨🟩🟦🟪⬜]{10}$/u),
    `${page.url().replace(/\?.*/, "")}?mode=daily`,
  ]);

  await expect(player.dialog).toContainText("Playing this board again is practice.");
  await player.press("Play again");
  await expect(player.element.locator(".heading")).toHaveText("Practice · May 14");
  expect(await player.state()).toMatchObject({ board, assisted: true });
  const { moves } = await engine.solve({ board: board.join("\n"), work: 100_000 });
  const practice = await player.rush(Infinity, () => [moves.shift()]);
  expect(practice.score).toBeGreaterThan(score);
  await expect(player.dialog).toContainText(`This day's result: ${figure(score)}`);
  expect((await dailyOf(player)).results).toEqual([result]);
});

test("an assisted attempt does not count, and the next one can earn three stars", async ({
  player,
}) => {
  await (await timeMachine(player))("2031-05-14T12:00Z", "UTC");
  await player.open({ mode: "daily" });
  const { board } = await player.state();
  const marks = player.element.locator(".day-marks");
  await expectSolved(marks).toContainText(figure(Math.ceil((await parOf(board)) / 2)));
  await player.pop();
  await player.press("Menu");
  await expect(player.button("Resume")).toBeVisible();
  await expect(player.button(/New game|Play again/)).toBeHidden();
  await player.press("Resume", "Hint");
  await expect(player.dialog).toContainText("this try earns no stars");
  await player.press("Keep playing");
  expect(await player.state()).toMatchObject({ moves: 1, assisted: false });
  await player.press("Undo", "Undo anyway");
  expect(await player.state()).toMatchObject({ moves: 0, assisted: true });
  await finish(player);
  await expect(player.dialog).toContainText("An assisted attempt does not count.");
  expect(await dailyOf(player)).toEqual({ results: [], streak: 0 });

  await player.press("Play again");
  const { moves } = await engine.solve({ board: board.join("\n"), work: 100_000 });
  await player.rush(Infinity, () => [moves.shift()]);
  await expect(player.dialog.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
});

test("the calendar plays past days, which earn stars but no streak", async ({ player, page }) => {
  await (await timeMachine(player))("2032-03-01T12:00Z", "UTC");
  await holdSolver(page);
  await player.open();
  await player.press("Menu", "Daily");
  await expect(player.button("March 2, 2032")).toBeDisabled();
  await expect(player.button("Later month")).toBeDisabled();
  await player.press("Earlier month");
  await expect(spoken(player)).toHaveText("February 2032");
  await player.press("February 29, 2032");
  expect((await player.state()).board).toEqual(dealOf({ date: "2032-02-29" }));
  await player.rush(Infinity, smallest);
  await player.press("Classic");
  expect((await player.state()).mode).toBe("classic");

  // The page is closed before par is known, so the calendar has to work it out.
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await player.reload();
  expect((await dailyOf(player)).results[0].par).toBeUndefined();
  await player.press("Menu", "Daily");
  await expectSolved.poll(async () => (await dailyOf(player)).results[0].stars).toBeDefined();
  const [{ stars }] = (await dailyOf(player)).results;
  await player.press("Earlier month");
  await expect(player.button(`February 29, 2032, ${stars} of 3 stars`)).toBeVisible();
  await expect(player.dialog).toContainText("Streak: 0 days");
});

const CHANGES = {
  midnight: [
    ["2031-05-14T23:58+02:00", "Europe/Berlin", "2031-05-14"],
    ["2031-05-15T00:03+02:00", "Europe/Berlin", "2031-05-15"],
  ],
  "a night on which daylight saving skips midnight": [
    ["2024-09-07T23:58-04:00", "America/Santiago", "2024-09-07"],
    ["2024-09-08T01:03-03:00", "America/Santiago", "2024-09-08"],
  ],
  "a flight west, into yesterday": [
    ["2031-05-15T08:00+09:00", "Asia/Tokyo", "2031-05-15"],
    ["2031-05-14T21:00-10:00", "Pacific/Honolulu", "2031-05-14"],
  ],
  "a flight east that skips a date": [
    ["2031-05-14T22:00-07:00", "America/Los_Angeles", "2031-05-14"],
    ["2031-05-16T06:00+12:00", "Pacific/Auckland", "2031-05-16"],
  ],
};

for (const [name, [before, after]] of Object.entries(CHANGES)) {
  test(`the game in progress and the streak survive ${name}`, async ({ player, page }) => {
    const travel = await timeMachine(player);
    await holdSolver(page);
    await travel(Date.parse(before[0]) - DAY_MS, before[1]);
    await player.open({ mode: "daily" });
    await finish(player);
    await travel(before[0], before[1]);
    await player.reload();
    const begun = await player.pop();
    expect(begun.date).toBe(before[2]);

    await travel(after[0], after[1]);
    await player.reload();
    expect(await player.state()).toEqual(begun);
    await finish(player);
    await player.press("Menu", "Daily", "Today's board");
    expect(await player.state()).toMatchObject({ date: after[2], moves: 0 });
    await finish(player);
    // Going west leads back to the first day that was played.
    expect((await dailyOf(player)).streak).toBe(after[2] < before[2] ? 2 : 3);

    await page.clock.setFixedTime(Date.parse(after[0]) + 3 * DAY_MS);
    expect((await dailyOf(player)).streak).toBe(0);
  });
}

test("a past day that is shared before its par is known has its stars, and links to that day", async ({
  player,
  page,
}) => {
  await (await timeMachine(player))("2031-05-14T12:00Z", "UTC");
  const release = await holdSolver(page);
  await player.open({ mode: "daily", date: "2031-05-02" });
  const { score } = await finish(player);
  await expect(player.dialog.locator(".near")).toHaveText("Counting your stars…");
  await player.press("Share result");
  await expect(player.button("Share result")).toBeHidden();
  await expect(player.dialog).toContainText("Counting your stars");
  release();
  const [, rating, , link] = (await offeredText(player)).split("\n");
  const [{ stars }] = (await dailyOf(player)).results;
  expect(rating).toBe(`${"⭐".repeat(stars)} ${figure(score)}`);

  const tab = new Player(await page.context().newPage());
  await holdSolver(tab.page);
  await tab.page.goto(link);
  await expect(tab.dialog.getByRole("img", { name: `${stars} of 3 stars` })).toBeVisible();
  expect([(await tab.state()).date, tab.page.workers()]).toEqual(["2031-05-02", []]);
  await tab.press("Today's board");
  expect((await tab.state()).date).toBe("2031-05-14");
});

test("an ending stops counting stars when the coach fails, and a share counts them", async ({
  player,
  page,
  errors,
}) => {
  await page.route("**/coach_bg*.wasm", (route) => route.abort());
  // Whether a browser still lets the text be copied depends on how long par took.
  await page.addInitScript(() => {
    navigator.share = async () => {};
  });
  await player.open({ mode: "daily", date: "2026-01-05" });
  await finish(player);
  await expect(player.element.getByRole("alert")).toContainText("the coach could not be loaded");
  await expect(player.dialog.getByRole("img", { name: "1 of 3 stars" })).toBeVisible();
  await expect(player.dialog).not.toContainText("Counting your stars");

  await page.unrouteAll();
  await player.press("Share result");
  await expectSolved(player.dialog).toContainText("more for the next star");
  for (const error of errors.splice(0)) expect(error).toContain("Failed to load resource");
});

test("a tab that stays open overnight leads to today's board", async ({ player, page }) => {
  const travel = await timeMachine(player);
  const comeBack = async (moment) => {
    await travel(moment, "UTC");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  };
  await holdSolver(page);
  await travel("2031-05-14T23:00Z", "UTC");
  await player.open({ mode: "daily" });
  await finish(player);
  await comeBack("2031-05-15T08:00Z");
  expect(await player.state()).toMatchObject({ date: "2031-05-15", moves: 0, assisted: false });

  const begun = await player.rush(2);
  await comeBack("2031-05-16T08:00Z");
  expect(await player.state()).toEqual(begun);
  await expect(player.element.getByRole("alert")).toContainText("another day's board");
  await player.press("Today's board");
  expect((await player.state()).date).toBe("2031-05-16");
  await player.press("Menu", /^Daily · May 15/);
  expect(await player.state()).toEqual(begun);
});

test("an ending that is in use at midnight stays, and gains the way to today", async ({
  player,
  page,
}) => {
  const travel = await timeMachine(player);
  await holdSolver(page);
  await travel("2031-05-14T23:30Z", "UTC");
  await player.open({ mode: "daily" });
  const finished = await finish(player);
  await travel("2031-05-15T00:30Z", "UTC");
  await player.dialog.locator(".total").click();
  await expect(player.dialog.locator(".primary")).toHaveText("Today's board");
  await expect(player.button("Share result")).toBeVisible();
  expect(await player.state()).toEqual(finished);
});

test("the shared address leads to the daily, where a reload stays in the game that was chosen", async ({
  player,
  page,
}) => {
  await holdSolver(page);
  await player.open({ mode: "daily" });
  await player.press("Menu", "Classic");
  await player.reload();
  expect((await player.state()).mode).toBe("classic");
  await page.goto("about:blank");
  await player.open({ mode: "daily" });
  expect((await player.state()).mode).toBe("daily");
});
