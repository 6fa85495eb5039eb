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

  /** Takes in what a game has achieved. Doing so twice changes nothing. */
  note(game: Game, id: string): void {
    const { mode, moves, status } = game.state;
    if (moves === 0) return;
    this.withRecords((records) => {
      records.note(game, id, today());
      this.#write(RECORDS, records.save());
    });
    if (status === "playing") return;
    this.#write(LAST_BOARD, game.save());
    if (mode === "daily") this.#changeDaily((log) => log.note(game, begunOn(id), zone()));
  }

  setPar(date: string, par: number): void {
    this.#changeDaily((log) => log.setPar(date, par));
  }

  withRecords<T>(use: (records: Records) => T): T {
    return borrow(this.#load(RECORDS, new Records()), use);
  }

  withDaily<T>(use: (log: DailyLog) => T): T {
    return borrow(this.#load(DAILY, new DailyLog()), use);
  }

  #changeDaily(change: (log: DailyLog) => void): void {
    this.withDaily((log) => {
      change(log);
      this.#write(DAILY, log.save());
    });
  }

  #load<T extends Records | DailyLog>(name: string, empty: T): T {
    this.#store.read(name, (text) => empty.merge(text));
    return empty;
  }

  #write(name: string, text: string): void {
    const { shelf } = this.#store;
    if (shelf.get(name) !== text) shelf.set(name, text);
  }
}
