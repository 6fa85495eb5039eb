// The store in a real browser. What is kept, and how it merges, is tested in tests/native/app/.
import { readFileSync } from "node:fs";
import {
  dailyOf,
  everythingStored,
  expect,
  noticeOf,
  openPage,
  openPair,
  progressOf,
  recordsOf,
  setDiskFull,
  test,
} from "./keeping.ts";

test.use({ reducedMotion: "reduce" });

test("with storage denied, it plays from memory, says so once, and offers Export", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, { get: deny });
    }
    IDBFactory.prototype.open = deny;
  });
  await player.open({ board: "1122" });
  await expect(noticeOf(player)).toContainText("will not save your game");
  await player.press("Export");
  await expect(player.dialog).toContainText("Nothing is saved here");
  await player.press("Close");
  await player.rush();
  expect((await recordsOf(player)).boardsPlayed).toBe(1);
  await expect(noticeOf(player)).toBeHidden();
});

test("with the disk full, an import is refused whole, and moves are stored once there is room", async ({
  player,
  newDevice,
}) => {
  const other = await newDevice();
  await other.open({ level: "1" });
  await other.rush();
  await player.open({ seed: "night" });
  await setDiskFull(player, true);
  await player.rush(2);
  await expect(noticeOf(player)).toContainText("will not save your game");
  await expect(player.call("importData", await other.call("exportData"))).rejects.toThrow(
    "no room",
  );
  await setDiskFull(player, false);
  const state = await player.rush(1);
  await everythingStored(player);
  await player.page.evaluate(() => sessionStorage.clear());
  await player.reload();
  expect([await player.state(), (await progressOf(player)).journey]).toEqual([state, []]);
});

test("nothing is lost with a localStorage that is full, or cleared", async ({ player, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await player.open({ level: "1" });
  await player.choose({ Theme: "day" });
  const { stars, score } = await player.rush();
  await everythingStored(player);
  await player.reload();
  expect((await progressOf(player)).journey).toEqual([{ level: 1, stars, score }]);
  await expect(player.element.locator(".root")).toHaveAttribute("data-theme", "day");
  await expect(noticeOf(player)).toBeHidden();
});

test("a move that the page leaves in the middle of storing is there when it comes back", async ({
  player,
  page,
}) => {
  await player.open({ seed: "night" });
  await everythingStored(player);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => new Promise(() => {});
  });
  const state = await player.rush(3);
  await player.reload();
  expect(await player.state()).toEqual(state);
});

test("bare elements each keep their game, and storage=none stores nothing", async ({
  player,
  page,
}) => {
  const pair = await openPair(player, "", "");
  const states = [await pair[0].rush(1), await pair[1].rush(2)];
  await page.reload();
  for (const [place, each] of pair.entries()) {
    await each.ready();
    expect(await each.state()).toEqual(states[place]);
  }

  const before = await everythingStored(player);
  const [unkept] = await openPair(
    player,
    'storage="none" id="a"',
    'storage="none" storage-key="b"',
  );
  await unkept.rush(2);
  await unkept.press("Menu", "Settings", "Backup");
  await expect(unkept.dialog).toContainText("Nothing is saved here");
  expect(await everythingStored(player)).toEqual(before);
});

test("tabs and elements hear each other, and an erasure reaches them all", async ({
  player,
  neighbour,
}) => {
  await player.open({ seed: "night" });
  await player.choose({ Theme: "day" });
  const others = await openPair(neighbour, 'storage-key="popstar"', 'storage-key="popstar"');
  await neighbour.page.evaluate(() =>
    addEventListener("datachange", () => (window.hasChanged = true)),
  );
  for (const mover of [player, ...others]) {
    const state = await mover.rush(1);
    for (const each of [player, ...others]) await expect.poll(() => each.state()).toEqual(state);
  }
  expect(await neighbour.page.evaluate(() => hasChanged)).toBe(true);

  await others[0].call("erase");
  for (const each of [player, ...others]) {
    await expect.poll(async () => (await each.state()).moves).toBe(0);
    await expect(each.element.locator(".root")).toHaveAttribute("data-theme", "night");
  }
  expect(await everythingStored(player)).toEqual({ localStorage: [], "popstar:popstar": [] });
  await player.reload();
  expect((await player.state()).moves).toBe(0);
});

test.describe("the storage of the second release", () => {
  test.use({ timezoneId: "Asia/Taipei" });
  const fixture = new URL("../fixtures/v3/whole-storage.json", import.meta.url);
  const {
    localStorage: texts,
    journal,
    expected,
  } = JSON.parse(readFileSync(fixture, "utf8")).killed;

  test("is migrated once, with its journal", async ({ player, page }) => {
    await page.clock.setFixedTime(expected.now);
    await page.route("**/coach_bg*.wasm", () => {});
    await openPage(player);
    await page.evaluate(
      async ([texts, journal]) => {
        Object.assign(localStorage, texts, { "popstar:other:told": "hammer" });
        const request = indexedDB.open("popstar");
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore("journal");
          for (const [key, entry] of Object.entries(journal)) store.put(entry, key);
        };
        await new Promise((resolve) => (request.onsuccess = resolve));
        request.result.close();
      },
      [texts, journal],
    );
    await player.open();
    await expect
      .poll(async () => (await everythingStored(player)).localStorage.sort())
      .toEqual(["popstar:other:told", "popstar:popstar:first-paint"]);
    expect((await everythingStored(player)).popstar).toEqual([]);

    await player.reload();
    expect(await player.state()).toEqual({ ...expected.state, goals: [] });
    expect(await dailyOf(player)).toEqual(expected.daily);
    expect((await recordsOf(player)).boardsPlayed).toBe(expected.records.boardsPlayed);
    expect((await progressOf(player)).journey.at(-1)).toEqual(expected.journey.at(-1));
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });
});

test("once a board is finished, the browser is asked to keep the storage, and Safari's player is warned", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++asked > 0;
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  });
  await player.open({ board: "1122" });
  await player.rush(1);
  expect(await page.evaluate(() => asked)).toBe(0);
  await expect(noticeOf(player)).toBeHidden();
  await player.rush();
  expect(await page.evaluate(() => asked)).toBe(1);
  await player.press("Play again");
  await expect(noticeOf(player)).toContainText("after seven days without a visit");
});
