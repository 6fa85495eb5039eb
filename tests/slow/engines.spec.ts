// One short game in the two other browser engines. The screenshots are left in test-results/.
import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import type { WebDriver } from "selenium-webdriver";
import { test } from "../browser/hosts.ts";
import { IDEA } from "../browser/modes.ts";
import { boardInPicture } from "../browser/pictures.ts";
import { engine, expect, groupsOf } from "../browser/player.ts";
import { ENGINES } from "./engines.ts";

/** Runs a function in the page, on the game once it is ready. */
function onGame(browser: WebDriver, use, ...args) {
  const script = `return customElements.whenDefined("pop-star").then(async () => {
    const game = document.querySelector("pop-star");
    await game.ready;
    return (${use})(game, ...arguments);
  })`;
  return browser.executeScript(script, ...args);
}

/** Asks until there is one: a WebKit that has only just started may answer with an error. */
async function screenshot(browser: WebDriver) {
  let png = "";
  await expect(async () => {
    png = await browser.takeScreenshot();
  }).toPass({ timeout: 60_000 });
  return Buffer.from(png, "base64");
}

const stateOf = (browser: WebDriver) =>
  onGame(browser, (game) => JSON.stringify(game.state)).then(JSON.parse);

function textOf(browser: WebDriver, selector: string) {
  return onGame(
    browser,
    (game, selector) => game.shadowRoot.querySelector(selector)?.textContent ?? "",
    selector,
  );
}

function boxOf(browser: WebDriver, selector: string) {
  return onGame(
    browser,
    (game, selector) => {
      const { x, y, width, height } = game.shadowRoot
        .querySelector(selector)
        .getBoundingClientRect();
      return { x, y, width, height, pixelRatio: devicePixelRatio };
    },
    selector,
  );
}

/** Clicks so far across and down an element. */
async function click(browser: WebDriver, selector: string, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await boxOf(browser, selector);
  const point = { x: Math.round(x + across * width), y: Math.round(y + down * height) };
  await browser
    .actions({ async: true })
    .move({ ...point, duration: 0 })
    .click()
    .perform();
}

/** Waits until it has come in, and takes clicks. */
function dialogAtRest(browser: WebDriver) {
  const isMoving = (game) =>
    game.shadowRoot
      .getAnimations()
      .some(
        ({ effect, playState }) =>
          playState === "running" && effect.target.closest(".dialog, .shield"),
      );
  return expect.poll(() => onGame(browser, isMoving)).toBe(false);
}

async function picture(browser: WebDriver) {
  const box = await boxOf(browser, "[part=board]");
  const [x, y, width, height] = [box.x, box.y, box.width, box.height].map((length) =>
    Math.floor(length * box.pixelRatio),
  );
  const board = new PNG({ width, height });
  PNG.bitblt(PNG.sync.read(await screenshot(browser)), board, x, y, width, height, 0, 0);
  return boardInPicture(PNG.sync.write(board), 10, 10);
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name} loads, pops, hints, reloads and draws`, async ({ host }) => {
    const model = new engine.Game({ seed: "smoke" });
    const browser = await launch();
    try {
      const keepPicture = async (title) =>
        writeFileSync(test.info().outputPath(`${name}-${title}.png`), await screenshot(browser));
      await browser.get(`${host.url}site/?seed=smoke&lang=en`);
      expect((await stateOf(browser)).board).toEqual(model.state.board);
      expect(host.requests.filter((path) => path.includes("popstar_bg"))).toHaveLength(1);

      const [[[column, row]]] = groupsOf(model.state.board);
      for (const _ of ["select", "pop"]) {
        await click(browser, "[part=board]", (column + 0.5) / 10, (9.5 - row) / 10);
        model.tap(column, row);
      }
      const { board, score } = model.state;
      await expect.poll(() => stateOf(browser)).toMatchObject({ board, score, moves: 1 });
      await expect.poll(() => picture(browser)).toEqual(board);

      await click(browser, '[aria-label="Hint"]');
      await expect.poll(() => textOf(browser, ".dialog")).toContain("Show a hint anyway");
      await dialogAtRest(browser);
      await click(browser, ".dialog .choices button:not(.primary)");
      await expect.poll(() => textOf(browser, ".aside")).toMatch(IDEA);
      await keepPicture("hint");
      const idea = await boxOf(browser, ".aside");
      expect(idea.y + idea.height).toBeLessThanOrEqual((await boxOf(browser, ".tools")).y);

      await browser.navigate().refresh();
      expect(await stateOf(browser)).toMatchObject({ board, score, assisted: true });
      await expect.poll(() => picture(browser)).toEqual(board);

      await click(browser, '[aria-label="Menu"]');
      await expect.poll(() => textOf(browser, "[role=dialog]")).toContain("Settings");
      await dialogAtRest(browser);
      await keepPicture("menu");
    } finally {
      await browser.quit();
    }
  });
}
