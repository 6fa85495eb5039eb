// Versions 2 and 3 of the formats, the first levels and the puzzle deals, as the built game made them.
// If one of these fails, players lose what they have: mend the game, never the fixtures.
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import {
  expect,
  importFile,
  noticeOf,
  openPage,
  PREFIX,
  plant,
  recordsOf,
  stateOf,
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
const GAMES = Object.entries(frozen.games);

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

test("the engine reads every save and link, and writes each save back as the same game", () => {
  for (const [name, { state, challenge, rivalBoard }] of GAMES) {
    const save = frozenFile(`${name}.save.txt`);
    expect(stateOf(save), name).toMatchObject(state);
    expect(stateOf(rewritten(save)), name).toEqual(stateOf(save));
    const game = new engine.Game({ link: frozenFile(`${name}.link.txt`) });
    expect(game.state, name).toMatchObject(challenge);
    const rival = game.rival();
    while (rival.redo());
    expect(rival.state.board, name).toEqual(rivalBoard);
  }
});

test("each grade deals the same puzzles", () => {
  const { seedsAGrade, checks } = frozen.deals;
  const dealt = checks.map((_, index) => {
    const boards = Array.from(
      { length: seedsAGrade },
      (_, seed) => new engine.Game({ seed: String(seed), grade: index + 1 }).state.board,
    );
    return crc32(boards.join());
  });
  expect(dealt).toEqual(checks);
});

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

test("the element opens every save and link", async ({ player, page }) => {
  for (const [name, { state, challenge }] of GAMES) {
    const id = `${frozen.day.date}-a`;
    await plant(player, { [`game2:${id}`]: frozenFile(`${name}.save.txt`), recent: id });
    await page.evaluate(() => sessionStorage.clear());
    await player.open();
    expect(await player.state(), name).toMatchObject(state);
    await page.goto(`${page.url()}#${frozenFile(`${name}.link.txt`)}`);
    await expect.poll(() => player.state(), name).toMatchObject(challenge);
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
