// A busy browser delivers a press late. It is judged by its own time stamp.
import { holdSolver, SMALL_BOARD } from "./modes.ts";
import { expect, groupsOf, type Player, test } from "./player.ts";

/** A click that was made at `time`, by `Date.now()`. */
async function clickAsOf({ page }: Player, [x, y]: number[], time: number) {
  const browser = await page.context().newCDPSession(page);
  const click = { x, y, button: "left", clickCount: 1, timestamp: time / 1000 };
  for (const type of ["mousePressed", "mouseReleased"]) {
    await browser.send("Input.dispatchMouseEvent", { type, ...click });
  }
}

test.beforeEach(({ page }) => holdSolver(page));

test("a double click that was made while a level rained in pops nothing on it", async ({
  player,
}) => {
  await player.open({ seed: "night" });
  const rain = await player.element.evaluateHandle((game) => ({
    began: new Promise((resolve) =>
      game.addEventListener("change", () => game.state.level === 2 && resolve(Date.now())),
    ),
  }));
  await player.rush();
  const rainBegan = await rain.evaluate(({ began }) => began);
  await player.rest();
  const point = await player.pointOf(groupsOf((await player.state()).board)[0][0]);
  for (const gap of [400, 550]) await clickAsOf(player, point, rainBegan + gap);
  expect(await player.state()).toMatchObject({ level: 2, moves: 0 });
  await clickAsOf(player, point, Date.now());
  expect((await player.state()).moves).toBe(1);
});

test("a click from before an ending was shown presses none of its buttons", async ({ player }) => {
  await player.open({ board: SMALL_BOARD });
  const before = Date.now();
  await player.rush();
  await player.button("Play again").click({ trial: true });
  const { x, y } = await player.button("Play again").boundingBox();
  await clickAsOf(player, [x + 20, y + 20], before);
  expect((await player.state()).status).toBe("over");
  await player.press("Play again");
  expect((await player.state()).moves).toBe(0);
});
