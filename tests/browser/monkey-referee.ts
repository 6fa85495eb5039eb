// Judges what the monkey sees against the headless engine.

import { crc32 } from "node:zlib";
import { STRINGS } from "./languages.ts";
import { cellColours, fromDataUrl, medianColour, nearest } from "./pictures.ts";
import { engine, expect } from "./player.ts";

const COLOURS = [1, 2, 3, 4, 5];

/** The words by which the witness knows the two ways to turn on popping with one tap. */
export const ONE_TAP_WORDS = Object.values(STRINGS).flatMap((text) => [text.oneTap, text.yes]);

/** Runs in the page before the game. It notes the game as each real click or key finds it. */
export function installWitness(oneTapWords: string[]) {
  window.look = () => {
    const game = document.querySelector("pop-star");
    const find = (selector) => game.shadowRoot.querySelector(selector);
    for (const label of game.shadowRoot.querySelectorAll(".dialog label")) {
      if (oneTapWords.includes(label.textContent)) sessionStorage.oneTap = label.control.checked;
    }
    return {
      state: game.state,
      save: game.save(),
      moving: find(".app").dataset.moving,
      hasDialog: !find(".dialog").hidden,
      canGoBack: window.depth > 0 && history.state?.depth === window.depth,
      isVisit: find(".app").dataset.role !== "own",
      held: find(".tools [data-count][aria-pressed=true]")?.ariaLabel,
      popsAtOnce: sessionStorage.oneTap === "true",
      notice: find(".notice p")?.textContent,
    };
  };
  addEventListener("depth", ({ detail }) => Object.assign(window, detail));
  window.inputs = [];
  const note = (event) => {
    const path = event.composedPath();
    const input = {
      before: look(),
      key: event.key,
      cell: path[0].id
        ?.match(/^cell-(\d+)-(\d+)/)
        ?.slice(1)
        .map(Number),
    };
    // A key also passes through the button that has the focus, without pressing it.
    const button = !event.key && path.find((node) => node.localName === "button");
    input.button = button ? (button.ariaLabel ?? button.textContent) : undefined;
    // The board acts as a pointer lifts, and a button on the click that follows.
    const isActedOn = event.key || (event.type === "pointerup") === Boolean(input.cell);
    if (!event.isTrusted || !isActedOn) return;
    inputs.push(input);
    if (oneTapWords.includes(input.button)) sessionStorage.oneTap = true;
  };
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, note, true);
}

function withGame(save, use) {
  const game = engine.Game.restore(save);
  try {
    return use(game);
  } finally {
    game.free();
  }
}

export const groupsIn = (save) =>
  withGame(save, (game) => (game.state.status === "playing" ? game.groups() : []));

/** The save after `act`, or the same one if the rules forbid it. */
function after(save, act) {
  return withGame(save, (game) => {
    try {
      act(game);
    } catch (error) {
      if (!error.code) throw error;
    }
    return game.save();
  });
}

/** The engine cannot finish a level or give up a rescue. Each sets one field, and drops any redo. */
function stopped({ save, state }, field: string, value: number) {
  const text = save
    .replace(/ check=.*/s, "")
    .replace(/(?<= moves=)\S*/, (moves) => moves.split(",").slice(0, state.moves).join())
    .replace(new RegExp(`(?<= ${field}=)\\d`), value);
  return `${text} check=${crc32(text)}`;
}

const undoTimes = (count: number) => (game) => Array.from({ length: count }, () => game.undo());

const inAnyLanguage = (label, words) =>
  Object.values(STRINGS).some((text) => label?.startsWith(words(text)));

/** The notices that are no fault. */
export const OFFERS = Object.values(STRINGS).flatMap((text) => [
  text.todayWaits,
  text.offerOneTap,
  text.home.about.journey,
]);

/** What a press on a cell may do, as a list of acts. */
function presses({ state, held, popsAtOnce }, cell) {
  if (inAnyLanguage(held, (text) => text.items.hammer)) return [(game) => game.hammer(...cell)];
  if (held) return COLOURS.map((colour) => (game) => game.brush(...cell, colour));
  const isSelected = state.selection.some((star) => String(star) === String(cell));
  const pop = (game) => {
    game.tap(...cell);
    game.tap(...cell);
  };
  return [isSelected || popsAtOnce ? pop : () => {}];
}

/** Every save that an input outside a dialog may lead to. */
function outcomes({ before, key, cell, button }, isRepeat) {
  const { state, save, moving } = before;
  const is = (letter, words) => key === letter || inAnyLanguage(button, words);
  if (inAnyLanguage(button, (text) => text.finish)) return [stopped(before, "finished", 1)];
  if (inAnyLanguage(button, (text) => text.giveUp)) return [stopped(before, "reopened", 0)];
  let acts = [() => {}];
  if (cell && moving !== "stars") {
    acts = presses(before, cell);
  } else if (cell) {
    // Stars are on their way, so the one under the pointer may be any, or none.
    const cells = state.board.flatMap((line, row) => [...line].map((_, column) => [column, row]));
    acts.push(...cells.flatMap((any) => presses(before, any)));
  } else if (is("u", (text) => text.undo) && state.status === "playing") {
    // Its cost is asked about each time on a daily that counts, and once in any other game.
    if (state.assisted || state.goal) acts = [(game) => game.undo()];
    else if (!state.date) acts.push((game) => game.undo());
  } else if (inAnyLanguage(button, (text) => text.restart) && state.status === "playing") {
    if (!state.assisted) acts = [undoTimes(state.moves)];
  } else if (is("r", (text) => text.redo)) {
    acts = [(game) => game.redo()];
  } else if (is("3", (text) => text.items.shuffle)) {
    acts = [(game) => game.shuffle()];
  }
  // The second of a double tap is dropped, but for the two taps that pop a group.
  if (isRepeat && (!cell || before.popsAtOnce)) acts.push(() => {});
  return acts.map((act) => after(save, act));
}

