// Takes the picture for link previews and the manifest's screenshots, from the built site.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { openMap } from "./lib/open-map.mjs";
import { PICTURES } from "./lib/pictures.mjs";
import { main, root } from "./lib/shell.mjs";
import { withSite } from "./lib/with-site.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../www/pop-star.ts").PopStarElement} PopStarElement */

const FOLDER = "www/site/static";
const QUALITY = 65;
/** The width of the phone that a narrow picture shows. */
const PHONE_PIXELS = 360;
/** Long enough for whatever a move or a screen sets off. */
const SETTLE_MS = 3000;

/** @type {typeof import("../www/engine.ts")} */
const engine = await import(pathToFileURL(join(root, "dist/lib/engine.js")).href);

/**
 * Opens a game, makes the first of the coach's moves, and selects the largest group.
 * @param {Page} page
 * @param {import("../www/engine.ts").GameOptions} options
 * @param {number} count
 */
async function play(page, options, count) {
  const game = new engine.Game(options);
  const { moves } = await engine.solve({ board: game.state.board.join("/"), work: 100_000 });
  const taps = moves.slice(0, count).flatMap((cell) => [cell, cell]);
  for (const cell of taps) game.tap(...cell);
  taps.push(game.groups().sort((a, b) => b.length - a.length)[0][0]);
  await page.locator("pop-star").evaluate(
    (/** @type {PopStarElement} */ element, { options, taps }) => {
      element.newGame(options);
      for (const cell of taps) element.tap(...cell);
    },
    { options, taps },
  );
}

/**
 * The board, and the home screen's logo in place of the score and the tools.
 * @param {Page} page
 */
async function poster(page) {
  await page.getByRole("button", { name: "Menu" }).click();
  const logo = await page.locator("#dialog-title").evaluateHandle((it) => it.cloneNode(true));
  await play(page, { seed: "night" }, 5);
  await page.locator(".app").evaluate((app, logo) => {
    for (const part of app.children) {
      if (!part.matches(".well")) part.setAttribute("style", "display: none");
    }
    /** @type {HTMLElement} */ (app.querySelector(".well")).style.cssText +=
      "position: absolute; grid-area: auto; inset: 0 auto 0 5%; margin: auto";
    const frame = app.appendChild(document.createElement("div"));
    frame.style.cssText =
      "position: absolute; inset: 0 4% 8% 58%; display: grid; align-items: center";
    frame.append(logo);
  }, logo);
}

/** @type {Record<keyof typeof PICTURES, (page: Page) => Promise<void>>} */
const SCENES = {
  preview: poster,
  play: (page) => play(page, { seed: "night" }, 5),
  home: (page) => page.getByRole("button", { name: "Menu" }).click(),
  desktop: openMap,
};

await main(async () => {
  await engine.init();
  await withSite(async (browser, url) => {
    for (const name of /** @type {(keyof typeof PICTURES)[]} */ (Object.keys(PICTURES))) {
      const { src, width, height } = PICTURES[name];
      const scale = width < height ? width / PHONE_PIXELS : 1;
      const viewport = { width: width / scale, height: height / scale };
      const page = await browser.newPage({ viewport, deviceScaleFactor: scale, locale: "en" });
      await page.goto(url);
      await page.evaluate(() => document.querySelector("pop-star")?.ready);
      await SCENES[name](page);
      await page.waitForTimeout(SETTLE_MS);
      await page.screenshot({ path: `${FOLDER}/${src}`, type: "jpeg", quality: QUALITY });
      await page.close();
    }
  });
});
