// If one of these fails, players lose what they have: mend the game, never the fixtures.
import { dailyOf, expect, noticeOf, openPage, recordsOf, storedSaves, test } from "./keeping.ts";
import { frozen, frozenFile } from "./version-1.ts";

test.use({ reducedMotion: "reduce", timezoneId: "Asia/Taipei" });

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
