import {
  CHART,
  dealOf,
  expectSolved,
  figure,
  numbersIn,
  parOf,
  playOn,
  pressByKeys,
  SMALL_BOARD,
  spoken,
  tabTo,
  test,
  watchToTheEnd,
} from "./modes.ts";
import { engine, expect, groupsOf, smallest } from "./player.ts";

/** The most that a small board can yield, by trying every line. */
function bestFrom(game): number {
  const { status, score } = game.state;
  if (status !== "playing") return score;
  const scores = game.groups().map(([cell]) => {
    game.tap(...cell);
    game.tap(...cell);
    const best = bestFrom(game);
    game.undo();
    return best;
  });
  return Math.max(...scores);
}

/** The best score within reach before each move of a player who always pops the largest group. */
function reachableOnSmallBoard(): number[] {
  const game = new engine.Game({ board: SMALL_BOARD });
  const reachable = [bestFrom(game)];
  while (game.state.status === "playing") reachable.push(bestFrom(playOn(game, 1)));
  return reachable;
}

test("the chart and the costs equal those of an exhaustive search", async ({ player, page }) => {
  const reachable = reachableOnSmallBoard();
  const costs = reachable.slice(1).map((after, move) => reachable[move] - after);
  const costliest = [...costs.keys()]
    .filter((move) => costs[move] > 0)
    .sort((a, b) => costs[b] - costs[a])
    .slice(0, 3);
  expect(costliest.length).toBeGreaterThan(1);

  await player.open({ board: SMALL_BOARD });
  const { score } = await player.playBoard();
  await player.press("Review", CHART);
  const summary = `You ${figure(score)} · Coach's best ${figure(reachable[0])}`;
  await expect(player.dialog).toContainText(summary);
  await expect(spoken(player)).toHaveText(summary);
  await expect(player.dialog).not.toContainText(/optimal/i);
  await expect(player.button(/^Move \d/)).toHaveText(
    costliest.map((move) => `Move ${move + 1}: −${figure(costs[move])}`),
  );

  const path = await page.locator(".chart .line").getAttribute("d");
  const heights = path.split("L").map((point) => Number(point.split(" ")[1]));
  const shares = (values) =>
    values.map((value) => expect.closeTo((value - values[0]) / (values.at(-1) - values[0])));
  const drawn = heights.map((y) => (y - heights[0]) / (heights.at(-1) - heights[0]));
  expect(drawn).toEqual(shares(reachable));
  await expect(page.locator(".chart .dot")).toHaveText(costliest.map((move) => `${move + 1}`));

  const centres = await page
    .locator(".chart circle")
    .evaluateAll((dots) => dots.map((dot) => dot.cx.baseVal.value).sort((a, b) => a - b));
  for (const [place, x] of centres.slice(1).entries())
    expect(x - centres[place]).toBeGreaterThan(20);

  const [worst] = costliest;
  await page.locator(".chart .dot").first().click();
  const position = playOn(new engine.Game({ board: SMALL_BOARD }), worst).state.board;
  expect(await player.state()).toMatchObject({ board: position, rivalScore: reachable[worst] });
  await expect(spoken(player)).toContainText(/Next: \w+, group of .* Yours: \w+, group of/);
});

test("the solver's line can be watched, paused and stepped, by keyboard", async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open({ board: SMALL_BOARD });
  const own = await player.rush();
  await pressByKeys(player, "Review", CHART);
  const slider = player.dialog.getByRole("slider");
  await slider.waitFor();
  await expect(player.dialog.getByRole("heading", { name: "Review" })).toBeFocused();
  await tabTo(page, slider);
  await page.keyboard.press("ArrowRight");
  await expect(slider).toHaveAttribute("aria-valuetext", /^Move 2:/);
  await page.keyboard.press("Home");
  await pressByKeys(player, /^Show · Move 1:/);
  await expect(player.button("Watch")).toBeFocused();

  const moves = async () => (await player.state()).moves;
  await pressByKeys(player, "Step forward");
  expect(await moves()).toBe(1);
  await player.tap(groupsOf((await player.state()).board)[0][0]);
  expect((await player.state()).selection).toEqual([]);
  await player.press("Step back");
  expect(await moves()).toBe(0);

  await page.clock.pauseAt(Date.now() + 600_000);
  await pressByKeys(player, "Watch");
  await page.clock.fastForward(1500);
  await pressByKeys(player, "Pause");
  await page.clock.fastForward(10_000);
  expect(await moves()).toBe(1);
  await pressByKeys(player, "Watch");
  await watchToTheEnd(player);
  expect(await player.state()).toMatchObject({ status: "over", score: reachableOnSmallBoard()[0] });
  await expect(player.button("Watch")).toBeDisabled();
  await page.clock.resume();

  await page.keyboard.press("Escape");
  await expect(player.dialog).toContainText("Your costliest moves");
  await page.keyboard.press("Escape");
  await expect(player.button(CHART)).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(player.dialog).toContainText("Board finished");
  expect(await player.state()).toEqual(own);
});

test("a review shows progress and can be cancelled, and practice leaves the run alone", async ({
  player,
  page,
}) => {
  // Large enough to take many slices of work, and far cheaper to review than a classic board.
  const board = dealOf({ seed: "night", width: 10, height: 6 });
  await player.open({ board: board.join("/") });
  await player.rush(Infinity, smallest);
  await player.call("newGame", { mode: "classic" });
  const run = await player.rush(2);

  await player.press("Menu", "Records", "Review");
  await player.button(CHART).waitFor();
  // The worker hears no question until the progress bar is being watched.
  const held = await page.evaluateHandle(() => {
    const [{ postMessage }, requests] = [Worker.prototype, []];
    Worker.prototype.postMessage = function (request) {
      requests.push(() => postMessage.call(this, request));
    };
    return () => {
      Worker.prototype.postMessage = postMessage;
      for (const post of requests) post();
    };
  });
  await player.press(CHART);
  const progress = await player.dialog.getByRole("progressbar").elementHandle();
  await player.press("Cancel");
  const seen = await progress.evaluateHandle((bar) => {
    const values = [];
    new MutationObserver(() => values.push(bar.position)).observe(bar, { attributes: true });
    return values;
  });
  await player.press(CHART);
  await held.evaluate((release) => release());
  await expectSolved(player.dialog).toContainText("Your costliest moves");
  const values = await seen.jsonValue();
  expect(values.length).toBeGreaterThan(10);
  expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));
  expect(values.at(-1)).toBe(1);
  const [, best] = numbersIn(await player.dialog.getByText("Coach's best").first().innerText());
  expect(best).toBeGreaterThanOrEqual(await parOf(board));

  await player
    .button(/^Move \d/)
    .first()
    .click();
  await player.press("Practise");
  await player.press("Menu");
  await expect(player.button("Resume")).toBeVisible();
  await expect(player.button("Challenge a friend")).toBeHidden();
  await player.press("Resume");
  await player.pop();
  await player.rush();
  await expect(player.dialog).toContainText("Board finished");
  await player.press("Back");
  await expect(player.dialog).toContainText("Your costliest moves");
  await player.press("Back", "Close");
  expect(await player.state()).toEqual(run);
});
