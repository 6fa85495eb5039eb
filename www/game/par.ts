import type { Coach } from "../coach/coach.ts";
import { keyOf, type SolverInput } from "../coach/hints.ts";
import type { Line } from "../coach/protocol.ts";
import type { StoredProfile } from "../storage/profile.ts";
import { RowBook } from "../storage/row-book.ts";
import type { Store } from "../storage/store.ts";
import { borrow, Game } from "../wasm/index.ts";
import type { Scene } from "./messages.ts";

/** Room for the days that a player has begun and not finished. */
const MOST_CHARACTERS = 200;

/** Works out par for each board as it ends, and for a day's board as it begins, in the background. */
export class Par {
  last: Scene["lastBoard"];

  readonly #coach: Pick<Coach, "ask">;
  readonly #profile: Pick<StoredProfile, "notePar" | "read">;
  /** By date, since the profile takes a day's par only with its result. */
  readonly #days: RowBook;
  readonly #onDayKnown: () => void;
  /** The latest search. The ending, the review and a second attempt all ask for the same deal. */
  #latest: { key: string; line: Promise<Line | undefined>; wanted: AbortController } | undefined;

  constructor(
    coach: Pick<Coach, "ask">,
    profile: Pick<StoredProfile, "notePar" | "read">,
    store: Store,
    onDayKnown: () => void,
  ) {
    this.#days = new RowBook(store, "pars", MOST_CHARACTERS);
    this.#coach = coach;
    this.#profile = profile;
    this.#onDayKnown = onDayKnown;
  }

  /** Makes the board of `game`, which has just ended, the last one. Resolves once it has its par. */
  async measure(game: Game): Promise<void> {
    const result: Par["last"] = { score: game.state.boardScore };
    this.last = result;
    try {
      const early = this.onDay(game.state.date);
      if (early !== undefined) this.#profile.notePar(game.save(), early);
      result.par =
        this.#profile.read((profile) => profile.par(game)) ?? (await this.of(game.save()))?.score;
    } finally {
      // Without the coach, par is left out instead of being awaited for ever.
      if (result.par === undefined && this.last === result) this.last = undefined;
    }
  }

  /** As it was found before that day's board was finished. */
  onDay(date: string | undefined): number | undefined {
    return date ? this.#days.readNumbers(date)[0] : undefined;
  }

  /** Par's line for the board of a save. The profile hears of it too. */
  async of(save: string): Promise<Line | undefined> {
    const { date, ...deal } = borrow(Game.restore(save), (game) => ({
      board: game.history()[0].board,
      rules: game.state.rules,
      date: game.state.date,
    }));
    const line = await this.#search(deal);
    if (!line) return undefined;
    // The marks that a player has aimed at stay, whatever a later solver finds.
    const par = this.onDay(date) ?? line.score;
    if (date) this.#days.write(date, [par]);
    this.#profile.notePar(save, par);
    if (date) this.#onDayKnown();
    return line;
  }

  #search(deal: SolverInput): Promise<Line | undefined> {
    const key = keyOf(deal);
    if (this.#latest?.key !== key) {
      // Boards that end faster than their pars are found must not pile up searches.
      this.#latest?.wanted.abort();
      const wanted = new AbortController();
      const { signal } = wanted;
      const line = this.#coach.ask({ kind: "line", ...deal, budget: "par" }, { signal });
      this.#latest = { key, line, wanted };
      line.catch(() => {
        this.#latest = undefined;
      });
    }
    return this.#latest.line;
  }
}
