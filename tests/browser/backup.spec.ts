import {
  dailyOf,
  expect,
  exportFile,
  fillStorage,
  importFile,
  noticeOf,
  plant,
  recordsOf,
  stored,
  storedSaves,
  test,
} from "./keeping.ts";
import { expectSolved } from "./modes.ts";
import { frozen, frozenFile, frozenTexts } from "./version-1.ts";

test.use({ reducedMotion: "reduce" });

const FILE = frozenFile("export.txt");
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

async function importAndExpect(player, file, words) {
  if (await player.button("Import").isHidden()) await player.press("Menu", "Settings");
  await importFile(player, Buffer.from(file));
  await expect(noticeOf(player)).toContainText(words);
  // A click, which shows that nothing covers the message.
  await noticeOf(player).getByRole("button").click();
}

test("everything goes to a file and onto another device", async ({ player, newDevice }) => {
  await plant(player, frozenTexts);
  await player.open({ mode: "daily" });
  await player.call("newGame", { mode: "daily" });
  await player.rush();
  await expectSolved.poll(async () => (await dailyOf(player)).results.at(-1).par).toBeDefined();
  await player.press("Menu", "Classic");
  const file = await exportFile(player);

  const other = await newDevice();
  await other.open();
  await importAndExpect(other, file, "Imported");
  await expect(other.element.locator(".root")).toHaveAttribute("data-theme", "day");
  await other.open();
  expect(await other.state()).toEqual(await player.state());
  expect(await recordsOf(other)).toEqual(await recordsOf(player));
  expect(await dailyOf(other)).toEqual({ ...(await dailyOf(player)), streak: 1 });
  expect((await stored(other)).settings).toBe(frozenTexts.settings);
  expect(await storedSaves(other)).toEqual(expect.arrayContaining(await storedSaves(player)));
});

for (const [how, file] of Object.entries({
  "CRLF, indentation and a byte-order mark": `\ufeff\t${FILE.replaceAll("\n", " \r\n    ")}\r\n`,
  "CR alone": FILE.replaceAll("\n", "\r"),
  "UTF-16 LE": utf16(FILE.replaceAll("\n", "\r\n")),
  "UTF-16 BE": utf16(FILE).swap16(),
})) {
  test(`a file saved again with ${how} imports`, async ({ player }) => {
    await player.open();
    await importAndExpect(player, file, "Imported");
    expect(await player.state()).toEqual(frozen.games.classic.state);
    expect(await recordsOf(player)).toEqual(frozen.records);
    expect((await dailyOf(player)).results).toEqual(frozen.daily);
  });
}

test("a bad file is refused with its reason, and changes nothing", async ({ player }) => {
  await player.open({ seed: "night" });
  const state = await player.rush(3);
  const before = await stored(player);
  for (const [file, why] of [
    [FILE.slice(0, FILE.indexOf("records=")), "damaged or cut short"],
    [FILE.replace("level=", "level=1"), "damaged or cut short"],
    [FILE.replace("1", "99"), "newer version"],
    ["", "not a PopStar export"],
    [FILE.padEnd(2 ** 20 + 1), "limit of 1 MiB"],
    [FILE.padEnd(2 ** 22), "limit of 1 MiB"],
  ]) {
    await importAndExpect(player, file, why);
    expect(await stored(player)).toEqual(before);
  }
  expect(await player.state()).toEqual(state);
});

test("an import that runs out of room half way is taken back", async ({ player }) => {
  await player.open({ seed: "night" });
  const state = await player.rush(3);
  const before = await stored(player);
  await fillStorage(player, Math.round(FILE.length * 0.7));
  await importAndExpect(player, FILE, "not enough room");
  expect(await stored(player)).toEqual(before);
  expect([await player.state(), (await recordsOf(player)).entries]).toEqual([state, []]);
});

test("an older file lowers no record and ends no run, however often it is imported", async ({
  player,
}) => {
  await plant(player, frozenTexts);
  await player.open({ board: Array(10).fill("1111111111").join("/") });
  await player.rush();
  await player.press("Menu", "Classic");
  await player.rush(2);
  const [records, saves] = [await recordsOf(player), await storedSaves(player)];
  expect(records.biggestPop).toBe(100);

  await importAndExpect(player, FILE, "Imported");
  const afterOne = await storedSaves(player);
  expect(afterOne).toEqual(expect.arrayContaining(saves));
  await importAndExpect(player, FILE, "Imported");
  await player.reload();
  expect(await storedSaves(player)).toEqual(afterOne);
  expect(await recordsOf(player)).toEqual(records);
});

test("an export is pasted by hand where the clipboard cannot be read", async ({ player, page }) => {
  await page.addInitScript(() => delete Clipboard.prototype.readText);
  await player.open();
  await player.press("Menu", "Settings", "Paste data", "Paste");
  const box = player.dialog.getByRole("textbox");
  await expect(box).toBeFocused();
  await box.fill(FILE.slice(0, 300));
  await player.press("Import");
  await expect(player.dialog.getByRole("alert")).toContainText("damaged or cut short");
  // As a chat app might hand it over.
  await box.fill(`Me, 09:41: ${FILE.replaceAll("\n", " ")}`);
  await player.press("Import");
  await expect(noticeOf(player)).toContainText("Imported");
  expect(await recordsOf(player)).toEqual(frozen.records);
});
