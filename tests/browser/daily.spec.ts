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
import { engine, expect, type Player } from "./player.ts";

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
});

test("the calendar plays past days, and shows their stars", async ({ player }) => {
  await (await timeMachine(player))("2032-03-01T12:00Z", "UTC");
  await player.open();
  await player.press("Menu", "Daily");
  await expect(player.button("March 2, 2032")).toBeDisabled();
  await expect(player.button("Later month")).toBeDisabled();
  await player.press("Earlier month");
  await expect(spoken(player)).toHaveText("February 2032");
  await player.press("February 29, 2032");
  expect((await player.state()).board).toEqual(dealOf({ date: "2032-02-29" }));
  await finish(player);
  await player.press("Menu", "Daily");
  await expectSolved.poll(async () => (await dailyOf(player)).results[0].stars).toBeDefined();
  const [{ stars }] = (await dailyOf(player)).results;
  await player.press("Earlier month");
  await expect(player.button(`February 29, 2032, ${stars} of 3 stars`)).toBeVisible();
  await expect(player.dialog).toContainText("Streak: 0 days");
});

test("the day is the browser's own, also after a flight east that skips a date", async ({
  player,
  page,
}) => {
  const travel = await timeMachine(player);
  await holdSolver(page);
  await travel("2031-05-14T22:00-07:00", "America/Los_Angeles");
  await player.open({ mode: "daily" });
  expect((await finish(player)).date).toBe("2031-05-14");
  await travel("2031-05-16T06:00+12:00", "Pacific/Auckland");
  await player.reload();
  expect((await finish(player)).date).toBe("2031-05-16");
  expect((await dailyOf(player)).streak).toBe(2);
});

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
  expect(new URL(link).search).toBe("?mode=daily&date=2031-05-02");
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
  await travel("2031-05-15T23:00Z", "UTC");
  await player.open({ mode: "daily" });
  const begun = await player.rush(2);
  await comeBack("2031-05-16T08:00Z");
  await expect(player.element.getByRole("alert")).toContainText("another day's board");
  await player.press("Today's board");
  expect((await player.state()).date).toBe("2031-05-16");
  await player.press("Menu", "Daily", /^May 15/);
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

test("a reload stays in the game that was chosen, and a fresh visit obeys the address", async ({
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
