import { codedError } from "../wasm/problem.ts";
import { recordWrite, writesSince } from "./journal.ts";

type Area = "localStorage" | "sessionStorage";

/** The stamp of the last write. It reaches the disk with that write, and so shows what did not. */
const LAST_WRITE = "last-write";

/** The storages in use on this page. A `storage` event only ever reaches other pages. */
const watchers = new Map<SafeStorage, (name: string) => void>();

/**
 * Named texts under one storage key. Nothing here throws for blocked or full storage:
 * what cannot be stored is kept in memory, so that the game plays on.
 */
export class SafeStorage {
  /** Called once, the first time that something cannot be stored. */
  onUnsaved: () => void = () => {};

  readonly #area: Area;
  readonly #prefix: string | undefined;
  /**
   * Texts that could not be stored; `undefined` hides a stored one. Each stands in front of
   * the text that it was to go `over`, until another tab replaces that.
   */
  readonly #memory = new Map<string, { text: string | undefined; over: string | undefined }>();
  /** Stored texts that must not be written over. */
  readonly #locked = new Set<string>();
  /** Those of them that a newer release wrote. */
  readonly #newer = new Set<string>();
  #hasFailed = false;

  /** Without a `key`, nothing is stored. */
  constructor(area: Area, key: string | null) {
    this.#area = area;
    this.#prefix = key ? `popstar:${key.replace(/[%:]/g, encodeURIComponent)}:` : undefined;
  }

  get(name: string): string | undefined {
    const stored = this.#stored(name);
    const held = this.#memory.get(name);
    return held && held.over === stored ? held.text : stored;
  }

  /** `undefined` removes the text. */
  set(name: string, text: string | undefined): void {
    this.#memory.set(name, { text, over: this.#stored(name) });
    // There may be room by now for what was held back earlier.
    for (const [name, { text, over }] of this.#memory) {
      if (over !== this.#stored(name)) {
        this.#memory.delete(name);
      } else if (this.#store(name, text)) {
        this.#memory.delete(name);
        this.#record(name, text);
        this.#tellNeighbours(name);
      }
    }
    const isHeldBack = [...this.#memory.keys()].some((name) => !this.#newer.has(name));
    if (isHeldBack && this.#prefix && !this.#hasFailed) {
      this.#hasFailed = true;
      this.onUnsaved();
    }
  }

  /** Stores every text or, if there is no room, throws and leaves all as it was. */
  setAll(texts: Map<string, string | undefined>): void {
    if ([...texts.keys()].some((name) => this.#newer.has(name))) {
      throw codedError("newer", "the stored data is from a newer PopStar");
    }
    const written: [string, string | undefined][] = [];
    for (const [name, text] of this.#browserStorage() ? texts : []) {
      const before = this.#stored(name);
      if (!this.#store(name, text)) {
        for (const [name, before] of written.reverse()) this.#store(name, before);
        throw codedError("no-room", "there is not enough room in the browser's storage");
      }
      written.push([name, before]);
    }
    for (const [name, text] of texts) this.set(name, text);
  }

  names(): string[] {
    const prefix = this.#prefix ?? "";
    const keys = Object.keys(this.#browserStorage() ?? {}).filter((key) => key.startsWith(prefix));
    const names = new Set([...keys.map((key) => key.slice(prefix.length)), ...this.#memory.keys()]);
    return [...names].filter((name) => this.get(name) !== undefined);
  }

  /** Moves a text that cannot be read out of the way, untouched. */
  setAside(name: string): void {
    let serial = 1;
    while (this.#stored(`aside:${serial}:${name}`) !== undefined) serial++;
    if (!this.#store(`aside:${serial}:${name}`, this.get(name))) this.#locked.add(name);
    this.set(name, undefined);
  }

  /** Leaves a text of a newer release where it is. From now on it counts as missing here. */
  leaveAlone(name: string): void {
    this.#locked.add(name);
    this.#newer.add(name);
    this.set(name, undefined);
  }

  isLocked(name: string): boolean {
    return this.#locked.has(name);
  }

  /**
   * Makes again the writes that a killed browser never put on disk. With `mayBeFirst`, that may be
   * all of them; otherwise a storage with no trace of a write has been cleared on purpose.
   */
  async recover(mayBeFirst: boolean): Promise<void> {
    const prefix = this.#prefix;
    if (!prefix || !this.#browserStorage()) return;
    if (!mayBeFirst && this.#lastWrite === 0) {
      this.#store(LAST_WRITE, String(Date.now()));
      return;
    }
    const since = this.#lastWrite;
    const missed = await writesSince(prefix, since);
    // Another tab is at work, so the browser was not killed, and what it writes is the latest.
    if (this.#lastWrite !== since) return;
    for (const [name, text] of missed) this.set(name, text);
  }

  /** Reports what other tabs, and other elements on this page, write under the same key. */
  watch(onChange: (name: string) => void, signal: AbortSignal): void {
    const prefix = this.#prefix;
    if (!prefix) return;
    const onStorage = ({ key, storageArea }: StorageEvent): void => {
      if (storageArea === this.#browserStorage() && key?.startsWith(prefix)) {
        onChange(key.slice(prefix.length));
      }
    };
    addEventListener("storage", onStorage, { signal });
    watchers.set(this, onChange);
    signal.addEventListener("abort", () => watchers.delete(this));
  }

  get #lastWrite(): number {
    return Number(this.#stored(LAST_WRITE)) || 0;
  }

  #record(name: string, text: string | undefined): void {
    if (this.#area !== "localStorage") return;
    const stamp = Math.max(Date.now(), this.#lastWrite + 1);
    this.#store(LAST_WRITE, String(stamp));
    recordWrite(this.#prefix + name, { text, stamp });
  }

  #tellNeighbours(name: string): void {
    for (const other of watchers.keys()) {
      if (other !== this && other.#prefix === this.#prefix && other.#area === this.#area) {
        queueMicrotask(() => watchers.get(other)?.(name));
      }
    }
  }

  #stored(name: string): string | undefined {
    return this.#browserStorage()?.getItem(this.#prefix + name) ?? undefined;
  }

  #store(name: string, text: string | undefined): boolean {
    const storage = this.#browserStorage();
    if (!storage || this.#locked.has(name)) return false;
    try {
      if (text === undefined) storage.removeItem(this.#prefix + name);
      else storage.setItem(this.#prefix + name, text);
      return true;
    } catch {
      return false;
    }
  }

  #browserStorage(): Storage | undefined {
    try {
      // In a sandboxed frame, merely naming the storage throws.
      const storage = this.#prefix ? globalThis[this.#area] : undefined;
      storage?.getItem(this.#prefix ?? "");
      return storage ?? undefined;
    } catch {
      return undefined;
    }
  }
}
