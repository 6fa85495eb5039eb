/**
 * The texts of one storage key in `localStorage` or `sessionStorage`. Either may be denied or full,
 * which goes unsaid, since the game can do without all that it keeps there.
 */
export class WebStorage {
  readonly #area: "localStorage" | "sessionStorage";
  readonly #prefix: string | undefined;

  /** Without a `prefix`, nothing is stored. */
  constructor(area: "localStorage" | "sessionStorage", prefix: string | undefined) {
    this.#area = area;
    this.#prefix = prefix;
  }

  get<T>(name: string): T | undefined {
    return this.#use((storage, prefix) => JSON.parse(storage.getItem(prefix + name) ?? ""));
  }

  /** `undefined` removes it. */
  set(name: string, value: unknown): void {
    this.#use((storage, prefix) => {
      if (value === undefined) storage.removeItem(prefix + name);
      else storage.setItem(prefix + name, JSON.stringify(value));
    });
  }

  /** Each text as it stands, by name. */
  texts(): Map<string, string> {
    return new Map(this.#use((storage, prefix) => under(prefix, Object.entries(storage))));
  }

  #use<T>(work: (storage: Storage, prefix: string) => T): T | undefined {
    try {
      return this.#prefix ? work(globalThis[this.#area], this.#prefix) : undefined;
    } catch {
      return undefined;
    }
  }
}

/** The entries whose keys start with `prefix`, by the rest of their keys. */
export function under<T>(prefix: string, entries: [string, T][]): [string, T][] {
  return entries.flatMap(([key, value]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), value] as [string, T]] : [],
  );
}
