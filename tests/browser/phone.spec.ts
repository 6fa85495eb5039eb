// What a phone asks of the game: Back, large text, old browsers, sharing and installing.
// Chromium stands in for the devices.
import { GAME, test as hostTest, SCRIPT } from "./hosts.ts";
import { STRINGS } from "./languages.ts";
import { SMALL_BOARD, test } from "./modes.ts";
import { shareChanged } from "./pictures.ts";
import { engine, expect, Player } from "./player.ts";

const titleOf = (player) => player.dialog.getByRole("heading", { level: 2 });
const entryDepth = (page) => page.evaluate(() => history.state?.depth ?? 0);
const goBack = (page) => page.evaluate(() => history.back());
const toastOf = (player) => player.element.locator(".toast");

test.describe("Back", () => {
  test("closes one screen at a time, whatever else has moved the history", async ({
    player,
    page,
  }) => {
    const settles = (depth) => expect.poll(() => entryDepth(page)).toBe(depth);
    await player.open();
    await player.press("Menu", "Settings");
    await settles(2);
    await goBack(page);
    await expect(player.button("Resume")).toBeVisible();

    await player.press("Settings", "Back", "Resume");
    await settles(0);
    await page.evaluate(async () => {
      history.forward();
      await new Promise((done) => addEventListener("popstate", done, { once: true }));
    });
    await settles(0);

    await player.press("Menu", "Settings");
    await page.evaluate(() => history.go(-2));
    await expect(player.dialog).toBeHidden();

    await player.press("Menu", "Settings");
    await player.reload();
    await settles(0);
    await page.goBack();
    expect(page.url()).toBe("about:blank");
  });

  test("returns from a game to the screens on which it was picked", async ({ player, page }) => {
    await player.open();
    await player.press("Menu", "Journey", "Play level 1");
    await player.rush();
    // Neither the next level nor a look at the menu loses the way.
    await player.press("Next level", "Menu", "Resume");
    await expect.poll(() => entryDepth(page)).toBe(3);
    await goBack(page);
    await expect(titleOf(player)).toHaveText("Journey");
    await goBack(page);
    await player.press("Puzzles");
    await expect(player.dialog).toBeHidden();
    await goBack(page);
    await expect(player.button("Puzzles")).toBeFocused();
    await goBack(page);
    await expect(player.dialog).toBeHidden();
    expect(await entryDepth(page)).toBe(0);
  });

  test("leaves a replay for the screens under it, and adds no entry on the way", async ({
    player,
    page,
  }) => {
    const text = STRINGS.en;
    await player.open({ board: SMALL_BOARD });
    await player.rush();
    await player.press(text.review, text.coach.chart, new RegExp(text.showMove));
    await expect(player.button(text.playFromHere)).toBeVisible();
    // Chrome's Back button would skip an entry that was added now.
    await page.evaluate(() => {
      history.pushState = () => console.error("an entry was added without a gesture");
    });
    await goBack(page);
    await expect(player.dialog).toContainText(text.anyMove);
    await goBack(page);
    await expect(player.button(text.coach.chart)).toBeVisible();
    await goBack(page);
    await expect(titleOf(player)).toHaveText(text.finished);
    expect(await entryDepth(page)).toBe(0);
  });

  test("still works after a link is opened over a screen", async ({ player, page }) => {
    await player.open();
    await player.press("Menu", "Settings");
    await page.evaluate((link) => location.assign(`#${link}`), new engine.Game({}).link());
    await expect.poll(() => player.state()).toMatchObject({ mode: "challenge" });
    await player.press("Menu");
    await expect.poll(() => entryDepth(page)).toBe(1);
    await goBack(page);
    await expect(player.dialog).toBeHidden();
    expect([(await player.state()).mode, new URL(page.url()).hash]).toEqual(["challenge", ""]);
  });

  hostTest(
    "is left alone by an element and by the site in a frame",
    async ({ embed, page, player }) => {
      await embed(`${SCRIPT}${GAME}<iframe src="/site/" width="400" height="600"></iframe>`);
      const framed = new Player(page, page.frameLocator("iframe").locator("pop-star"));
      const length = await page.evaluate(() => history.length);
      for (const each of [player, framed]) {
        await each.press("Menu");
        await expect(each.dialog).toBeVisible();
      }
      expect(await page.evaluate(() => [history.length, history.state])).toEqual([length, null]);
    },
  );
});

