// The Backup screen: files, the clipboard and erasing.
import { readFileSync } from "node:fs";
import { expect, noticeOf, recordsOf, test } from "./keeping.ts";

test.use({ reducedMotion: "reduce" });

const FILE = readFileSync(new URL("../fixtures/v1/export.txt", import.meta.url), "utf8");
const BOARDS_IN_FILE = 8;

async function importFile(player, contents: string | Buffer) {
  if (await player.button("Import").isHidden()) await player.press("Menu", "Settings", "Backup");
  const choosing = player.page.waitForEvent("filechooser");
  await player.press("Import");
  const file = { name: "popstar.txt", mimeType: "text/plain", buffer: Buffer.from(contents) };
  await (await choosing).setFiles(file);
}

async function expectNotice(player, words: string) {
  await expect(noticeOf(player)).toContainText(words);
  // A click, which shows that nothing covers the message.
  await noticeOf(player).getByRole("button").click();
}

test("a file carries the run to another device, even saved again as UTF-16", async ({
  player,
  page,
  newDevice,
}) => {
  await player.open({ seed: "night" });
  const state = await player.rush(3);
  const downloading = page.waitForEvent("download");
  await player.press("Menu", "Settings", "Backup", "Export");
  const text = readFileSync(await (await downloading).path(), "utf8");

  const other = await newDevice();
  await other.open();
  await importFile(other, Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expectNotice(other, "Imported");
  expect(await other.state()).toEqual(state);
});

test("a bad file is refused with its reason, and changes nothing", async ({ player }) => {
  await player.open({ seed: "night" });
  await player.rush(3);
  const before = await player.call("exportData");
  for (const [file, why] of [
    [FILE.replace("level=", "level=1"), "damaged or cut short"],
    [FILE.replace("1", "99"), "newer version"],
    ["", "not a PopStar export"],
    [FILE.padEnd(2 ** 24 + 1), "limit of 16 MiB"],
  ]) {
    await importFile(player, file);
    await expectNotice(player, why);
  }
  expect(await player.call("exportData")).toBe(before);
});

test("an export is pasted by hand where the clipboard cannot be read, and erased", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => delete Clipboard.prototype.readText);
  await player.open();
  await player.press("Menu", "Settings", "Backup", "Paste data", "Paste");
  const box = player.dialog.getByRole("textbox");
  await expect(box).toBeFocused();
  await box.fill(FILE.slice(0, 300));
  await player.press("Import");
  await expect(player.dialog.getByRole("alert")).toContainText("damaged or cut short");
  await box.fill(`> ${FILE.replaceAll("\n", "\n> ")}\n\nSent from my phone`);
  await player.press("Import");
  await expectNotice(player, "Imported");

  await player.press("Menu", "Settings", "Backup", "Erase my data", "Cancel");
  expect((await recordsOf(player)).boardsPlayed).toBe(BOARDS_IN_FILE);
  await player.press("Erase my data", "Erase everything");
  await expectNotice(player, "erased");
  await player.reload();
  expect((await recordsOf(player)).boardsPlayed).toBe(0);
});
