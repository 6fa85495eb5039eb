// Lessons and See ahead, by real clicks. Their figures are held to the rules in the native tests.
import { aside, CHART, figure, playOn, test, watchToTheEnd } from "./modes.ts";
import { engine, expect } from "./player.ts";

test("a lesson is missed, solved and watched, and leaves the game alone", async ({
  player,
  page,
}) => {
  const caption = player.element.locator(".preview");
  const sentence = "first, and your 8 reds become 9: 405 points, not 320.";
  const board = "1111111122155553434343434";
  await page.clock.install();
  await player.open({ board });
  const own = await player.rush();
  await player.press("Review");
  await expect(player.dialog).toContainText("You popped 4 purples at once, for 80 points.");
  await expect(player.dialog).toContainText(`Pop one other group ${sentence}`);

  await player.press("Try move 1");
  await expect(aside(player)).toContainText("Join the 9 lit reds. It takes 1 pop");
  await player.pop();
  await expect(caption).toHaveText("Not quite. Try again!");
  await player.press("Try again");
  await player.pop(() => [[8, 0]]);
  await expect(caption).toHaveText("They have joined. Pop them!");
  await player.pop();
  await expect(caption).toHaveText("You did it! 405 points");
  await player.rush();
  await player.rest();
  await expect(player.dialog).toBeHidden();

  await player.press("Try again", "Show me");
  await expect(aside(player)).toContainText(`Pop this group ${sentence}`);
  await watchToTheEnd(player);
  await expect(caption).toHaveText("85 points more!");
  await player.press("Done");
  await expect(player.button(CHART)).toBeVisible();
  expect(await player.state()).toEqual(own);
});

test("the chart has room for a score of six digits", async ({ player, page }) => {
  const board = Array(10).fill("1".repeat(16)).join("/");
  const { score } = playOn(new engine.Game({ board })).state;
  await player.open({ board });
  await player.rush();
  await player.press("Review", CHART);
  const label = page.locator(".chart > text");
  await expect(label).toHaveText(figure(score));
  expect(score).toBeGreaterThan(99_999);
  expect(await label.evaluate((text) => text.getBBox().x)).toBeGreaterThanOrEqual(0);
});

test("See ahead counts the colours and shows a join, outlasts a reload, and is not help", async ({
  player,
  page,
}) => {
  const counts = player.element.getByRole("list", { name: "Stars of each colour" });
  await player.open({ board: "111221113" });
  await player.press("Menu", "Settings");
  await page.getByLabel("See ahead").check();
  await player.reload();
  await expect(counts.getByRole("listitem")).toHaveText(["red 6", "green 2", "blue 1"]);
  await player.tap([3, 0]);
  await expect(page.locator(".foresight canvas")).toBeVisible();
  await expect(page.locator("[aria-live=polite]")).toHaveText("6 reds will join.");
  await player.tap([3, 0]);
  await expect(counts.getByRole("listitem")).toHaveText(["red 6", "blue 1"]);
  await expect(page.locator(".foresight canvas")).toBeHidden();
  expect(await player.state()).toMatchObject({ moves: 1, assisted: false });
});
