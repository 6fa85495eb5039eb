// The DOM events of the element.
import type { Language } from "../i18n/languages.ts";
import type { AppEvent, EndDetail, PopDetail, State } from "../wasm/index.ts";
import type { GameEvent } from "../wasm/messages.ts";

export type { EndDetail, PopDetail };

/** What happened to the position. After `"selection"` and `"hint"` the board is as it was. */
export type Change = "selection" | "hint" | "move" | "undo" | "rescue" | "level" | "game";

const CHANGES: Partial<Record<AppEvent["type"], Change>> = {
  game: "game",
  level: "level",
  move: "move",
  stop: "move",
  undo: "undo",
  rescue: "rescue",
  hint: "hint",
};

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
  datachange: null;
  playstart: null;
  playstop: null;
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

/** Returns a listener that tells the page of each event. `stateNow` is the game's state at that moment. */
export function reporter(host: HTMLElement, stateNow: () => State): (event: GameEvent) => void {
  let reported = "";
  return (event) => {
    if (event.type === "pause" || event.type === "cover") return;
    if (event.type === "data") return fire(host, "datachange", null);
    if (event.type === "move" && event.pop) fire(host, "pop", event.pop);
    if ((event.type === "move" || event.type === "stop") && event.end) {
      fire(host, "levelend", event.end);
      if (!event.end.passed) fire(host, "gameover", event.end);
    }
    // Not the event's own state: a listener may have made another move.
    const state = stateNow();
    const text = JSON.stringify(state);
    if (text === reported) return;
    reported = text;
    // Taking an item in hand lets go of the selection.
    const reason = CHANGES[event.type] ?? "selection";
    fire(host, "change", { reason, state: structuredClone(state) });
  };
}

/** Fires `playstart` and `playstop` in turn, until `lifetime` aborts. Call the result after each event. */
export function playReporter(
  host: HTMLElement,
  isPlayingNow: () => boolean,
  lifetime: AbortSignal,
): () => void {
  let hasStarted = false;
  const report = (isPlaying: boolean): void => {
    if (hasStarted === isPlaying || (!lifetime.aborted && isPlayingNow()) !== isPlaying) return;
    hasStarted = isPlaying;
    fire(host, isPlaying ? "playstart" : "playstop", null);
  };
  // Not at once, since a listener may start the element again, which is still being stopped.
  lifetime.addEventListener("abort", () => queueMicrotask(() => report(false)));
  return () => {
    report(false);
    // One step may close a screen and open another, which is no play.
    queueMicrotask(() => report(true));
  };
}
