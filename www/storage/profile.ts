import { today, zone } from "../calendar.ts";
import { borrow, DailyLog, type DayResult, Game, Records, type RecordsState } from "../wasm.ts";
import { begunOn } from "./saves.ts";
import type { Store } from "./store.ts";

export const RECORDS = "records";
export const DAILY = "daily";
const LAST_BOARD = "last-board";

export interface DailyState {
  results: DayResult[];
  streak: number;
}

/**
 * What outlasts a game. Every change starts from what is stored at that moment,
 * so that it adds to what other tabs wrote instead of replacing it.
 */
export class Profile {
  readonly #store: Store;
  /** The last change to each text, until another tab has been heard to write that text. */
  readonly #lastChanges = new Map<string, () => void>();

  constructor(store: Store) {
    this.#store = store;
  }

  get records(): RecordsState {
    return this.withRecords((records) => records.state);
  }

  get daily(): DailyState {
    return this.withDaily((log) => ({ results: log.results, streak: log.streak(today(), zone()) }));
  }

  /** The save of the board that was finished last. */
  get lastBoard(): string | undefined {
    return this.#store.read(LAST_BOARD, (text) => borrow(Game.restore(text), () => text));
  }

  best(game: Game): number {
    return this.withRecords((records) => records.best(game));
  }

  /** Takes in what a saved game has achieved. Doing so twice in a row changes nothing. */
  note(save: string, id: string): void {
    const withGame = <T>(use: (game: Game) => T): T => borrow(Game.restore(save), use);
    const { mode, moves, status } = withGame((game) => game.state);
    if (moves === 0) return;
    this.#change(RECORDS, Records, (records) =>
      withGame((game) => records.note(game, id, today())),
    );
    if (status === "playing") return;
    if (this.lastBoard !== save) this.#store.shelf.set(LAST_BOARD, save);
    if (mode !== "daily") return;
    this.#change(DAILY, DailyLog, (log) => withGame((game) => log.note(game, begunOn(id), zone())));
  }

  setPar(date: string, par: number): void {
    this.#change(DAILY, DailyLog, (log) => log.setPar(date, par));
  }

  /** Call when another tab has written `name`: it may have done so before it saw this tab's change. */
  hearOf(name: string): void {
    this.#lastChanges.get(name)?.();
    this.#lastChanges.delete(name);
  }

  withRecords<T>(use: (records: Records) => T): T {
    return borrow(this.#load(RECORDS, new Records()), use);
  }

  withDaily<T>(use: (log: DailyLog) => T): T {
    return borrow(this.#load(DAILY, new DailyLog()), use);
  }

  #change<T extends Records | DailyLog>(
    name: string,
    Kind: new () => T,
    edit: (it: T) => void,
  ): void {
    const { shelf } = this.#store;
    const change = (): void =>
      borrow(this.#load(name, new Kind()), (loaded) => {
        edit(loaded);
        const text = loaded.save();
        if (shelf.get(name) !== text) shelf.set(name, text);
      });
    change();
    this.#lastChanges.set(name, change);
  }

  #load<T extends Records | DailyLog>(name: string, empty: T): T {
    this.#store.read(name, (text) => empty.merge(text));
    return empty;
  }
}
