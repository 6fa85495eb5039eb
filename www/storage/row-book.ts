import type { Store } from "./store.ts";

/** 32-bit FNV-1a. Two keys that share one would share a row, which costs no game and no record. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** One stored text with a row of words for each key, the latest first. The oldest are forgotten. */
export class RowBook {
  readonly #store: Store;
  readonly #name: string;
  readonly #mostCharacters: number;

  constructor(store: Store, name: string, mostCharacters: number) {
    this.#store = store;
    this.#name = name;
    this.#mostCharacters = mostCharacters;
  }

  /** Empty if there is no such row. */
  read(key: string): string[] {
    const start = `${fingerprint(key)} `;
    const row = this.#rows().find((row) => row.startsWith(start));
    return row?.split(" ").slice(1) ?? [];
  }

  /** Empty, too, if the row is damaged. */
  readNumbers(key: string): number[] {
    const numbers = this.read(key).map(Number);
    return numbers.every((number) => number >= 0) ? numbers : [];
  }

  write(key: string, words: unknown[]): void {
    const start = `${fingerprint(key)} `;
    const others = this.#rows().filter((row) => !row.startsWith(start));
    let characters = 0;
    const fits = (row: string): boolean => {
      characters += row.length + 1;
      return characters <= this.#mostCharacters;
    };
    const rows = [start + words.join(" "), ...others].filter(fits);
    this.#store.storage.set(this.#name, rows.join("\n"));
  }

  #rows(): string[] {
    return this.#store.storage.get(this.#name)?.split("\n") ?? [];
  }
}
