import {
  aside,
  CHART,
  dealOf,
  figure,
  holdSolver,
  IDEA,
  numbersIn,
  PURPOSE,
  spoken,
  test,
} from "./modes.ts";
import { expect, groupsOf, type Player } from "./player.ts";

/** Asks for a hint as a program does. */
async function askForHint(player: Player) {
  const { cells, total } = await player.call("hint");
  return { total, cell: cells[0] };
}

test("a hint gives its idea, then lights one group, and marks the run as assisted", async ({
  player,
  page,
}) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await player.open({ seed: "night" });
  const { board, score } = await player.pop();
  const plain = await player.picture();
  expect(loaded.filter((url) => /coach|client/.test(url))).toEqual([]);
  expect(page.workers()).toEqual([]);

  await player.press("Hint");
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
  const { remaining, total } = await player.call("hint");
  expect(total).toBe(score + remaining);

  await player.reload();
  expect(await player.state()).toMatchObject({ assisted: true, board });
});

test("following hints to the end never lowers the promise, and keeps it", async ({ player }) => {
  const board = dealOf({ seed: "promise", width: 8, height: 7, colours: 4 });
  await player.open({ board: board.join("/") });
  let promised = 0;
  while ((await player.state()).status === "playing") {
    const { total, cell } = await askForHint(player);
    expect(total).toBeGreaterThanOrEqual(promised);
    promised = total;
    await player.pop(() => [cell]);
  }
  expect((await player.state()).score).toBe(promised);
});

test("a promise outlasts an undo, and a later search that has no time at all", async ({
  player,
  page,
}) => {
  await player.open({ seed: "night" });
  const first = await askForHint(player);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.question) request.question.budget = { work: 1 };
      postMessage.call(this, request);
    };
  });
  await player.pop(() => [first.cell]);
  expect((await askForHint(player)).total).toBeGreaterThanOrEqual(first.total);
  await player.press("Undo");
  expect((await askForHint(player)).total).toBeGreaterThanOrEqual(first.total);
});

test("the answer for a position that has changed is dropped", async ({ player, page }) => {
  const release = await holdSolver(page);
  await player.open({ seed: "night" });
  await player.press("Hint");
  await expect(aside(player)).toContainText("Thinking…");
  const pending = await player.element.evaluateHandle((game) => ({ hint: game.hint() }));
  await player.pop();
  await expect(aside(player)).not.toContainText("Thinking…");
  release();
  expect(await pending.evaluate(({ hint }) => hint)).toBeUndefined();
  await expect(aside(player).locator("span")).toBeEmpty();
  expect((await player.state()).assisted).toBe(false);

  // Again with the worker at work on the question.
  const { cell } = await askForHint(player);
  const late = await player.element.evaluate(async (game, cell) => {
    const hint = game.hint();
    await new Promise((resolve) => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request) {
        resolve(postMessage.call(this, request));
      };
    });
    game.tap(...cell);
    game.tap(...cell);
    return hint;
  }, cell);
  expect(late).toBeUndefined();
  await expect(aside(player).locator("span")).toBeEmpty();
});

test("the next level does not wait for the coach, and shows no par", async ({ player, page }) => {
  await holdSolver(page);
  await player.open({ seed: "night" });
  const { score } = await player.rush();
  await expect.poll(async () => (await player.state()).level).toBe(2);
  await player.rest();
  await player.pop();
  await expect(aside(player)).toHaveText(`Last board ${figure(score)}Review`);
  expect(await player.state()).toMatchObject({ assisted: false, level: 2, moves: 1 });
});

test("without the coach, the ending and the review say so and wait for nothing", async ({
  player,
  page,
  errors,
}) => {
  await page.route("**/coach_bg*.wasm", (route) => route.abort());
  await player.open({ board: "1122" });
  await player.playBoard();
  await expect(player.element.getByRole("alert")).toContainText("the coach could not be loaded");
  await expect(player.dialog).toContainText("Board finished");
  await expect(player.dialog).not.toContainText("Par");
  await Promise.all([page.waitForEvent("requestfailed"), player.press("Review")]);
  await expect(player.dialog).toContainText("Board finished");

  await page.unrouteAll();
  await player.press("Review", CHART);
  await expect(player.dialog).toContainText("You 2,040 · Coach's best 2,040");
  for (const error of errors.splice(0)) expect(error).toContain("Failed to load resource");
});
