import { aside, CHART, holdSolver, IDEA, numbersIn, PURPOSE, spoken, test } from "./modes.ts";
import { expect, groupsOf } from "./player.ts";

test("a hint asks first, gives its idea, and then lights one group", async ({ player, page }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await player.open({ seed: "night" });
  const { board } = await player.pop();
  const plain = await player.picture();
  expect(loaded.filter((url) => /coach|client/.test(url))).toEqual([]);
  expect(page.workers()).toEqual([]);

  await player.press("Hint", "Show a hint anyway");
  await expect(aside(player)).toContainText(IDEA);
  await expect(spoken(player)).toContainText(IDEA);
  await page.mouse.move(0, 0);
  const idea = await player.picture();
  expect(idea).not.toEqual(plain);

  await player.press("Hint");
  await expect(aside(player)).toContainText(PURPOSE);
  const cell = numbersIn(
    await player.element.getByRole("grid").getAttribute("aria-activedescendant"),
  );
  expect(page.workers()).toHaveLength(1);
  const group = groupsOf(board).find((cells) => cells.some((it) => `${it}` === `${cell}`));
  await expect(spoken(player)).toContainText(`group of ${group.length}, column ${cell[0] + 1},`);
  // The other stars are dimmed, so the group is all that keeps its colours for certain.
  await page.mouse.move(0, 0);
  const lit = await player.picture();
  expect([plain, idea]).not.toContainEqual(lit);
  for (const [column, row] of group) expect(lit[9 - row][column]).toBe(board[9 - row][column]);
});

test("a hint that a move has overtaken stops thinking, and gives a program nothing", async ({
  player,
  page,
}) => {
  await holdSolver(page);
  await player.open({ seed: "night" });
  const pending = await player.element.evaluateHandle((game) => ({ hint: game.hint() }));
  await expect(aside(player)).toContainText("Thinking…");
  await player.pop();
  await expect(aside(player)).not.toContainText("Thinking…");
  expect(await pending.evaluate(({ hint }) => hint)).toBeUndefined();
});

test("without the coach, the review says so, and works once it can be loaded", async ({
  player,
  page,
  errors,
}) => {
  await page.route("**/coach_bg*.wasm", (route) => route.abort());
  await player.open({ board: "1122" });
  await player.playBoard();
  await player.press("Review");
  await expect(player.element.getByRole("alert")).toContainText("the coach could not be loaded");
  await expect(player.dialog).toContainText("Board finished");

  await page.unrouteAll();
  await player.press("Review", CHART);
  await expect(player.dialog).toContainText("You 2,040 · Coach's best 2,040");
  for (const error of errors.splice(0)) expect(error).toContain("Failed to load resource");
});
