import { today } from "../calendar.ts";
import { borrow, Game, type GameOptions, type State } from "../wasm.ts";
import type { Store } from "./store.ts";

const PREFIX = "game:";
const ID = /^\d{4}-\d\d-\d\d-[a-z0-9]{1,32}$/;
export const RECENT = "recent";

/** A stored game, as plain data. */
export interface SavedGame {
  id: string;
  text: string;
  state: State;
  options: GameOptions;
}

/** An id starts with the date on which its game was begun. */
export function newId(begun: string = today()): string {
  return `${begun}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

export function isId(text: string): boolean {
  return ID.test(text);
}

export function begunOn(id: string): string {
  return id.slice(0, "YYYY-MM-DD".length);
}

export function nameOf(id: string): string {
  return PREFIX + id;
}

/** Whether ending this game would lose something. */
export function isUnderway({ status, moves, canRedo, level = 1 }: State): boolean {
  return status !== "over" && (moves > 0 || canRedo || level > 1);
}

/** The stored games. Each has a key of its own, so that no game is ever written over another. */
export class Saves {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The most recently played first. */
  ids(): string[] {
    const { shelf } = this.#store;
    const names = shelf.names().filter((name) => name.startsWith(PREFIX));
    const stored = names.map((name) => name.slice(PREFIX.length)).filter(isId);
    const recent = (shelf.get(RECENT) ?? "").split(" ").filter((id) => stored.includes(id));
    return [...new Set([...recent, ...stored])];
  }

  get(id: string): SavedGame | undefined {
    return this.#store.read(nameOf(id), (text) =>
      borrow(Game.restore(text), ({ state, options }) => ({ id, text, state, options })),
    );
  }

  all(): SavedGame[] {
    return this.ids().flatMap((id) => this.get(id) ?? []);
  }

  /** The most recently played game that passes `test`. */
  find(test: (saved: SavedGame) => boolean): SavedGame | undefined {
    for (const id of this.ids()) {
      const saved = this.get(id);
      if (saved && test(saved)) return saved;
    }
    return undefined;
  }

  /** Makes this game the most recently played. */
  touch(id: string): void {
    const { shelf } = this.#store;
    if (shelf.get(RECENT)?.split(" ")[0] === id) return;
    shelf.set(RECENT, [...new Set([id, ...this.ids()])].join(" "));
  }

  remove(id: string): void {
    this.#store.shelf.set(nameOf(id), undefined);
  }
}
