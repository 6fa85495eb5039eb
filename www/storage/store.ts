import { withDeadline } from "../util/deadline.ts";
import type { Batch } from "../wasm/index.ts";
import { codedError } from "../wasm/problem.ts";
import { type Database, openDatabase, readAll, transact } from "./database.ts";
import { type LegacyData, readLegacy, removeLegacy } from "./legacy.ts";
import { WebStorage } from "./web-storage.ts";

/** IndexedDB can hang, and the game must start all the same. What comes later is merged in. */
const PATIENCE_MS = 5000;
const UNSAVED = "unsaved";

/**
 * Carries out the writes of one element, and brings it those of other tabs. What cannot be stored
 * stays in memory, and goes with the next write. It outlives the game on screen.
 */
export class Store {
  /** Whether anything outlasts the page. */
  isKept: boolean;
  /** It holds only what the first paint needs. */
  readonly local: WebStorage;
  /** It holds what a reload of this tab needs. */
  readonly tab: WebStorage;

  readonly #name: string | undefined;
  #database: Promise<Database> | undefined;
  #channel: BroadcastChannel | undefined;
  #unsaved = { generation: 0, rows: new Map<string, string>() };
  #saving = Promise.resolve(true);
  #failure: "none" | "untold" | "told" = "none";
  #onFailure: (() => void) | undefined;
  #inbox: Batch[] = [];
  #listener: ((batch: Batch) => void) | undefined;

  /** Without a `key`, nothing is stored. */
  constructor(key: string | undefined) {
    this.#name = key && `popstar:${key.replace(/[%:]/g, encodeURIComponent)}`;
    this.isKept = key !== undefined;
    this.local = new WebStorage("localStorage", this.#prefix);
    this.tab = new WebStorage("sessionStorage", this.#prefix);
  }

  /** Reads all that is stored, for `listen`. It resolves to data that has yet to be migrated, if any. */
  async open(lifetime: AbortSignal): Promise<LegacyData | undefined> {
    this.#inbox = [];
    if (!this.#name) return undefined;
    this.#keepUnsavedOverReload(lifetime);
    const reading = Promise.all([this.#read(lifetime), readLegacy(`${this.#prefix}`)]);
    try {
      const [, legacy] = await withDeadline(PATIENCE_MS, () => reading);
      return legacy.texts.size + legacy.journal.size > 0 ? legacy : undefined;
    } catch {
      this.#fail();
      return undefined;
    }
  }

  /** Hands over what is stored, and from then on whatever is news. */
  listen(listener: (batch: Batch) => void, lifetime: AbortSignal): void {
    this.#listener = listener;
    lifetime.addEventListener("abort", () => {
      this.#listener = undefined;
    });
    for (const batch of [...this.#inbox.splice(0), this.#unsavedBatch]) listener(batch);
    void this.save();
  }

  /** Calls `listener` once, when something could not be stored. */
  whenUnsaved(listener: () => void): void {
    this.#onFailure = listener;
    this.#tellFailure();
  }

  write({ generation, rows }: Batch): void {
    if (generation > this.#unsaved.generation) this.#unsaved = { generation, rows: new Map() };
    if (generation < this.#unsaved.generation) return;
    // A row is written whole, so its later text has all of the earlier.
    for (const [name, text] of rows) this.#unsaved.rows.set(name, text);
  }

  /** Resolves to whether all that has been written is now stored. */
  save(): Promise<boolean> {
    this.#saving = this.#saving.then(() => this.#saveAll());
    return this.#saving;
  }

  /** Stores a batch whole, or else fails and keeps none of it. Resolves to what is then stored. */
  async commit(batch: Batch): Promise<Batch> {
    try {
      const stored = this.isKept ? await this.#transact(batch) : batch;
      this.write(this.isKept ? { ...stored, rows: [] } : stored);
      return stored;
    } catch (cause) {
      throw codedError("no-room", `the browser's storage has no room, or refused: ${cause}`);
    }
  }

  async removeLegacy(): Promise<void> {
    if (this.isKept) await removeLegacy(`${this.#prefix}`);
  }

  get #prefix(): string | undefined {
    return this.#name && `${this.#name}:`;
  }

  get #unsavedBatch(): Batch {
    return { generation: this.#unsaved.generation, rows: [...this.#unsaved.rows] };
  }

  async #read(lifetime: AbortSignal): Promise<void> {
    this.isKept = false;
    const database = await this.#connect();
    this.isKept = true;
    if (lifetime.aborted) return this.#disconnect();
    const channel = new BroadcastChannel(`${this.#name}`);
    channel.onmessage = ({ data }: MessageEvent<Batch>) => lifetime.aborted || this.#receive(data);
    this.#channel = channel;
    lifetime.addEventListener("abort", async () => {
      await this.#saving;
      channel.close();
      if (this.#channel !== channel) return;
      this.#channel = undefined;
      this.#disconnect();
    });
    this.#receive(await readAll(database));
  }

  async #saveAll(): Promise<boolean> {
    try {
      while (this.#name && this.#unsaved.rows.size > 0) {
        const { rows } = this.#unsaved;
        const [batch, written] = [this.#unsavedBatch, new Map(rows)];
        const stored = await this.#transact(batch);
        for (const [name, text] of written) if (rows.get(name) === text) rows.delete(name);
        const news = stored.rows.filter(([name, text]) => written.get(name) !== text);
        if (news.length > 0 || stored.generation !== batch.generation) {
          this.#receive({ ...stored, rows: news });
        }
      }
      return true;
    } catch {
      this.#fail();
      return false;
    }
  }

  async #transact(batch: Batch): Promise<Batch> {
    const stored = await transact(await this.#connect(), batch);
    this.#channel?.postMessage(stored);
    return stored;
  }

  #receive(batch: Batch): void {
    // After an erasure, what was waiting to be stored goes too.
    this.write({ ...batch, rows: [] });
    if (this.#listener) this.#listener(batch);
    else this.#inbox.push(batch);
  }

  /** A page that leaves in the middle of a transaction takes it along. */
  #keepUnsavedOverReload(signal: AbortSignal): void {
    const left = this.tab.get<Batch[]>(UNSAVED) ?? [];
    this.tab.set(UNSAVED, undefined);
    for (const batch of left) this.write(batch);
    const putAside = (): void => {
      if (this.#unsaved.rows.size === 0) return;
      this.tab.set(UNSAVED, [...(this.tab.get<Batch[]>(UNSAVED) ?? []), this.#unsavedBatch]);
    };
    addEventListener("pagehide", putAside, { signal });
  }

  #connect(): Promise<Database> {
    // In a sandboxed frame, merely asking throws.
    this.#database ??= Promise.resolve().then(() =>
      openDatabase(`${this.#name}`, () => this.#disconnect()),
    );
    return this.#database;
  }

  #disconnect(): void {
    this.#database?.then((database) => database.close()).catch(() => {});
    this.#database = undefined;
  }

  #fail(): void {
    // The next write tries afresh.
    this.#disconnect();
    if (this.#failure === "none") this.#failure = "untold";
    this.#tellFailure();
  }

  #tellFailure(): void {
    if (this.#failure !== "untold" || !this.#onFailure) return;
    this.#failure = "told";
    this.#onFailure();
  }
}