hostTest.describe("a browser that cannot run the game", () => {
  const LACKS = {
    "adopted styles, as iOS 15": ["tooOld", () => delete Document.prototype.adoptedStyleSheets],
    SIMD: ["tooOld", () => Object.assign(WebAssembly, { validate: () => false })],
    WebAssembly: ["noWasm", () => delete window.WebAssembly],
  };
  for (const [lack, [words, takeAway]] of Object.entries(LACKS)) {
    hostTest(`is told so if it lacks ${lack}`, async ({ host, page }) => {
      await page.addInitScript(takeAway);
      const embedded = host.page(`${SCRIPT}<pop-star lang="zh-TW"></pop-star>`);
      for (const url of [`${host.url}site/?lang=zh-TW`, embedded]) {
        await page.goto(url);
        await expect(page.getByRole("alert")).toHaveText(STRINGS["zh-Hant"][words]);
        await expect(page.getByRole("button")).toHaveCount(0);
      }
    });
  }

  hostTest("is told without waiting for the script", async ({ host, page }) => {
    await page.addInitScript(() => delete HTMLElement.prototype.inert);
    await page.route("**/*.js", () => {});
    await page.goto(`${host.url}site/`, { waitUntil: "commit" });
    await expect(page.getByRole("alert")).toHaveText(STRINGS.en.tooOld);
  });
});

test("each cell is what VoiceOver on iOS stops at, and hands its focus to the grid", async ({
  player,
}) => {
  await player.open({ board: "123/133" });
  const grid = player.element.getByRole("grid");
  // WebKit's rule: it can take the focus, has no children, and has a label.
  await expect(grid.locator("[role=gridcell][tabindex='-1'][aria-label]:empty")).toHaveCount(6);
  await grid.getByRole("gridcell", { name: "column 3, row 1" }).focus();
  await expect(grid).toBeFocused();
  await expect(grid).toHaveAttribute("aria-activedescendant", "cell-2-1");
});

