import { once } from "../util/once.ts";
import { isProblem, type Problem } from "../wasm/problem.ts";
import { SafeStorage } from "./safe-storage.ts";

/** Tells this load of the page from earlier ones. */
const PAGE = String(Math.random());

/** Everything that an element keeps under one storage key. It outlives the game on screen. */
export class Store {
  readonly storage: SafeStorage;
  /** Why texts could not be read, until the player has been told. */
  readonly troubles: Problem[] = [];
  /** Tells apart the elements on one page that have the same key. */
  seat = 0;

  /** Whether anything outlasts the page. */
  readonly isKept: boolean;

  readonly #tab: SafeStorage;

  constructor(key: string | null) {
    this.storage = new SafeStorage("localStorage", key);
    this.isKept = Boolean(key);
    this.#tab = new SafeStorage("sessionStorage", key);
  }

  /** Await this before the first game is opened. */
  readonly recover = once(() => this.storage.recover(this.#tab.names().length === 0));

  /**
   * The id of the game that this element last had open in this tab, under these attributes. A reload
   * goes on with it; a link that is followed afresh means what it says.
   */
  lastOpen(attributes: string): string | undefined {
    const [id, openedWith, page] = this.#tab.get(`open:${this.seat}`)?.split("\n") ?? [];
    const [arrival] = performance.getEntriesByType("navigation") as { type?: string }[];
    const isFresh = page !== PAGE && arrival?.type === "navigate";
    return openedWith === attributes && !isFresh ? id : undefined;
  }

  noteOpen(id: string, attributes: string): void {
    this.#tab.set(`open:${this.seat}`, [id, attributes, PAGE].join("\n"));
  }

  /** Parses a stored text. One that `parse` refuses counts as missing, and is never written over. */
  read<T>(name: string, parse: (text: string) => T): T | undefined {
    const text = this.storage.get(name);
    try {
      return text === undefined ? undefined : parse(text);
    } catch (error) {
      if (!isProblem(error)) throw error;
      if (error.code === "newer") this.storage.leaveAlone(name);
      else this.storage.setAside(name);
      this.troubles.push(error);
      return undefined;
    }
  }
}
