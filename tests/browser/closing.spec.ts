import { dailyOf, expect, recordsOf, test } from "./keeping.ts";
import { CHART, expectSolved } from "./modes.ts";
import { engine, groupsOf, smallest } from "./player.ts";

/** With the largest group each time, this run passes its first level with a bonus and an item. */
const SEED = "dawn 8";

/** The same run in the headless engine, after so many moves or at the start of level 2. */
function reference(moves = Infinity) {
  const game = new engine.Game({ seed: SEED });
  for (let move = 0; move < moves && game.state.status === "playing"; move++) {
    const [[cell]] = groupsOf(game.state.board);
    game.tap(...cell);
    game.tap(...cell);
  }
  if (game.state.status === "level-passed") game.nextLevel();
  return game;
}

function msUntilFirstFall() {
  const game = reference(1);
  const isFalling = (sprites) =>
    sprites.some(
      (y, at) => at % 8 === 1 && sprites[at + 5] >= 0 && Math.abs(y - Math.round(y)) > 0.2,
    );
  for (let ms = 0; ms < 2000; ms += 10) if (isFalling(game.tick(ms && 10).sprites)) return ms;
  throw new Error("the first move makes no star fall");
}

/** Opens the site on what is stored at this instant, so that no farewell of the page can help. */
async function reopen(player, newDevice) {
  const again = await newDevice(await player.page.context().storageState());
  await again.open();
  return again;
}

const card = (player) => player.element.locator(".card");
const PHASES = {
  selected: {
    moves: 2,
    async reach(player) {
      await player.rush(2);
      await player.page.clock.fastForward(5000);
      await player.tap(groupsOf((await player.state()).board)[0][0]);
      expect((await player.state()).selection).not.toEqual([]);
    },
  },
  popping: {
    moves: 1,
    async reach(player) {
      await player.rush(1);
      await player.page.clock.runFor(50);
    },
  },
  falling: {
    moves: 1,
    async reach(player) {
      await player.rush(1);
      await player.page.clock.runFor(msUntilFirstFall());
    },
  },
  sweep: {
    async reach(player) {
      await player.rush();
      while (await card(player).isHidden()) await player.page.clock.fastForward(200);
      await expect(card(player)).toContainText("Bonus");
    },
  },
  "level card": {
    async reach(player) {
      await PHASES.sweep.reach(player);
      // A stamp that has yet to be read would stay in its place.
      await card(player).evaluate((it) => Promise.all(it.getAnimations().map((it) => it.finished)));
      await player.tap([0, 0]);
      await player.page.clock.runFor(100);
      await expect(card(player)).toContainText("Level 2");
    },
  },
};

for (const [phase, { moves, reach }] of Object.entries(PHASES)) {
  test(`closed while ${phase}, it reopens on the same game`, async ({
    player,
    page,
    newDevice,
  }) => {
    await page.clock.install();
    await player.open({ seed: SEED });
    await page.clock.pauseAt(Date.now() + 60_000);
    await reach(player);
    await expect(player.element.locator(".app")).toHaveAttribute("data-moving");
    const records = await recordsOf(player);
    expect(records.boardsPlayed).toBe(moves ? 0 : 1);

    const again = await reopen(player, newDevice);
    const { state } = reference(moves);
    if (!moves) expect(state.items).not.toEqual(reference(0).state.items);
    await expect.poll(() => again.state()).toEqual(state);
    await again.reload();
    expect(await again.state()).toEqual(state);
    expect(await recordsOf(again)).toEqual(records);
    expect(await again.picture()).toEqual(state.board);
  });
}

test.describe("a finished game", () => {
  test.use({ reducedMotion: "reduce" });

  test("reopens once from game over and from the review", async ({ player, newDevice }) => {
    await player.open({ seed: "night" });
    await player.rush();
    await expect.poll(async () => (await player.state()).level).toBe(2);
    const lost = await player.rush(Infinity, smallest);
    await expect(player.dialog).toContainText("Game over");
    const records = await recordsOf(player);
    expect(records.boardsPlayed).toBe(2);
    expect(records.entries.filter(({ list }) => list === "run")).toMatchObject([
      { score: lost.score },
    ]);

    const second = await reopen(player, newDevice);
    await second.press("Review", CHART);
    await expect(second.dialog).toContainText("Looking for better moves");
    const third = await reopen(second, newDevice);
    await expect(third.dialog).toContainText("Game over");
    expect(await third.state()).toEqual(lost);
    await third.press("New game");
    expect(await recordsOf(third)).toEqual(records);
  });

  test("comes back in place of the practice that its review began", async ({
    player,
    newDevice,
  }) => {
    await player.open({ board: "1122/2211/1212" });
    const finished = await player.rush(Infinity, smallest);
    const records = await recordsOf(player);
    await player.press("Review", CHART, /^Show/, "Practise");
    await player.rush();
    const again = await reopen(player, newDevice);
    expect(await again.state()).toEqual(finished);
    expect(await recordsOf(again)).toEqual(records);
  });

  test("keeps a daily result that is closed before its par is known", async ({
    player,
    page,
    newDevice,
  }) => {
    await page.route("**/*coach*", () => {});
    await player.open({ mode: "daily" });
    const { date, score } = await player.rush();
    expect(await dailyOf(player)).toEqual({ results: [{ date, score }], streak: 1 });
    const again = await reopen(player, newDevice);
    await expectSolved.poll(async () => (await dailyOf(again)).results[0].stars).toBeGreaterThan(0);
    expect(await dailyOf(again)).toMatchObject({ results: [{ date, score }], streak: 1 });
    expect((await recordsOf(again)).boardsPlayed).toBe(1);
  });

  test("is not counted again after more games than the records remember", async ({ player }) => {
    await player.open({ mode: "daily" });
    await player.rush();
    await player.element.evaluate((game) => {
      for (let count = 0; count < 70; count++) {
        game.newGame({ board: "11" });
        game.tap(0, 0);
        game.tap(0, 0);
      }
    });
    await player.reload();
    await player.press("Menu", "Daily", "Today's board", "Play again");
    expect((await recordsOf(player)).boardsPlayed).toBe(71);
  });
});
