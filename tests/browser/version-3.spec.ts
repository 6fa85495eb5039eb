// What the game stored and exported in versions 2 and 3 of the formats.
// If one of these fails, players lose what they have: mend the game, never the fixtures.
import { readFileSync } from "node:fs";
import {
  expect,
  importFile,
  noticeOf,
  openPage,
  PREFIX,
  recordsOf,
  stored,
  test,
} from "./keeping.ts";
import { STRINGS } from "./languages.ts";
import { engine } from "./player.ts";

test.use({ reducedMotion: "reduce", timezoneId: "Asia/Taipei" });

const frozenFile = (name) =>
  readFileSync(new URL(`../fixtures/v3/${name}`, import.meta.url), "utf8");
const frozen = JSON.parse(frozenFile("expected.json"));
const STORAGE = JSON.parse(frozenFile("storage.json"));

const rewritten = (save) => engine.Game.restore(save).save();

/** The saves among stored texts, each in the current version. */
const savesIn = (texts) =>
  Object.entries(texts)
    .filter(([name]) => /(^|:)game2?:/.test(name))
    .map(([, save]) => rewritten(save))
    .sort();

/** Call on the home screen. */
async function expectProgress({ element }, text) {
  const stars = frozen.passed.reduce((sum, { stars }) => sum + stars, 0);
  const card = (mode) => element.locator(".mode-card", { hasText: text.modes[mode] });
  await expect(card("journey")).toContainText(new RegExp(`\\b${stars}\\b`));
  await expect(card("puzzle")).toContainText(String(frozen.puzzles.rating));
}

test.beforeEach(({ page }) => page.clock.setFixedTime(`${frozen.day.date}T18:00+08:00`));

test("the site opens on the whole storage", async ({ player, page }) => {
  await openPage(player);
  await page.evaluate((all) => Object.assign(localStorage, all), STORAGE);
  await player.open();
  expect(await player.state()).toMatchObject(frozen.games["after-rescue"].state);
  expect(await recordsOf(player)).toMatchObject(frozen["export-3.txt"].records);
  expect((await player.call("hint")).total).toBeGreaterThanOrEqual(frozen.hint.total);
  const text = STRINGS[frozen.settings.language];
  await player.press(text.menu);
  await expectProgress(player, text);
  await player.press(text.settings);
  await expect(page.getByLabel(text.seeAhead)).toBeChecked();
  await expect(noticeOf(player)).toBeHidden();
  const texts = await stored(player);
  expect(savesIn(texts)).toEqual(savesIn(STORAGE));
  for (const name of ["journey", "puzzles", "settings", "settings2", "trend"]) {
    expect(texts[name], name).toBe(STORAGE[PREFIX + name]);
  }
});

for (const [file, language] of [
  ["export-2.txt", "en"],
  ["export-3.txt", frozen.settings.language],
]) {
  test(`${file} imports whole`, async ({ player }) => {
    await player.open();
    await player.press("Menu", "Settings");
    await importFile(player, Buffer.from(frozenFile(file)));
    await expect.poll(() => recordsOf(player)).toMatchObject(frozen[file].records);
    const texts = await stored(player);
    const folded = frozenFile(file).match(/(?<=^game=).*/gm);
    const saves = folded.map((save) => rewritten(save.replaceAll(";", " ")));
    expect(savesIn(texts)).toEqual(expect.arrayContaining(saves));
    await player.open();
    await player.press(STRINGS[language].menu);
    await expectProgress(player, STRINGS[language]);
  });
}
