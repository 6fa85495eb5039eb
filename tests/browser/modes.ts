// What the tests of the modes and the coach share.
import type { BrowserContext, Locator, Page } from "@playwright/test";
import { test as base, engine, expect, groupsOf, largest, type Player } from "./player.ts";

/** Quick to play: nothing travels, and a dialog takes a click even in its first moment. */
export const test = base.extend({
  reducedMotion: "reduce",
  // A whole browser grants this unasked, and the headless shell does not.
  permissions: ["clipboard-write"],
  page: async ({ page }, use) => {
    await page.addInitScript(() => {
      const { attachShadow } = Element.prototype;
      Element.prototype.attachShadow = function (options) {
        const [root, sheet] = [attachShadow.call(this, options), new CSSStyleSheet()];
        sheet.replaceSync(".shield { display: none }");
        root.adoptedStyleSheets = [sheet];
        return root;
      };
    });
    await page.addInitScript(() => {
      if (!navigator.clipboard) return;
      const write = navigator.clipboard.writeText.bind(navigator.clipboard);
      navigator.clipboard.writeText = (text) => {
        window.offered = text;
        return write(text);
      };
    });
    await use(page);
  },
});

/** Small enough for the solver to search to the end, with moves that differ greatly in worth. */
export const SMALL_BOARD = "12213/13323/21123/23311";

export const figure = (number: number) => number.toLocaleString("en");

/** The whole numbers in a text, with or without separators of thousands. */
export function numbersIn(text: string): number[] {
  return (text.match(/\d+(,\d{3})*/g) ?? []).map((digits) => Number(digits.replaceAll(",", "")));
}

/** What a screen reader was last told. */
export function spoken(player: Player): Locator {
  return player.element.locator("[aria-live=polite]");
}

/** Notes all that a screen reader is told from now on, which may be a frame after the move. */
export async function overhear(player: Player): Promise<() => Promise<string[]>> {
  const heard = await spoken(player).evaluateHandle((region) => {
    const heard = [];
    new MutationObserver(() => heard.push(region.textContent)).observe(region, { childList: true });
    return heard;
  });
  return () => heard.jsonValue();
}

/** What the first press of Hint says on a board that has far to go, and what the next says. */
export const IDEA =
  /Save [a-z]+: \d+ stars, and (\d+|all) can join|Keep these \d+|These \d+ [a-z]+ are ready/;
export const PURPOSE = /Pop these [a-z]+(, and|\. Then|\. After|, for) \d+/;

export const CHART = "Chart and the coach's best";

/** The line above the board that holds a hint's reason, or the last board's score. */
export function aside(player: Player): Locator {
  return player.element.locator(".aside");
}

/** Plays an engine's game on for so many moves, or to the end of its board. */
export function playOn(game, moves = Infinity, pick = largest) {
  for (let made = 0; made < moves && game.state.status === "playing"; made++) {
    const [cell] = pick(groupsOf(game.state.board));
    game.tap(...cell);
    game.tap(...cell);
  }
  return game;
}

export function dealOf(options): string[] {
  return new engine.Game(options).state.board;
}

export async function parOf(board: string[], rules = "popstar"): Promise<number> {
  return (await engine.solve({ board: board.join("\n"), rules, work: 1_000_000 })).score;
}

/**
 * For what comes at the end of a fixed amount of the solver's work, such as par or a review. That
 * takes as long as the machine is busy, so the only limit is the test's own.
 */
export const expectSolved = expect.configure({ timeout: 0 });

/**
 * Keeps the solver from loading until the function that this returns is called. Par for a daily
 * board costs more than all else in a test, so those that do not need it hold it for good.
 */
export async function holdSolver(page: Page | BrowserContext): Promise<() => void> {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  // The game would give up on the file after 20 s, which a busy machine can spend on a few moves.
  await page.addInitScript(() => {
    const { abort } = AbortController.prototype;
    AbortController.prototype.abort = function (reason) {
      if (!reason?.message?.startsWith("no answer in")) abort.call(this, reason);
    };
  });
  await page.route("**/coach_bg*.wasm", (route) => released.then(() => route.continue()));
  return release;
}

/** Winds a fake clock on until a replay has made its last move. */
export async function watchToTheEnd(player: Player) {
  while ((await player.state()).canRedo) await player.page.clock.fastForward(1500);
}

/** The text that the game has just put on the clipboard, or tried to. */
export async function offeredText({ page }: Player): Promise<string> {
  await page.waitForFunction(() => window.offered);
  return page.evaluate(() => {
    const { offered } = window;
    delete window.offered;
    return offered;
  });
}

/** Tabs to a control, which fails if the keyboard cannot reach it. */
export async function tabTo(page: Page, control: Locator, key = "Tab") {
  await control.waitFor();
  for (let presses = 0; presses < 50; presses++) {
    if (await control.evaluate((element) => element.matches(":focus"))) break;
    await page.keyboard.press(key);
  }
  await expect(control).toBeFocused();
}

/** Presses one button after another, by the keyboard alone. */
export async function pressByKeys(player: Player, ...names: (string | RegExp)[]) {
  for (const name of names) {
    await tabTo(player.page, player.button(name).last());
    await player.page.keyboard.press("Enter");
  }
}