test("a screen's text doubles with the zoom or the font size, and scrolls", async ({
  player,
  page,
}) => {
  const devtools = await page.context().newCDPSession(page);
  const measure = async (width, height, standard = 16) => {
    await page.setViewportSize({ width, height });
    await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
    const last = player.button("Backup");
    await last.scrollIntoViewIfNeeded();
    await expect(last).toBeInViewport({ ratio: 0.95 });
    const body = player.dialog.locator(".body");
    expect(await body.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    return body.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  };
  await player.open();
  await player.press("Menu", "Settings");
  for (const [width, height] of [
    [320, 600],
    [390, 844],
    [1280, 800],
  ]) {
    const size = await measure(width, height);
    // At a zoom of 200% a page has half as many pixels each way, of twice the size.
    expect(await measure(width / 2, height / 2)).toBeGreaterThanOrEqual(size);
    expect(await measure(width, height, 32)).toBeGreaterThanOrEqual(2 * size);
  }
});

test("forced dark mode leaves the Day theme as it is", async ({ player, page }) => {
  // A phone that forces it also prefers it.
  await page.emulateMedia({ colorScheme: "dark" });
  await player.open({ theme: "day" });
  await player.press("Menu", "Settings");
  const before = await player.dialog.screenshot();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect(shareChanged(before, await player.dialog.screenshot())).toBeLessThan(0.001);
});

for (const [settings, query] of [
  [{ Theme: "day" }, ""],
  [{ Theme: "contrast" }, "theme=day"],
  [{ Sound: false }, "theme=auto"],
  [{ Theme: "night" }, "theme=day"],
]) {
  test(`before its script, the page has the sky for ${Object.entries(settings)} and "${query}"`, async ({
    player,
    page,
  }) => {
    const sky = () => page.locator("html").evaluate((it) => getComputedStyle(it).backgroundImage);
    await player.open(query);
    await player.choose(settings);
    await page.goto("about:blank");
    const held = new Promise((resolve) => page.route("**/index-*.js", resolve));
    await page.goto(`site/?${query}`, { waitUntil: "commit" });
    await player.element.waitFor();
    const early = await sky();
    await (await held).continue();
    await player.board.waitFor();
    expect(early).toBe(await sky());
  });
}

test("sharing passes the address as url, and there is always a way to copy", async ({
  player,
  page,
}) => {
  await player.open({ seed: "night" });
  const device = await page.evaluateHandle(() => {
    const device = { shared: [], copied: [], shareError: "", copyError: "" };
    const take = async (list, error, data) => {
      if (error) throw new DOMException("", error);
      list.push(data);
    };
    navigator.share = (data) => take(device.shared, device.shareError, data);
    navigator.clipboard.writeText = (text) => take(device.copied, device.copyError, text);
    return device;
  });
  const shareWith = async (errors) => {
    await device.evaluate((it, errors) => Object.assign(it, { copied: [] }, errors), errors);
    await player.press("Challenge a friend");
    return device.jsonValue();
  };
  const text = "Try this PopStar board.";
  const url = `${page.url().replace(/\?.*/, "")}#${await player.call("link")}`;
  const message = `${text}\n${url}`;

  await player.press("Menu");
  expect(await shareWith({})).toMatchObject({ shared: [{ text, url }], copied: [] });
  await shareWith({ shareError: "AbortError" });
  await player.press("Copy");
  await expect(toastOf(player)).toHaveText("Copied");
  expect(await device.jsonValue()).toMatchObject({ copied: [message] });
  expect(await shareWith({ shareError: "NotAllowedError" })).toMatchObject({ copied: [message] });

  await shareWith({ copyError: "NotAllowedError" });
  await expect(player.dialog.getByRole("textbox")).toHaveValue(message);
  await page.context().grantPermissions(["clipboard-read"]);
  await player.press("Copy");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(message);

  // A path on this device would be of no use to a friend.
  await player.element.evaluate((game) => game.setAttribute("share-url", "file:///popstar.html"));
  const { shared } = await shareWith({ shareError: "" });
  expect(shared.at(-1)).toEqual({ text: expect.stringMatching(/Paste a board.*\nplay=\w+$/) });
});

test.describe("installing", () => {
  const { backup, install } = STRINGS.en;
  const noticeOf = (player) => player.element.locator(".notice");

  /** Finishes so many boards, and starts another after each. */
  async function playBoards(player, count) {
    for (let board = 0; board < count; board++) {
      await player.call("newGame", { board: SMALL_BOARD });
      await player.rush();
    }
    await player.call("newGame", { board: SMALL_BOARD });
  }

  test("is offered in the game's own time, and leads to the browser's prompt", async ({
    player,
    page,
  }) => {
    const announce = () =>
      page.evaluate(() => {
        const event = new Event("beforeinstallprompt", { cancelable: true });
        event.prompt = async () => Object.assign(window, { wasPrompted: true });
        return dispatchEvent(event);
      });
    await player.open();
    expect(await announce(), "the browser's own offer goes ahead").toBe(false);
    await playBoards(player, 3);
    await player.press(install.install);
    expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
  });

  test.describe("on an iPhone", () => {
    test.use({ hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });

    test("the player is warned, and brings the data by the clipboard", async ({
      player,
      page,
      browser,
    }) => {
      await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
      await player.open();
      await playBoards(player, 3);
      await player.press(install.showHow);
      await expect(player.dialog).toContainText("do not follow by themselves");
      await player.press(backup.copyData);
      await expect(toastOf(player)).toHaveText("Copied");
      const recordsOf = ({ element }) => element.evaluate((game) => game.records);
      const records = await recordsOf(player);

      // An app on the Home Screen has a storage of its own.
      const app = new Player(await browser.newPage());
      await app.page.addInitScript(() => Object.assign(navigator, { standalone: true }));
      await app.open();
      expect((await recordsOf(app)).boardsPlayed).toBe(0);
      await app.press(install.bring, backup.paste);
      await expect(noticeOf(app)).toContainText("Imported");
      expect(await recordsOf(app)).toEqual(records);
      await app.page.close();
    });
  });
});
