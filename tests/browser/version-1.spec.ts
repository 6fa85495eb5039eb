// If one of these fails, players lose what they have: mend the game, never the fixtures.
import {
  dailyOf,
  expect,
  noticeOf,
  openPage,
  plant,
  recordsOf,
  stateOf,
  storedSaves,
  test,
} from "./keeping.ts";
import { engine } from "./player.ts";
import { frozen, frozenFile, frozenTexts } from "./version-1.ts";

test.use({ reducedMotion: "reduce", timezoneId: "Asia/Taipei" });

const GAMES = Object.entries(frozen.games);

test("the engine reads every save and link, the records and the daily results", () => {
  for (const [name, { state, challenge, rivalBoard }] of GAMES) {
    expect(stateOf(frozenFile(`${name}.save.txt`)), name).toMatchObject(state);
    const game = new engine.Game({ link: frozenFile(`${name}.link.txt`) });
    expect(game.state, name).toMatchObject(challenge);
    const rival = game.rival();
    while (rival.redo());
    expect(rival.state.board, name).toEqual(rivalBoard);
  }
  const [records, daily] = [new engine.Records(), new engine.DailyLog()];
  records.merge(frozenTexts.records);
  daily.merge(frozenTexts.daily);
  expect(records.state).toMatchObject(frozen.records);
  expect(daily.results).toMatchObject(frozen.daily);
});

test("the site opens on the whole storage", async ({ player, page }) => {
  await page.clock.setFixedTime("2026-03-03T18:00+08:00");
  await openPage(player);
  await page.evaluate(
    (all) => Object.assign(localStorage, all),
    JSON.parse(frozenFile("storage.json")),
  );
  const saves = await storedSaves(player);
  await player.open();
  expect(await player.state()).toMatchObject(frozen.games.classic.state);
  expect(await recordsOf(player)).toMatchObject(frozen.records);
  expect(await dailyOf(player)).toMatchObject({ results: frozen.daily, streak: frozen.streak });
  await player.press("Menu");
  await expect(player.button("Review")).toBeVisible();
  await player.press("Settings");
  await expect(page.getByLabel("Theme")).toHaveValue("day");
  await expect(page.getByLabel("Language")).toHaveValue("en");
  await expect(page.getByLabel("Vibration")).not.toBeChecked();
  await expect(noticeOf(player)).toBeHidden();
  expect(await storedSaves(player)).toHaveLength(saves.length);
});

test("the element opens every save and link", async ({ player, page }) => {
  await page.clock.setFixedTime("2026-03-02T18:00+08:00");
  for (const [name, { state, challenge }] of GAMES) {
    await plant(player, {
      "game:2026-03-02-a": frozenFile(`${name}.save.txt`),
      recent: "2026-03-02-a",
    });
    await page.evaluate(() => sessionStorage.clear());
    await player.open();
    expect(await player.state(), name).toMatchObject(state);
    await page.goto(`${page.url()}#${frozenFile(`${name}.link.txt`)}`);
    await expect.poll(() => player.state(), name).toMatchObject(challenge);
  }
});
