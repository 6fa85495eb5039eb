import { journeyExport } from "../../scripts/lib/journey-export.mjs";
import { aside, figure, playOn, pressByKeys, spoken, test, watchToTheEnd } from "./modes.ts";
import { engine, expect, groupsOf, type Player, smallest } from "./player.ts";

/** Popping the smallest group each time earns a hammer at move 18, then a brush and a shuffle. */
const SEED = "items-308";

/** Plays to the start of level 2, and returns the engine's copy of the run. */
async function earnOneOfEach(player: Player) {
  await player.open({ seed: SEED });
  await player.rush(Infinity, smallest);
  await expect.poll(async () => (await player.state()).level).toBe(2);
  await player.rest();
  const twin = engine.Game.restore(await player.call("save"));
  expect(twin.state.items).toEqual({ hammer: 1, brush: 1, shuffle: 1 });
  return twin;
}

/** A colour that the star at the bottom left does not have. */
function otherColour({ board }): [number, string] {
  return board.at(-1)[0] === "3" ? [2, "green"] : [3, "blue"];
}

test("a big pop shows the item that it would earn, and earns it", async ({ player }) => {
  await player.open({ seed: SEED });
  await player.rush(17, smallest);
  await player.rest();
  await expect(player.button(/ held$/)).toHaveCount(0);
  await player.tap(smallest(groupsOf((await player.state()).board))[0]);
  await expect(player.element.locator(".would-earn")).toHaveText("+ Hammer");
  await player.page.keyboard.press("Escape");
  await player.pop(smallest);
  await expect(player.button("Hammer, 1 held")).toBeVisible();
  await expect(player.element.locator(".item-note")).toHaveText("A hammer removes one star");
  await expect(spoken(player)).toContainText("Hammer earned!");
  await expect(spoken(player)).toContainText("removes one star. Score");
  await player.press("Brush, 0 held");
  await expect(spoken(player)).toHaveText("Pop 14 stars at once for a brush");
});

test.describe("by finger", () => {
  test.use({ hasTouch: true });

  test("items are taken, put back and used", async ({ player }) => {
    const twin = await earnOneOfEach(player);
    const expectSameGame = async () => {
      await player.rest();
      expect(await player.state()).toEqual(twin.state);
    };
    // Put back, it is not spent.
    await player.button("Hammer, 1 held").tap();
    await player.pause();
    await player.button("Hammer, 1 held").tap();
    await player.pause();
    await expect(player.button("Hammer, 1 held")).toHaveAttribute("aria-pressed", "false");
    await player.button("Hammer, 1 held").tap();
    await player.tap([4, 3]);
    twin.hammer(4, 3);
    await expectSameGame();

    const [colour, name] = otherColour(twin.state);
    await player.button("Brush, 1 held").tap();
    await player.button(name).tap();
    await player.tap([0, 0]);
    twin.brush(0, 0, colour);
    await expectSameGame();

    await player.button("Shuffle, 1 held").tap();
    twin.shuffle();
    await expectSameGame();
    expect(await player.picture()).toEqual(twin.state.board);
    await expect(player.button(/, 0 held$/)).toHaveCount(3);
  });
});

test("items are used by keyboard", async ({ player, page }) => {
  const twin = await earnOneOfEach(player);
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys("1");
  await expect(spoken(player)).toHaveText("Pick a star to remove");
  await keys("Escape", "1", "ArrowRight", "ArrowUp", "Enter");
  twin.hammer(1, 1);
  await expect(spoken(player)).toContainText("Hammer used.");

  const [colour, name] = otherColour(twin.state);
  await keys("2");
  await pressByKeys(player, name);
  await expect(player.element.getByRole("grid")).toBeFocused();
  await keys("ArrowLeft", "ArrowDown", "Enter", "3");
  twin.brush(0, 0, colour);
  twin.shuffle();
  expect(await player.state()).toEqual(twin.state);
});

test("a link carries the items held, and the moves made with them", async ({ player, page }) => {
  await page.clock.install();
  const rival = playOn(new engine.Game({ seed: SEED }), Infinity, smallest);
  rival.nextLevel();
  rival.hammer(4, 3);
  rival.shuffle();
  const { board, boardScore } = playOn(rival, 2).state;
  await page.goto(`site/#${rival.link()}`);
  await expect(player.element.getByText(`To beat ${figure(boardScore)}`)).toBeVisible();
  await expect(player.button(/, 1 held$/)).toHaveCount(3);
  await player.press("Shuffle, 1 held");
  await player.rush();
  await player.press("Watch their game", "Step forward");
  expect((await player.state()).starsLeft).toBeLessThan(100);
  await player.press("Watch");
  await watchToTheEnd(player);
  expect(await player.state()).toMatchObject({ board, score: boardScore });
  await expect(player.element.getByText("No more moves", { exact: true })).toBeVisible();
});

/** With the largest group each time, this run loses level 3 by 25, with a hammer and ten stars left. */
async function loseNarrowly(player: Player) {
  await player.open({ seed: "r30" });
  for (const level of [2, 3]) {
    await player.rush();
    await expect.poll(async () => (await player.state()).level).toBe(level);
  }
  return player.rush();
}

test("a last chance is offered, and rescues the run", async ({ player }) => {
  const lost = await loseNarrowly(player);
  await expect(player.dialog).toContainText("25 short. Use your hammer?");
  await player.press("Use hammer");
  await expect(aside(player)).toContainText("Try it on the marked star");
  // The other stars are dimmed until the hammer is put back.
  await player.press(/^Hammer/);
  expect(await player.picture()).toEqual(lost.board);
  await player.pause();
  await player.press(/^Hammer/);
  await player.tap([0, 0]);
  await player.rush();
  await expect.poll(() => player.state()).toMatchObject({ level: 4, assisted: false });
});

test("a last chance that is turned down gives way to the run's figures", async ({ player }) => {
  await loseNarrowly(player);
  await player.press("No thanks");
  const run = /25 short of passing level 3 · Levels passed 2 · Best board [\d,]+ · Biggest pop \d+/;
  await expect(spoken(player)).toContainText(run);
  await player.press("Retry level", "Yes");
  expect(await player.state()).toMatchObject({ level: 3, moves: 0 });
});

test("one-tap popping is offered clear of the board, and seven tools fit a small phone", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 600 });
  // The Journey is offered first, to those who have not begun it.
  await player.open();
  await player.call("importData", journeyExport(1));
  await earnOneOfEach(player);
  const offer = await player.element.locator(".notice").boundingBox();
  expect(offer.y + offer.height).toBeLessThanOrEqual((await player.board.boundingBox()).y);
  await player.press("Yes");
  await player.tap(groupsOf((await player.state()).board)[0][0]);
  expect((await player.state()).moves).toBe(1);
  expect((await player.button("Review").boundingBox()).height).toBeGreaterThanOrEqual(44);

  await player.call("openLink", await player.call("link"));
  await player.rush();
  await player.press("Watch their game", "Practise");
  for (const name of ["Back", "Shuffle, 1 held"]) {
    await expect(player.button(name)).toBeInViewport({ ratio: 1 });
  }
});

test("what the page does not allow has no button and no key", async ({ player, page }) => {
  await player.open({ seed: "r30", controls: "sound" });
  await player.pop();
  const state = await player.state();
  for (const key of ["u", "h", "1", "Escape"]) await page.keyboard.press(key);
  expect(await player.state()).toEqual(state);
  await expect(player.element.getByRole("button")).toHaveCount(1);
});
