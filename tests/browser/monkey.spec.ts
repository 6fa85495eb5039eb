// A seeded monkey. The seed fixes its choices and the deals; when each lands is up to the machine.
import { STRINGS } from "./languages.ts";
import {
  expectPictureOf,
  groupsIn,
  installWitness,
  OFFERS,
  ONE_TAP_WORDS,
  Referee,
  readCanvas,
} from "./monkey-referee.ts";
import { expect, largest, type Player, smallest, test } from "./player.ts";
import { LAST_CHANCE_SEED } from "./tour.ts";

const SEED = process.env.POPSTAR_MONKEY_SEED ?? "1";
const ACTIONS = Number(process.env.POPSTAR_MONKEY_ACTIONS ?? 100);
const SIZES = [
  [320, 568],
  [390, 700],
  [700, 390],
  [568, 320],
  [820, 600],
];
const BOARDS = ["1122/2211/1212", "aab\nabb\nccc", "1.\n.1", "not a board"];
/** An erasure comes in its own time, and takes the settings that the referee counts on. */
const SPARED = Object.values(STRINGS).map((text) => text.backup.eraseAll);
/** In smaller cells, an outline covers most of a tile's face. */
const LEGIBLE_CELL = 16;

/** Numbers in [0, 1). It also runs in the page, so it uses nothing from outside. */
function generator(seed: string) {
  let state = [...seed].reduce(
    (hash, letter) => Math.imul(hash ^ letter.codePointAt(0), 16777619),
    1,
  );
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 2246822519) >>> 0) / 2 ** 32;
  };
}

/** Runs in the page, and seeds the deals. */
function seedRandomValues(random) {
  crypto.getRandomValues = (array) => {
    for (const at of array.keys()) array[at] = random() * 2 ** 32;
    return array;
  };
}

