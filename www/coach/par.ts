import type { Profile } from "../storage/profile.ts";
import type { Game } from "../wasm.ts";
import { type Coach, parQuestion } from "./coach.ts";

/** Works out par for each board as it ends, in the background. */
export class Par {
  /** For the board that ended last; `par` is missing while it is being worked out. */
  last: { score: number; par?: number } | undefined;

  readonly #coach: Coach;
  readonly #profile: Profile;
  readonly #onKnown: () => void;

  constructor(coach: Coach, profile: Profile, onKnown: () => void) {
    this.#coach = coach;
    this.#profile = profile;
    this.#onKnown = onKnown;
  }

  async measure(game: Game): Promise<void> {
    const result: Par["last"] = { score: game.state.boardScore };
    this.last = result;
    result.par = await this.of(game);
    if (result.par !== undefined) this.#onKnown();
  }

  /** Par for the board of `game`, which is read at once. A daily result gets its stars by it. */
  async of(game: Game): Promise<number | undefined> {
    const { date } = game.state;
    const line = await this.#coach.ask(parQuestion(game));
    if (line && date) this.#profile.setPar(date, line.score);
    return line?.score;
  }
}
