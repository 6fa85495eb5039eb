// What only a browser shows of the player's region. tests/node/regions.test.ts has the formats.
import { STRINGS } from "./languages.ts";
import { expect, test } from "./player.ts";

test.use({ reducedMotion: "reduce" });

test.describe("in Britain", () => {
  test.use({ locale: "en-GB" });

  test("the calendar's week starts on Monday, unless the page names another region", async ({
    player,
    page,
  }) => {
    await page.clock.setFixedTime("2027-08-20T12:00Z");
    await player.open();
    await player.press("Menu", "Daily");
    const week = async () => {
      const places = await player.element.locator(".calendar > *").allTextContents();
      return places
        .slice(0, 14)
        .map((text) => text || "-")
        .join("");
    };
    expect(await week()).toBe("MTWTFSS------1");
    await expect(player.button("1 August 2027")).toBeVisible();
    await player.element.evaluate((game) => game.setAttribute("lang", "en-US"));
    await expect.poll(week).toBe("SMTWTFS1234567");
  });
});

test.describe("in Japan", () => {
  test.use({ locale: "ja-JP", viewport: { width: 320, height: 640 } });

  test("no line of the rules ends inside a word in katakana", async ({ player }) => {
    await player.open();
    await player.press(STRINGS.ja.menu, STRINGS.ja.howToPlay, STRINGS.ja.coach.moreHelp);
    const words = await player.dialog.evaluate((dialog) => {
      const found = [];
      const texts = document.createTreeWalker(dialog, NodeFilter.SHOW_TEXT);
      for (let node = texts.nextNode(); node; node = texts.nextNode()) {
        for (const { 0: word, index } of node.textContent.matchAll(/[ァ-ヴー]{2,}/g)) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          found.push({ word, lines: range.getClientRects().length });
        }
      }
      return found;
    });
    expect(words.length).toBeGreaterThan(10);
    expect(words.filter(({ lines }) => lines > 1)).toEqual([]);
  });
});

test.describe("in Firefox on Android", () => {
  test.use({ userAgent: "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0" });

  test("Settings has no switch for vibration", async ({ player, page }) => {
    await player.open();
    await player.press("Menu", "Settings");
    await expect(page.getByLabel("Sound")).toBeVisible();
    await expect(page.getByLabel("Vibration")).toHaveCount(0);
  });
});