/** Runs in the page. The middle of one of the controls, which is scrolled into view. */
function aimAt(game, [selector, share, spared]) {
  const controls = [...game.shadowRoot.querySelectorAll(selector)].filter(
    (it) => it.checkVisibility() && !spared.includes(it.textContent),
  );
  const control = controls[Math.floor(share * controls.length)];
  control?.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = control?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

class Monkey {
  readonly tally: Record<string, number> = {};
  view;

  readonly #player: Player;
  readonly #random = generator(SEED);
  readonly #referee: Referee;

  constructor(player: Player, view) {
    this.#player = player;
    this.view = view;
    this.#referee = new Referee(view);
  }

  async act() {
    const anywhere = {
      rest: 4,
      resize: 2,
      language: 2,
      reload: 1,
      key: 4,
      hud: 2,
      back: 3,
      leap: 2,
    };
    const weights = this.view.hasDialog
      ? { ...anywhere, dialog: 40, field: 8, tap: 1 }
      : { ...anywhere, tap: 12, pop: 30, tool: 14, rush: 5 };
    const name = this.#pick(
      Object.entries(weights).flatMap(([name, times]) => Array(times).fill(name)),
    );
    this.#count(name);
    this.#count(`actions in ${this.view.state.mode}`);
    if (this.view.state.rescued) this.#count("actions after a rescue");
    await this[name]();
    await this.#observe();
  }

  async tap() {
    await this.#click("[role=gridcell]");
  }

  async pop() {
    const cell = this.#pick(this.#pick(groupsIn(this.view.save)) ?? [[0, 0]]);
    await this.#click(`#cell-${cell.join("-")}`, 2);
  }

  async tool() {
    await this.#click(".tools button, .status button");
  }

  async hud() {
    await this.#click(".hud button");
  }

  async key() {
    await this.#player.page.keyboard.press(
      this.#pick([..."urh123mn", "Escape", "Escape", "ArrowUp"]),
    );
  }

  async dialog() {
    await this.#player.element.locator(".shield").waitFor({ state: "hidden" });
    // One day of the calendar, or it would get most of the clicks.
    const controls =
      ".dialog button:not(.day), .dialog .day:nth-child(20), .dialog [type=checkbox]";
    await this.#click(controls);
    const title = await this.#player.element.locator("h2").allTextContents();
    for (const words of title) if (/^[\w ?]+$/.test(words)) this.#count(`screen: ${words}`);
  }

  async field() {
    const field = this.#pick(
      await this.#player.element.locator("select, textarea:not([readonly])").all(),
    );
    await field?.evaluate(
      (field, [share, board]) => {
        if (field.options) field.selectedIndex = share * field.length;
        else field.value = board;
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
      },
      [this.#random(), this.#pick(BOARDS)],
    );
  }

  /** Plays on to the end of the board or just short of it, so that later phases get their taps. */
  async rush() {
    if (this.view.isVisit || groupsIn(this.view.save).length === 0) return;
    // Small pops lose a level, and so lead to the last chance.
    await this.#player.rush(this.#pick([2, 12, Infinity]), this.#pick([largest, smallest]));
    this.#referee.accept(await this.#player.page.evaluate(() => look()));
  }

  /** Starts a game that the menus would take hours to reach. */
  async leap() {
    const upTo = (most) => 1 + Math.floor(this.#random() * most);
    const options = this.#pick([
      { level: upTo(180) },
      { level: upTo(180) },
      { grade: upTo(10) },
      { board: BOARDS[0], goal: this.#pick(["clear", 100]) },
      { seed: LAST_CHANCE_SEED },
    ]);
    await this.#player.call("newGame", options);
    if (options.seed) await this.#player.rush(1);
    if (options.seed) await this.#player.rush(Infinity, smallest);
    this.#referee.accept(await this.#player.page.evaluate(() => look()));
  }

  /** The browser's Back, where it does not leave the site. */
  async back() {
    const { page } = this.#player;
    if (!this.view.canGoBack) return;
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          document.querySelector("pop-star").addEventListener("depth", resolve, { once: true });
          history.back();
        }),
    );
    this.#count("steps back");
  }

  async resize() {
    const [width, height] = this.#pick(SIZES);
    await this.#player.page.setViewportSize({ width, height });
    // The game hears of the new size at the end of the next frame.
    await this.#player.page.evaluate(async () => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    });
  }

  async language() {
    const language = this.#random() < 0.5 ? "en" : this.#pick(Object.keys(STRINGS));
    await this.#player.element.evaluate(
      (game, language) => game.setAttribute("lang", language),
      language,
    );
  }

  async reload() {
    await this.#player.reload();
    await this.#observe();
    this.#referee.expectsHint = false;
  }

  /** Waits for the picture to come to rest, in a state that can be played on from. */
  async rest() {
    const { element } = this.#player;
    await element.locator(".app:not([data-moving=stars])").waitFor({ timeout: 60_000 });
    const view = await element.evaluate(readCanvas);
    // A hint or a replay may have set it moving again.
    if (view.moving === "stars") return this.rest();
    const { state, hasDialog, isVisit, cellPixels } = view;
    // A run goes on by itself, where the Journey stops at an ending.
    if (state.mode !== "journey") expect(state.status).not.toBe("level-passed");
    if (state.status !== "playing" && !isVisit) expect(hasDialog).toBe(true);
    if (cellPixels < LEGIBLE_CELL) return;
    expectPictureOf(view);
    this.#count("pictures compared");
  }

  async #observe() {
    const [heard, view] = await this.#player.page.evaluate(() => [inputs.splice(0), look()]);
    for (const input of heard) {
      const { state, moving, isVisit } = input.before;
      const motion =
        state.status !== "playing" ? "sweep" : state.moves === 0 ? "deal" : "pop or fall";
      if (input.cell)
        this.#count(
          `taps: ${isVisit ? "replay or practice" : moving === "stars" ? motion : "at rest"}`,
        );
      if (input.cell && input.before.held) this.#count("taps: with an item");
      this.#referee.hear(input);
    }
    this.#referee.see(view);
    if (view.notice) expect(OFFERS).toContain(view.notice);
    this.view = view;
  }

  async #click(selector: string, times = 1) {
    const { page, element } = this.#player;
    const point = await element.evaluate(aimAt, [selector, this.#random(), SPARED]);
    const device = this.#random() < 0.5 ? "mouse" : "finger";
    for (let time = 0; point && time < times; time++) {
      await (device === "mouse" ? page.mouse.click(...point) : page.touchscreen.tap(...point));
    }
  }

  #pick(choices) {
    return choices[Math.floor(this.#random() * choices.length)];
  }

  #count(what: string) {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }
}

test.use({ hasTouch: true });

test(`a monkey with seed ${SEED} breaks nothing in ${ACTIONS} actions`, { tag: "@slow" }, async ({
  player,
  page,
  errors,
}) => {
  test.setTimeout(120_000 + ACTIONS * 2000);
  page.on(
    "console",
    (message) => /starting again/.test(message.text()) && errors.push(message.text()),
  );
  page.on("filechooser", () => {});
  await page.addInitScript(installWitness, ONE_TAP_WORDS);
  const visit = "(sessionStorage.visits = Number(sessionStorage.visits ?? 0) + 1)";
  await page.addInitScript(
    `(${seedRandomValues})((${generator})(${JSON.stringify(SEED)} + ${visit}))`,
  );
  await player.open();

  const monkey = new Monkey(player, await page.evaluate(() => look()));
  for (let action = 1; action <= ACTIONS; action++) {
    await monkey.act().catch((error) => {
      error.message = `In action ${action}, after\n${monkey.view.save}\n\n${error.message}`;
      throw error;
    });
    expect(errors).toEqual([]);
  }
  await monkey.rest();
  if (process.env.POPSTAR_MONKEY_ACTIONS)
    console.log(
      Object.entries(monkey.tally)
        .sort()
        .map((line) => line.join(" "))
        .join("\n"),
    );
});
