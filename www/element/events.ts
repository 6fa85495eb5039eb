// The DOM events of the element.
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
  levelend: EndDetail;
  gameover: EndDetail;
  error: ErrorDetail;
  appearance: AppearanceDetail;
  depth: DepthDetail;
}

export function fire<Name extends keyof PopStarEvents>(
  host: HTMLElement,
  name: Name,
  detail: PopStarEvents[Name],
): void {
  // Pages listen for these two names on the window and the document, and mean something else.
  const bubbles = name !== "error" && name !== "ready";
  host.dispatchEvent(new CustomEvent(name, { detail, bubbles, composed: bubbles }));
}

export function fireForMove(host: HTMLElement, move: MoveReport, state: State): void {
  const { mode, score, boardScore, bonus, starsLeft, assisted, level, target, status } = state;
  const { kind, cells, points } = move;
  if (kind === "pop") fire(host, "pop", { stars: cells.length, cells, points, score });
  if (status === "playing") return;
  const passed = status === "level-passed";
  const end = { mode, score, boardScore, bonus, starsLeft, assisted, passed, level, target };
  fire(host, "levelend", end);
  if (!passed) fire(host, "gameover", end);
}
