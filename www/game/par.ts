import type { Coach } from "../coach/coach.ts";
import { keyOf, type SolverInput } from "../coach/hints.ts";
import type { Line } from "../coach/protocol.ts";
import type { StoredProfile } from "../storage/profile.ts";
import { borrow, Game } from "../wasm/index.ts";
import type { Scene } from "./messages.ts";

/** Works out par for each board as it ends, in the background. */
export class Par {
  last: Scene["lastBoard"];

  readonly #coach: Pick<Coach, "ask">;
  readonly #profile: Pick<StoredProfile, "notePar" | "read">;
  /** The latest search. The ending, the review and a second attempt all ask for the same deal. */
  #latest: { key: string; line: Promise<Line | undefined>; wanted: AbortController } | undefined;

  constructor(coach: Pick<Coach, "ask">, profile: Pick<StoredProfile, "notePar" | "read">) {
    this.#coach = coach;
    this.#profile = profile;
  }

  /** Makes the board of `game`, which has just ended, the last one. Resolves once it has its par. */
  async measure(game: Game): Promise<void> {
    const result: Par["last"] = { score: game.state.boardScore };
    this.last = result;
    try {
      result.par =
        this.#profile.read((profile) => profile.par(game)) ?? (await this.of(game.save()))?.score;
    } finally {
      // Without the coach, par is left out instead of being awaited for ever.
      if (result.par === undefined && this.last === result) this.last = undefined;
    }
  }

  /** Par's line for the board of a save. The profile hears of it too. */
  async of(save: string): Promise<Line | undefined> {
    const deal = borrow(Game.restore(save), (game) => ({
      board: game.history()[0].board,
      rules: game.state.rules,
    }));
    const line = await this.#search(deal);
    if (line) this.#profile.notePar(save, line.score);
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
