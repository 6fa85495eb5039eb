import { today } from "../util/calendar.ts";
import type { SafeStorage } from "./safe-storage.ts";
import { begunOn, namesOf, newId, Saves } from "./saves.ts";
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

  /** Whether the game is, or may come to be, stored under this name. */
  goesBy(name: string): boolean {
    return namesOf(this.id).includes(name);
  }

  /** Settles the id under which `text` will be written, and returns it. */
  claim(text: string): string {
    const stored = this.#stored;
    const isTaken = stored !== undefined && stored !== this.#text && stored !== text;
    if (isTaken || this.#storage.isLocked(this.#name)) this.#fork();
    return this.id;
  }

  /** For a game whose first move is only now being made: it counts as begun today. */
  begin(): void {
    if (begunOn(this.id) === today()) return;
    if (this.#stored === this.#text) this.#saves.remove(this.id);
    this.id = newId();
  }

  write(text: string): void {
    const name = this.#saves.storedName(this.claim(text));
    const stored = this.#stored;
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
    this.id = this.#saves.separate(this.id);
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
    if (this.#storage.isLocked(this.#name)) this.#fork();
    // Nothing done elsewhere, not even a new game, ends the one that is open here.
    this.#storage.set(this.#name, this.#text);
    return undefined;
  }

  get #name(): string {
    return this.#saves.storedName(this.id);
  }

  get #stored(): string | undefined {
    return this.#storage.get(this.#saves.storedName(this.id));
  }

  get #position(): string {
    return `${this.id}\n${this.#text}`;
  }

  #fork(): void {
    this.id = newId(begunOn(this.id));
  }
}
