import {
  borrow,
  type DailyState,
  Game,
  type MoveReport,
  type RecordsState,
  type StarMap,
} from "../wasm/index.ts";
import type { Session } from "./session.ts";

/** Answers the first load's questions about the open game and the player's past. */
export class Archive {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  get records(): RecordsState {
    return this.#session.profile.records;
  }

  get daily(): DailyState {
    return this.#session.profile.daily;
  }

  get journey(): StarMap {
    return this.#session.profile.read((profile) => profile.journey);
  }

  /** Of the game on screen. */
  get save(): string {
    return this.#session.game.save();
  }

  /** The moves that wait to be redone in the game on screen. */
  movesAhead(): MoveReport[] {
    return borrow(Game.restore(this.save), (game) => {
      const moves: MoveReport[] = [];
      while (game.redo() && game.lastMove) moves.push(game.lastMove);
      return moves;
    });
  }
}
