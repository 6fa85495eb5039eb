// A player at one <pop-star>, with a real mouse or finger.
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import * as engine from "../../dist/lib/engine.js";
import { boardInPicture } from "./pictures.ts";

await engine.init();

export { engine, expect };

/** The groups on a board, largest first. */
export function groupsOf(board: string[]) {
  if (!/\d/.test(board.join(""))) return [];
  const game = new engine.Game({ board: board.join("\n") });
  const groups = game.groups().sort((a, b) => b.length - a.length);
  game.free();
  return groups;
}

export const largest = (groups) => groups[0];
export const smallest = (groups) => groups.at(-1);

/** A browser scrolls by the page as last painted, which trails the DOM by a frame or two. */
export function painted(page: Page) {
  return page.evaluate(async () => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  });
}

export class Player {
  page: Page;
  element: Locator;
  board: Locator;
  dialog: Locator;
  usesTouch = false;
  #lastPressed: string | RegExp | undefined;

  constructor(page: Page, element: Locator = page.locator("pop-star").first()) {
    this.page = page;
    this.element = element;
    this.board = element.locator("[part=board]");
    this.dialog = element.getByRole("dialog");
  }

  /** Opens the site, with these URL parameters. */
  async open(parameters: Record<string, string> = {}) {
    await this.page.goto(`site/?${new URLSearchParams(parameters)}`);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.element.evaluate((game) => game.ready);
  }

  // These use `evaluateAll`, which waits for nothing and so costs a quarter of what `evaluate` does.
  state() {
    return this.element.evaluateAll(([game]) => game.state);
  }

  /** Calls a method of the element. */
  call(method: string, ...args) {
    const call = ([game], [method, args]) => game[method](...args);
    return this.element.evaluateAll(call, [method, args]);
  }

  /** Waits until nothing moves. */
  async rest() {
    await this.element.locator(".app:not([data-moving])").waitFor();
  }

  /** Dates all later presses on, so that the next is no part of a double tap with the last. */
  pause() {
    return this.element.evaluateAll(() => {
      const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
      Object.defineProperty(Event.prototype, "timeStamp", {
        get() {
          return get.call(this) + 1000;
        },
      });
    });
  }

  /** Taps the middle of a cell, whatever is drawn there, as one who has seen the board. */
  async tap(cell) {
    await this.element.locator(".shield").waitFor({ state: "hidden" });
    const [x, y] = await this.pointOf(cell);
    await (this.usesTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** The middle of a cell, on the page. */
  async pointOf([column, row]) {
    const { board, boxInTopPage } = await this.element.evaluateAll(([game]) => ({
      board: game.state.board,
      boxInTopPage:
        window === top &&
        game.shadowRoot.querySelector("[part=board]").getBoundingClientRect().toJSON(),
    }));
    const box = boxInTopPage || (await this.board.boundingBox());
    const x = box.x + ((column + 0.5) * box.width) / board[0].length;
    const y = box.y + ((board.length - row - 0.5) * box.height) / board.length;
    return [x, y];
  }

  /** Pops a group with two taps, once the stars are where `state` says. */
  async pop(pick = largest) {
    await this.element.locator(".app:not([data-moving=stars])").waitFor();
    const { board, moves, level } = await this.state();
    const [cell] = pick(groupsOf(board));
    await this.tap(cell);
    await this.tap(cell);
    const after = await this.state();
    if (after.level === level) expect(after.moves).toBe(moves + 1);
    return after;
  }

  /** Pops until the board is dead, and returns that state. Reduced motion makes this quick. */
  async playBoard(pick = largest) {
    const { level } = await this.state();
    for (;;) {
      const state = await this.pop(pick);
      if (state.status !== "playing" || state.level !== level) return state;
    }
  }

  /** Plays so many moves, or to the end of the board, through the element's API in one go. */
  async rush(moves = Infinity, pick = largest) {
    const game = engine.Game.restore(await this.call("save"));
    const line = [];
    while (line.length < moves && game.state.status === "playing") {
      const [cell] = pick(game.groups().sort((a, b) => b.length - a.length));
      game.pop(...cell);
      line.push(cell);
    }
    game.free();
    return this.element.evaluateAll(([game], line) => {
      for (const cell of line) {
        const { moves } = game.state;
        while (game.state.moves === moves) game.tap(...cell);
      }
      return game.state;
    }, line);
  }

  button(name: string | RegExp) {
    return this.element.getByRole("button", { name, exact: true });
  }

  /** Clicks one button after another, in the dialog if it has one of that name. */
  async press(...names: (string | RegExp)[]) {
    for (const name of names) {
      if (name === this.#lastPressed) await this.pause();
      this.#lastPressed = name;
      await this.button(name).last().click();
    }
  }

  /** Presses Undo or Hint, and agrees to its cost if the game asks. */
  async takeHelp(name: "Undo" | "Hint") {
    await this.press(name);
    const agree = this.button(/ anyway$/);
    if (await agree.isVisible()) await agree.click();
  }

  /** Changes settings as a player does, by their labels, and goes back to the game. */
  async choose(settings: Record<string, string | boolean>) {
    await this.press("Menu", "Settings");
    for (const [label, value] of Object.entries(settings)) {
      const field = this.dialog.getByLabel(label);
      await (typeof value === "string" ? field.selectOption(value) : field.setChecked(value));
    }
    await this.press("Back", "Resume");
  }

  /** The board as a screenshot shows it. */
  async picture(faces?) {
    await this.rest();
    const { board } = await this.state();
    // Through the CSSOM, since a host's security policy refuses a style element.
    const showBanners = (display) =>
      this.element.locator(".banners").evaluateAll((banners, display) => {
        for (const { style } of banners) style.display = display;
      }, display);
    await showBanners("none");
    const png = await this.board.screenshot();
    await showBanners("");
    return boardInPicture(png, board[0].length, board.length, faces);
  }
}

/** Gives each test a `player`, and fails it on any error in the console or the page. */
export const test = base.extend({
  serviceWorkers: "block",
  viewport: { width: 390, height: 700 },
  errors: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(errors);
    expect(errors).toEqual([]);
  },
  player: async ({ page, hasTouch, errors: _ }, use) => {
    const player = new Player(page);
    player.usesTouch = hasTouch;
    await use(player);
  },
});