export class Referee {
  /** Whether a hint was asked for, which marks the run as assisted whenever it arrives. */
  expectsHint = false;

  /** The player's own game may be any of these. */
  #possible: string[];
  /** Whether a dialog was used, which may also start a game or go back to one. */
  #mayHaveSwitched = false;
  #lastTarget = "";
  readonly #seen = new Set<string>();

  constructor(first) {
    this.#possible = [first.save];
  }

  /** Takes a real click or key, as the page noted it. */
  hear(input) {
    const { before, key, button } = input;
    const target = `${key} ${input.cell} ${button?.split(/[,，、]/)[0]}`;
    this.see(before);
    if (key === "h" || before.hasDialog || inAnyLanguage(button, (text) => text.hint))
      this.expectsHint = true;
    if (before.hasDialog) {
      if (key) return;
      const [save] = this.#possible;
      this.#possible.push(
        after(save, (game) => game.undo()),
        after(save, (game) => game.retry()),
        after(save, (game) => game.rescue()),
        after(save, (game) => [game.rescue(), game.shuffle()]),
      );
      // A missed puzzle goes back as far as the move that lost it.
      for (let undos = before.state.grade ? before.state.moves : 0; undos > 1; undos--) {
        this.#possible.push(after(save, undoTimes(undos)));
      }
      this.#mayHaveSwitched = true;
    } else if (!before.isVisit) {
      this.#possible = outcomes(input, target === this.#lastTarget);
      // After a hint, a level is restarted as a new game.
      this.#mayHaveSwitched = inAnyLanguage(button, (text) => text.restart);
    }
    this.#lastTarget = target;
  }

  /** Takes a move that was made through the element's API. */
  accept(view) {
    if (!view.isVisit) this.#possible = [view.save];
    this.see(view);
  }

  see({ state, save, isVisit }) {
    const replayed = withGame(save, (game) => {
      if (state.selection.length > 0) game.tap(...state.selection[0]);
      return game.state;
    });
    const sorted = (it) => ({ ...it, selection: it.selection.toSorted() });
    expect(sorted(state), "the state is that of its save").toEqual(sorted(replayed));
    if (isVisit) return;

    const isFresh = state.moves === 0 && !state.canRedo && state.score === 0;
    const allowed = this.#byThemselves([...this.#possible]);
    const isSwitch = this.#mayHaveSwitched && (isFresh || this.#seen.has(save));
    if (!isSwitch) expect(allowed, "the engine does the same").toContain(save);
    for (const known of this.#byThemselves([save])) this.#seen.add(known);
    this.#possible = [save];
    this.#mayHaveSwitched = false;
  }

  /** These saves, and what they become with no input. */
  #byThemselves(saves: string[]) {
    const all = [...new Set(saves)];
    if (this.expectsHint) all.push(...all.map((save) => after(save, (game) => game.assist())));
    // A last chance that was taken once goes on with the next item.
    const goOn = (game) =>
      game.state.status === "over" && game.state.rescued ? game.rescue() : game.nextLevel();
    return [...all, ...all.map((save) => after(save, goOn))];
  }
}

/** Runs in the page. It takes the board from its canvas, which a dialog may cover. */
export function readCanvas(game) {
  const board = game.shadowRoot.querySelector("[part=board]");
  const canvas = board.querySelector("canvas");
  const [cells, drawn] = [board.getBoundingClientRect(), canvas.getBoundingClientRect()];
  const scale = canvas.width / drawn.width;
  const copy = document.createElement("canvas");
  [copy.width, copy.height] = [cells.width * scale, cells.height * scale];
  copy.getContext("2d").drawImage(canvas, (drawn.x - cells.x) * scale, (drawn.y - cells.y) * scale);
  const score = game.shadowRoot.querySelector("[part=score] span:last-child").textContent;
  const figure = game.state.score.toLocaleString(game.shadowRoot.querySelector(".root").lang);
  return {
    ...look(),
    picture: copy.toDataURL(),
    score,
    figure,
    cellPixels: copy.width / game.state.board[0].length,
  };
}

/** Each star is where `state` has it, and looks most like the others of its colour, in any theme. */
export function expectPictureOf({ state, save, picture, score, figure }) {
  const [onFaces, onEmblems] = ["face", "emblem"].map((area) =>
    cellColours(fromDataUrl(picture), state.board[0].length, state.board.length, area),
  );
  // A piece does not fill its cell.
  const colours = state.board.map((line, row) =>
    [...line].map((symbol, column) => (/[#*@]/.test(symbol) ? onEmblems : onFaces)[row][column]),
  );
  const symbols = [...state.board.join("")];
  const typical = (symbol) =>
    medianColour(colours.flat().filter((_, at) => symbols[at] === symbol));
  const kinds = [...new Set(symbols)].filter((symbol) => symbol !== ".");
  const faces = Object.fromEntries(kinds.map((symbol) => [symbol, typical(symbol)]));
  const read = (colour) => (colour[3] < 64 ? "." : (nearest(colour, faces) ?? "?"));
  // A dead board has been swept of its stars, unlike one whose pops are used up.
  const isSwept =
    state.status !== "playing" && withGame(save, (game) => game.groups()).length === 0;
  const board = state.board.map((line) => (isSwept ? line.replace(/\d/g, ".") : line));
  expect(
    colours.map((row) => row.map(read).join("")),
    "the picture",
  ).toEqual(board);
  expect(score).toBe(figure);
}
