import { dailyOf, expect, openPair, recordsOf, storedSaves, test } from "./keeping.ts";
import { holdSolver } from "./modes.ts";
import { smallest } from "./player.ts";

test.use({ reducedMotion: "reduce" });

/**
 * Runs in a tab before the game. `holdNews()` keeps storage events from it until `deliverNews()`.
 * `holdNews(true)` also keeps its copy of the storage behind, as in a browser with a process a tab.
 */
function delayNews() {
  const { getItem, setItem } = Storage.prototype;
  let held: StorageEvent[] | undefined;
  let copy: Record<string, string> | undefined;
  addEventListener("storage", (event) => {
    if (held?.push(event)) event.stopImmediatePropagation();
  });
  Storage.prototype.getItem = function (key) {
    return copy && this === localStorage ? (copy[key] ?? null) : getItem.call(this, key);
  };
  Storage.prototype.setItem = function (key, text) {
    if (copy && this === localStorage) copy[key] = text;
    setItem.call(this, key, text);
  };
  window.holdNews = (isBehind) => {
    held = [];
    copy = isBehind ? { ...localStorage } : undefined;
  };
  window.deliverNews = () => {
    const events = held;
    held = copy = undefined;
    for (const event of events) dispatchEvent(new StorageEvent("storage", event));
  };
}

/** Waits until each tab has been sent all that the other wrote, by a write that follows it. */
async function settle(...players) {
  const mark = String(Math.random());
  for (const [place, { page }] of players.entries()) {
    await page.evaluate(([key, mark]) => localStorage.setItem(key, mark), [`mark${place}`, mark]);
    for (const other of players) {
      await other.page.waitForFunction(
        ([key, mark]) => localStorage[key] === mark,
        [`mark${place}`, mark],
      );
    }
  }
}

/** Lets each player act before either hears of the other. */
async function unawares(players, isBehind, act) {
  await settle(...players);
  for (const { page } of players) await page.evaluate((isBehind) => holdNews(isBehind), isBehind);
  const result = await act();
  await settle(...players);
  for (const { page } of players) await page.evaluate(() => deliverNews());
  await settle(...players);
  return result;
}

async function expectEachKeeps(players, states) {
  const all = () => Promise.all(players.map((player) => player.state()));
  expect(await all()).toEqual(states);
  for (const player of players) await player.reload();
  expect(await all()).toEqual(states);
}

test.describe("two tabs", () => {
  test.beforeEach(async ({ context, player, neighbour }) => {
    await context.addInitScript(delayNews);
    await holdSolver(context);
    await player.open();
    await player.call("newGame", { seed: "night" });
    await player.rush(2);
    await neighbour.open();
  });

  test("take turns in one run, which is counted once", async ({ player, neighbour }) => {
    for (const [mover, follower] of [
      [neighbour, player],
      [player, neighbour],
      [neighbour, player],
    ]) {
      const state = await mover.pop();
      await expect.poll(() => follower.state()).toEqual(state);
    }
    const { score } = await player.rush();
    await expect.poll(() => neighbour.state()).toMatchObject({ level: 2, score });
    await expectEachKeeps([player, neighbour], Array(2).fill(await player.state()));
    expect(await storedSaves(player)).toHaveLength(1);
    expect((await recordsOf(neighbour)).boardsPlayed).toBe(1);
  });

  for (const who of ["moved last", "only watched"]) {
    test(`a new game in the one that ${who} leaves the other its run`, async ({
      player,
      neighbour,
    }) => {
      const run = await player.pop();
      await settle(player, neighbour);
      const [starter, other] = who === "moved last" ? [player, neighbour] : [neighbour, player];
      await starter.call("newGame", { seed: "other" });
      const fresh = await starter.pop();
      await settle(starter, other);
      await expectEachKeeps([starter, other], [fresh, run]);
    });
  }

  for (const [how, isBehind] of [
    ["before the news arrives", false],
    ["at the same instant", true],
  ]) {
    test(`both move ${how}, and each keeps its line`, async ({ player, neighbour }) => {
      const players = [player, neighbour];
      const states = await unawares(players, isBehind, async () => [
        await player.rush(2),
        await neighbour.rush(1, smallest),
      ]);
      await expectEachKeeps(players, states);
      expect(await storedSaves(player)).toHaveLength(2);
    });

    test(`both finish a board ${how}, and every record stays`, async ({ player, neighbour }) => {
      const players = [player, neighbour];
      await player.call("newGame", { date: "2026-01-01" });
      await neighbour.call("newGame", { date: "2026-01-02" });
      // Each clears away the other's untouched board, and each puts its own back.
      const states = await unawares(players, isBehind, async () => [
        await player.rush(),
        await neighbour.rush(),
      ]);
      await expectEachKeeps(players, states);
      const scores = states.map(({ score }) => score);
      for (const each of players) {
        const { boardsPlayed, entries } = await recordsOf(each);
        const best = entries.filter(({ list }) => list === "daily").map(({ score }) => score);
        expect([boardsPlayed, best.sort()]).toEqual([2, scores.toSorted()]);
        expect((await dailyOf(each)).results.map(({ score }) => score)).toEqual(scores);
      }
    });
  }

  test("the run of a tab that has gone is offered in the menu", async ({ player, neighbour }) => {
    const [, gone] = await unawares([player, neighbour], false, async () => [
      await player.rush(1),
      await neighbour.rush(1, smallest),
    ]);
    await neighbour.page.close();
    await player.press("Menu", /^Classic.*points/);
    expect(await player.state()).toEqual(gone);
  });

  test("a setting changed in each holds in both", async ({ player, neighbour }) => {
    await player.press("Menu", "Settings");
    await unawares([player, neighbour], false, async () => {
      await neighbour.press("Mute");
      await player.page.getByLabel("Theme").selectOption("day");
    });
    for (const each of [player, neighbour]) {
      await expect(each.element.locator(".root")).toHaveAttribute("data-theme", "day");
      await expect(each.button("Mute")).toHaveAttribute("aria-pressed", "true");
    }
  });
});

test.describe("two elements with one storage key", () => {
  const SHARED = 'storage-key="popstar"';

  test("share a run until one starts another", async ({ player }) => {
    const [first, second] = await openPair(player, SHARED, SHARED);
    await first.pop();
    const run = await second.pop();
    expect([run.moves, await first.state()]).toEqual([2, run]);
    await second.call("newGame");
    await expectEachKeeps([first, second], [run, await second.pop()]);
  });

  test("both move in one task, and each keeps its line", async ({ player, page }) => {
    const attributes = `${SHARED} board="1122/3344/1122"`;
    const pair = await openPair(player, attributes, attributes);
    const states = await page.locator("pop-star").evaluateAll((games) =>
      games.map((game, row) => {
        game.tap(0, row);
        game.tap(0, row);
        return game.state;
      }),
    );
    expect(states[0].board).not.toEqual(states[1].board);
    await expectEachKeeps(pair, states);
  });

  test("play different games, and add to the same records", async ({ player }) => {
    const pair = await openPair(player, `${SHARED} board="11/23"`, `${SHARED} board="11/11"`);
    const states = [await pair[0].rush(), await pair[1].rush()];
    await expect(pair[0].element.locator(".best")).toHaveText("Best 2,080");
    await expectEachKeeps(pair, states);
    expect(await recordsOf(pair[0])).toMatchObject({
      boardsPlayed: 2,
      perfectClears: 1,
      entries: [{ score: 2080 }, { score: 1940 }],
    });
  });
});
