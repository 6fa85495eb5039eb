import type { Change, Session } from "../session.ts";
import type { Profile } from "../storage/profile.ts";
import type { Game } from "../wasm.ts";
import { type Coach, keyOf, type Position } from "./coach.ts";
import type { Line } from "./protocol.ts";

/** Work, not time, so that par is the same on every device. */
const PAR_WORK = 1_000_000;

function dealOf(game: Game): Position {
  return { board: game.history()[0].board, rules: game.state.rules };
}

/** Works out par for each board as it ends, in the background. */
export class Par {
  /** For the board that ended last; `par` is missing while it is being worked out. */
  last: { score: number; par?: number } | undefined;

  readonly #coach: Coach;
  readonly #profile: Profile;
  readonly #onChange: () => void;
  /** The latest search. The ending, the review and a second attempt all ask for the same deal. */
  #latest: { key: string; line: Promise<Line | undefined>; wanted: AbortController } | undefined;

  constructor(coach: Coach, profile: Profile, onChange: () => void) {
    this.#coach = coach;
    this.#profile = profile;
    this.#onChange = onChange;
  }

  /** Call when the player's own position has changed. */
  async follow({ state, game, isFollowing }: Session, change: Change): Promise<void> {
    const isFreshStart = change === "game" && state.moves === 0 && (state.level ?? 1) === 1;
    if (state.status !== "playing" && state.moves > 0 && !isFollowing) await this.#measure(game);
    else if (change === "undo" || isFreshStart) this.last = undefined;
  }

  async #measure(game: Game): Promise<void> {
    const result: Par["last"] = { score: game.state.boardScore };
    this.last = result;
    try {
      result.par = (await this.of(game))?.score;
    } finally {
      // Without the coach, par is left out instead of being awaited for ever.
      if (result.par === undefined && this.last === result) this.last = undefined;
      this.#onChange();
    }
  }

  /** Par's line for the board of `game`, which is read at once. A daily result gets its stars by it. */
  async of(game: Game): Promise<Line | undefined> {
    const { date } = game.state;
    const line = await this.#search(dealOf(game));
    if (line && date) this.#profile.setPar(date, line.score);
    return line;
  }

  #search(deal: Position): Promise<Line | undefined> {
    const key = keyOf(deal);
    if (this.#latest?.key !== key) {
      // Boards that end faster than their pars are found must not pile up searches.
      this.#latest?.wanted.abort();
      const wanted = new AbortController();
      const line = this.#coach.ask({ ...deal, budget: { work: PAR_WORK } }, wanted.signal);
      this.#latest = { key, line, wanted };
      line.catch(() => {
        this.#latest = undefined;
      });
    }
    return this.#latest.line;
  }
}
