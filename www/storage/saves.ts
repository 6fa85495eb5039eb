import { today } from "../util/calendar.ts";
import {
  borrow,
  Game,
  type GameOptions,
  isGameId,
  Library,
  type State,
  type View,
  viewOf,
} from "../wasm/index.ts";
import type { Store } from "./store.ts";

const PREFIX = "game:";
/** An open tab of the first release sets aside whatever it cannot read under the other prefix. */
const LATER_PREFIX = "game2:";
export const RECENT = "recent";

/** A stored game, as plain data. */
export interface SavedGame {
  id: string;
  text: string;
  state: State;
  view: View;
  options: GameOptions;
}

/** An id starts with the date on which its game was begun. */
export function newId(begun: string = today()): string {
  return `${begun}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

export function begunOn(id: string): string {
  return id.slice(0, "YYYY-MM-DD".length);
}

/** The names that a game may have. The first hides the second. */
export function namesOf(id: string): [later: string, first: string] {
  return [LATER_PREFIX + id, PREFIX + id];
}

/** The stored games. Each has a key of its own, so that no game is ever written over another. */
export class Saves {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The most recently played first. */
  ids(): string[] {
    const { storage } = this.#store;
    const names = storage
      .names()
      .filter((name) => name.startsWith(PREFIX) || name.startsWith(LATER_PREFIX));
    const stored = new Set(names.map((name) => name.slice(name.indexOf(":") + 1)).filter(isGameId));
    for (const id of stored) stored.add(this.separate(id));
    const recent = (storage.get(RECENT) ?? "").split(" ").filter((id) => stored.has(id));
    return [...new Set([...recent, ...stored])];
  }

  get(id: string | undefined): SavedGame | undefined {
    if (id === undefined) return undefined;
    return this.#store.read(this.storedName(id), (text) =>
      borrow(Game.restore(text), (game) => {
        const { state, options } = game;
        return { id, text, state, view: viewOf(game, "own"), options };
      }),
    );
  }

  /** Lends out the engine's view of them all, which knows what each request leads to. */
  ask<T>(use: (library: Library) => T): T {
    return borrow(new Library(), (library) => {
      for (const id of this.ids())
        this.#store.read(this.storedName(id), (text) => library.push(id, text));
      return use(library);
    });
  }

  /** Makes this game the most recently played. */
  touch(id: string): void {
    const { storage } = this.#store;
    if (storage.get(RECENT)?.split(" ")[0] === id) return;
    storage.set(RECENT, [...new Set([id, ...this.ids()])].join(" "));
  }

  remove(id: string): void {
    const { storage } = this.#store;
    for (const name of namesOf(id)) {
      if (storage.get(name) !== undefined) storage.set(name, undefined);
    }
  }

  /**
   * A tab of the first release does not see a rescue, and may play on under the hidden name. The
   * rescued run then gives way to it. Returns the id that this run has afterwards.
   */
  separate(id: string): string {
    const { storage } = this.#store;
    const [later, first] = namesOf(id);
    const rescued = storage.get(later);
    const isUnderway = (text: string): boolean =>
      borrow(Game.restore(text), (game) => viewOf(game, "own").isUnderway);
    if (rescued === undefined || !this.#store.read(first, isUnderway)) return id;
    const ownId = newId(begunOn(id));
    storage.set(later, undefined);
    storage.set(LATER_PREFIX + ownId, rescued);
    return ownId;
  }

  storedName(id: string): string {
    const [later, first] = namesOf(id);
    return this.#store.storage.get(later) === undefined ? first : later;
  }
}
