// The game that an element had open in this tab, so that a reload returns each to its own.
import type { WebStorage } from "../storage/web-storage.ts";

/** Tells this load of the page from earlier ones. */
const PAGE = Math.random();

interface Opened {
  key: string;
  attributes: string;
  page: number;
}

export class LastOpen {
  readonly #tab: WebStorage;
  readonly #name: string;
  #opened: Opened | undefined;

  /** `place` tells apart the elements on one page that have the same storage key. */
  constructor(tab: WebStorage, place: number) {
    this.#tab = tab;
    this.#name = `open:${place}`;
    this.#opened = tab.get(this.#name);
  }

  /** A reload goes on with it. A link that is followed afresh means what it says. */
  under(attributes: string): string | undefined {
    const [arrival] = performance.getEntriesByType("navigation") as { type?: string }[];
    const isFresh = this.#opened?.page !== PAGE && arrival?.type === "navigate";
    return this.#opened?.attributes === attributes && !isFresh ? this.#opened.key : undefined;
  }

  note(key: string, attributes: string): void {
    const opened = { key, attributes, page: PAGE };
    if (JSON.stringify(opened) !== JSON.stringify(this.#opened)) this.#tab.set(this.#name, opened);
    this.#opened = opened;
  }
}
