// The DOM events of the element.
import { type Change, type GameEvent, isNewPosition } from "../game/messages.ts";
import type { Language } from "../i18n/languages.ts";
import type { Cell, ModeName, MoveReport, State } from "../wasm/index.ts";

export interface PopDetail {
  stars: number;
  cells: Cell[];
  points: number;
  score: number;
}

export interface EndDetail {
  mode: ModeName;
  score: number;
  boardScore: number;
  bonus: number;
  starsLeft: number;
  assisted: boolean;
  passed: boolean;
  level?: number;
  target?: number;
  /** This board has ended before, and was reopened by `rescue`. */
  rescued?: boolean;
  /** The board as it ended, for `Game.restore` and `verify`. */
  save: string;
}

export interface ChangeDetail {
  reason: Change;
  state: State;
}

export interface ErrorDetail {
  /** In English. */
  message: string;
  code: string;
}

export interface AppearanceDetail {
  lang: Language;
  title: string;
  /** CSS colours, at the top and at the bottom. */
  background: string;
  ground: string;
}

export interface DepthDetail {
  /** How many screens, replays and practices lie over the player's own game. */
  depth: number;
}

export interface PopStarEvents {
  ready: null;
  pop: PopDetail;
  change: ChangeDetail;
  levelend: EndDetail;
  gameover: EndDetail;
  error: ErrorDetail;
  appearance: AppearanceDetail;
  depth: DepthDetail;
}

export type PopStarEventMap = Omit<HTMLElementEventMap, keyof PopStarEvents> & {
  [Name in keyof PopStarEvents]: CustomEvent<PopStarEvents[Name]>;
};

/** The type of `addEventListener` and its opposite. */
export interface Listens<Target, Options> {
  <Name extends keyof PopStarEventMap>(
    type: Name,
    listener: (this: Target, event: PopStarEventMap[Name]) => unknown,
    options?: boolean | Options,
  ): void;
  (type: string, listener: EventListenerOrEventListenerObject, options?: boolean | Options): void;
}

/** Pages listen for these on a form, the document or the window, and mean something else. */
const UNBUBBLING = ["error", "ready", "change"];

export function fire<Name extends keyof PopStarEvents>(
  host: HTMLElement,
  name: Name,
  detail: PopStarEvents[Name],
): void {
  const bubbles = !UNBUBBLING.includes(name);
  host.dispatchEvent(new CustomEvent(name, { detail, bubbles, composed: bubbles }));
}

export function fireForMove(
  host: HTMLElement,
  move: MoveReport,
  state: State,
  saveOf: () => string,
): void {
  const { mode, score, boardScore, bonus, starsLeft, assisted, level, target, status } = state;
  const { kind, cells, points } = move;
  // Before any listener, which may change the game.
  const save = status === "playing" ? undefined : saveOf();
  if (kind === "pop") fire(host, "pop", { stars: cells.length, cells, points, score });
  if (save === undefined) return;
  const passed = status === "level-passed";
  const end = {
    mode,
    score,
    boardScore,
    bonus,
    starsLeft,
    assisted,
    passed,
    level,
    target,
    save,
    ...(state.rescued && { rescued: true }),
  };
  fire(host, "levelend", end);
  if (!passed) fire(host, "gameover", end);
}

/** Returns a listener for the core, which fires `change` whenever `stateNow` is no longer what it was. */
export function changeReporter(
  host: HTMLElement,
  stateNow: () => State,
): (event: GameEvent) => void {
  let reported = "";
  return ({ type }) => {
    // Not the event's own state: a listener that came before may have made another move.
    const state = stateNow();
    const text = JSON.stringify(state);
    if (text === reported) return;
    reported = text;
    // Taking an item in hand lets go of the selection.
    const reason = isNewPosition(type) || type === "hint" ? (type as Change) : "selection";
    fire(host, "change", { reason, state: structuredClone(state) });
  };
}
