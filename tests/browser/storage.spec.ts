import {
  dailyOf,
  expect,
  fillStorage,
  noticeOf,
  plant,
  recordsOf,
  stored,
  storedSaves,
  test,
} from "./keeping.ts";
import { frozen, frozenTexts } from "./version-1.ts";

test.use({ reducedMotion: "reduce" });

async function expectToPlayOnAndSayOnce(player) {
  await player.pop();
  await expect(noticeOf(player)).toContainText("will not save your game");
  await noticeOf(player).getByRole("button").click();
  await player.press("Mute");
  const { score } = await player.rush();
  await expect.poll(() => player.state()).toMatchObject({ level: 2, score });
  await player.pop();
  expect((await recordsOf(player)).boardsPlayed).toBe(1);
  await expect(noticeOf(player)).toBeHidden();
}

test("with storage blocked, it plays on and says so once", async ({ player, page }) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await player.open({ seed: "night" });
  await expectToPlayOnAndSayOnce(player);
});

test("with storage full, it does the same, and saves all once there is room", async ({
  player,
  page,
}) => {
  await player.open({ seed: "night" });
  await fillStorage(player);
  await expectToPlayOnAndSayOnce(player);
  await page.evaluate(() => localStorage.removeItem("filler"));
  const state = await player.pop();
  await player.reload();
  expect(await player.state()).toEqual(state);
  expect((await recordsOf(player)).boardsPlayed).toBe(1);
  await expect(player.button("Mute")).toHaveAttribute("aria-pressed", "true");
});

test("what could not be saved never replaces what another tab saved since", async ({
  player,
  neighbour,
}) => {
  await player.open({ seed: "night" });
  await player.rush(1);
  await neighbour.open({ seed: "night" });
  await fillStorage(player);
  const unsaved = await player.rush(5);
  await neighbour.page.waitForFunction(() => localStorage.filler);
  await neighbour.page.evaluate(() => localStorage.removeItem("filler"));
  const saved = await neighbour.rush(1);
  await expect.poll(async () => (await storedSaves(player)).length).toBe(2);
  for (const each of [player, neighbour]) await each.reload();
  expect([await player.state(), await neighbour.state()]).toEqual([unsaved, saved]);
});

const LATEST = `game:${frozenTexts.recent.split(" ")[0]}`;
const SPOILERS = {
  "damaged: set aside": {
    spoil: (text) => text.slice(0, -1),
    words: /set aside.*damaged or cut short/,
    placeOf: (name) => `aside:1:${name}`,
  },
  "newer: left alone": {
    spoil: (text) => text.replace(/1/, "9"),
    words: /from a newer version.*Update/,
    placeOf: (name) => name,
  },
};

for (const [why, { spoil, words, placeOf }] of Object.entries(SPOILERS)) {
  for (const name of [LATEST, "records", "daily", "settings", "last-board"]) {
    test(`${name.split(":")[0]} ${why}, and the rest loads`, async ({ player }) => {
      const spoilt = spoil(frozenTexts[name]);
      await plant(player, { ...frozenTexts, [name]: spoilt });
      await player.open();
      const loaded = {
        [LATEST]: await player.state(),
        records: await recordsOf(player),
        daily: (await dailyOf(player)).results,
        settings: await player.element.locator(".root").getAttribute("data-theme"),
      };
      const intact = {
        [LATEST]: frozen.games.classic.state,
        records: frozen.records,
        daily: frozen.daily,
        settings: frozen.settings.theme,
      };
      for (const part of Object.keys(intact)) {
        if (part === name) expect(loaded[part]).not.toEqual(intact[part]);
        else expect(loaded[part]).toEqual(intact[part]);
      }
      await player.call("newGame", { date: "2026-01-01" });
      await player.rush();
      await expect(noticeOf(player)).toContainText(words);

      await player.reload();
      expect((await stored(player))[placeOf(name)]).toBe(spoilt);
      if (placeOf(name) !== name) await expect(noticeOf(player)).toBeHidden();
    });
  }
}

test("a second damaged text is set aside beside the first", async ({ player }) => {
  for (const records of ["first", "second"]) {
    await plant(player, { records });
    await player.open();
  }
  expect(await stored(player)).toMatchObject({
    "aside:1:records": "first",
    "aside:2:records": "second",
  });
});

test("with no room to set them aside, damaged texts stay where they are", async ({
  player,
  page,
}) => {
  const damaged = { settings: "{", records: "popstar-records 1" };
  await plant(player, damaged);
  await fillStorage(player);
  await player.open({ board: "11/23" });
  await page.evaluate(() => localStorage.removeItem("filler"));
  await player.rush();
  expect((await recordsOf(player)).boardsPlayed).toBe(1);
  expect(await stored(player)).toMatchObject(damaged);
  await expect(noticeOf(player)).toContainText("set aside");
  await noticeOf(player).getByRole("button").click();
  await expect(noticeOf(player)).toContainText("will not save");
});

test("an idle tab leaves alone what a newer release writes, and offers the update", async ({
  player,
  neighbour,
}) => {
  await player.open({ seed: "night" });
  await player.rush();
  await expect.poll(async () => (await player.state()).level).toBe(2);
  const before = await stored(player);
  const game = Object.keys(before).find((name) => name.startsWith("game:"));
  const newer = { records: "popstar-records 2 more=1", [game]: "popstar-save 9 more=1" };
  await plant(neighbour, newer);
  await expect(player.button("Update")).toBeVisible();
  await expect.poll(async () => (await storedSaves(player)).length).toBe(2);

  const state = await player.rush(2);
  expect(await stored(player)).toMatchObject(newer);
  await Promise.all([player.page.waitForEvent("load"), player.press("Update")]);
  await player.ready();
  expect(await player.state()).toEqual(state);
  expect(Object.keys(await stored(player)).filter((name) => name.startsWith("aside"))).toEqual([]);
});

test("the browser is asked to keep the storage once a board has been finished", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++asked > 0;
  });
  await player.open({ board: "1122" });
  await player.rush(1);
  expect(await page.evaluate(() => asked)).toBe(0);
  await player.rush();
  expect(await page.evaluate(() => asked)).toBe(1);
});

test("storage that a page clears on purpose stays cleared", async ({ player, page }) => {
  await player.open({ seed: "night" });
  await player.rush(3);
  await page.evaluate(() => localStorage.clear());
  await player.reload();
  expect((await player.state()).moves).toBe(0);
});
