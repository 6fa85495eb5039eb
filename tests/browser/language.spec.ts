import { STRINGS } from "./languages.ts";
import { expect, test } from "./player.ts";

const { en, de, ja } = STRINGS;

test("a language that cannot be fetched is reported, and the game keeps the one it had", async ({
  player,
  page,
  errors,
}) => {
  await player.open();
  await player.press(en.menu, en.settings);
  const list = player.dialog.getByRole("combobox").first();
  await list.selectOption("de");
  await expect(player.dialog.getByRole("heading", { level: 2 })).toHaveText(de.settings);

  await page.route("**/ja-*.js*", (route) => route.abort());
  await list.selectOption("ja");
  await expect(player.element.getByRole("alert")).toContainText(de.problems.load([]));
  await expect(list).toHaveValue("de");
  // The browser logs the failed request.
  errors.length = 0;

  await page.unrouteAll();
  await player.reload();
  await player.press(de.menu, de.settings);
  await list.selectOption("ja");
  await expect(player.dialog.getByRole("heading", { level: 2 })).toHaveText(ja.settings);
});

test.describe("in a browser from Taiwan", () => {
  test.use({ locale: "zh-TW" });

  test("the game is in Traditional Chinese, unless the attribute says otherwise", async ({
    player,
    page,
  }) => {
    await player.open();
    await expect(page).toHaveTitle("消滅星星");
    await player.element.evaluate((game) => {
      game.lang = "zh-Hans-TW";
      game.setAttribute("board", "12/1");
    });
    await expect(player.element.getByRole("alert")).toContainText(/第 \d 行有 \d 格/);
  });
});
