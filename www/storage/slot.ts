import { today } from "../util/calendar.ts";
import type { SafeStorage } from "./safe-storage.ts";
import { begunOn, nameOf, newId, Saves } from "./saves.ts";
import type { Store } from "./store.ts";

/** The id of a game, and the save from which a tab last took it over. */
const HANDOVER = "handover";

/**
 * Where an open game is stored. Other tabs may have the same one open, and there is no lock:
 * when two go on from one position, one of them moves to a new id.
 */
export class Slot {
  id: string;

  readonly #storage: SafeStorage;
  readonly #saves: Saves;
  /** The save as this tab last wrote or read it. */
  #text: string | undefined;
  /** Whether it wrote it. */
  #isAuthor = false;

  /** By default, the slot for a new game. */
  constructor(store: Store, id: string = newId(), text?: string) {
    this.#storage = store.storage;
    this.#saves = new Saves(store);
    this.id = id;
    this.#text = text;
  }

  /** The name under which the game was last written or read. */
  get name(): string {
    return nameOf(this.id, this.#text ?? "");
  }

  /** Settles the id under which `text` will be written, and returns it. */
  claim(text: string): string {
    const name = nameOf(this.id, text);
    const stored = this.#storage.get(name);
    const isTaken = stored !== undefined && stored !== this.#text && stored !== text;
    if (isTaken || this.#storage.isLocked(name)) this.#fork();
    return this.id;
  }

  /** For a game whose first move is only now being made: it counts as begun today. */
  begin(): void {
    if (begunOn(this.id) === today()) return;
    if (this.#storage.get(this.name) === this.#text) this.#saves.remove(this.id);
    this.id = newId();
  }

  write(text: string): void {
    const name = nameOf(this.claim(text), text);
    const stored = this.#storage.get(name);
    if (stored !== text) {
      if (stored !== undefined && !this.#isAuthor) this.#storage.set(HANDOVER, this.#position);
      this.#storage.set(name, text);
      this.#isAuthor = true;
    }
    this.#text = text;
    this.#saves.touch(this.id);
  }

  /** Call when another tab has written here. Returns its save, if this tab should follow it. */
  catchUp(): string | undefined {
    const stored = this.#saves.get(this.id)?.text;
    if (stored === this.#text) return undefined;
    if (stored !== undefined) {
      // Each tab reads its own copy of the storage, so the other may have missed the last move.
      const wasSeen = !this.#isAuthor || this.#storage.get(HANDOVER) === this.#position;
      if (wasSeen) {
        this.#text = stored;
        this.#isAuthor = false;
        return stored;
      }
      this.#fork();
    }
    if (this.#storage.isLocked(this.name)) this.#fork();
    // Nothing done elsewhere, not even a new game, ends the one that is open here.
    this.#storage.set(this.name, this.#text);
    return undefined;
  }

  get #position(): string {
    return `${this.id}\n${this.#text}`;
  }

  #fork(): void {
    this.id = newId(begunOn(this.id));
  }
}
