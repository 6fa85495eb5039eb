// One short game in each browser engine. The screenshots are left in test-results/.
import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { allEnginesRequired } from "../../scripts/lib/browsers.mjs";
import { test } from "./hosts.ts";
import { IDEA } from "./modes.ts";
import { boardInPicture, engine, expect, groupsOf } from "./player.ts";
import { type Browser, ENGINES, withBrowser } from "./webdriver.ts";

const stateOf = (browser: Browser) =>
  browser.onGame((game) => JSON.stringify(game.state)).then(JSON.parse);

function textOf(browser: Browser, selector: string) {
  return browser.onGame(
    (game, selector) => game.shadowRoot.querySelector(selector)?.textContent ?? "",
    selector,
  );
}

function boxOf(browser: Browser, selector: string) {
  return browser.onGame((game, selector) => {
    const { x, y, width, height } = game.shadowRoot.querySelector(selector).getBoundingClientRect();
    return { x, y, width, height, pixelRatio: devicePixelRatio };
  }, selector);
}

/** Clicks so far across and down an element. */
async function click(browser: Browser, selector: string, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await boxOf(browser, selector);
  await browser.click(x + across * width, y + down * height);
}

async function picture(browser: Browser) {
  const box = await boxOf(browser, "[part=board]");
  const [x, y, width, height] = [box.x, box.y, box.width, box.height].map((length) =>
    Math.floor(length * box.pixelRatio),
  );
  const board = new PNG({ width, height });
  PNG.bitblt(PNG.sync.read(await browser.screenshot()), board, x, y, width, height, 0, 0);
  return boardInPicture(PNG.sync.write(board), 10, 10);
}

for (const [name, browserEngine] of Object.entries(ENGINES)) {
  test(`${name} loads, pops, hints, reloads and draws`, async ({ host }) => {
    const isFound = browserEngine.find() !== undefined;
    test.skip(!isFound && !allEnginesRequired, `${name} or its driver is not installed`);
    expect(isFound, `${name} and its driver are installed`).toBe(true);

    const model = new engine.Game({ seed: "smoke" });
    await withBrowser(browserEngine, async (browser) => {
      const keepPicture = async (title) =>
        writeFileSync(test.info().outputPath(`${name}-${title}.png`), await browser.screenshot());
      await browser.goto(`${host.url}site/?seed=smoke&lang=en`);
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
      await expect.poll(() => textOf(browser, ".aside")).toMatch(IDEA);
      await keepPicture("hint");
      const idea = await boxOf(browser, ".aside");
      expect(idea.y + idea.height).toBeLessThanOrEqual((await boxOf(browser, ".tools")).y);

      await browser.reload();
      expect(await stateOf(browser)).toMatchObject({ board, score, assisted: true });
      await expect.poll(() => picture(browser)).toEqual(board);

      await click(browser, '[aria-label="Menu"]');
      await expect.poll(() => textOf(browser, "[role=dialog]")).toContain("Settings");
      await expect
        .poll(() =>
          browser.onGame(
            (game) =>
              game.shadowRoot
                .getAnimations()
                .filter(
                  ({ effect, playState }) =>
                    playState === "running" && effect.target.closest(".dialog"),
                ).length,
          ),
        )
        .toBe(0);
      await keepPicture("menu");
    });
  });
}
