import type { Coach } from "../coach/coach.ts";
import { type Advice, type Hint, Hints } from "../coach/hints.ts";
import type { HintBook } from "../storage/hint-book.ts";
import type { Hand, Scene } from "./messages.ts";
import type { Session } from "./session.ts";

export interface AdviserNeeds {
  coach: Pick<Coach, "ask">;
  book: HintBook;
  session: Session;
  scene(): Scene;
  hold(changes: Partial<Hand>): void;
  /** The same for a change that helps the player. */
  help(changes: Partial<Hand>): void;
}

/** Gives hints: to a player the idea first and then the move, and to a program the move at once. */
export class Adviser {
  readonly hints: Hints;

  readonly #needs: AdviserNeeds;
  #pending: Promise<Hint | undefined> | undefined;
  /** Whether the answer that is on its way is to be shown with its move. */
  #wantsMove = false;

  constructor(needs: AdviserNeeds) {
    const { coach, book, session } = needs;
    this.#needs = needs;
    this.hints = new Hints(coach, {
      line: (position) => book.line(position),
      // Nothing of a practice is stored.
      keepLine: (position, line) => session.role === "own" && book.keepLine(position, line),
    });
  }

  /** `undefined` on a dead board, or if the position changes before the answer comes. */
  showMove(): Promise<Hint | undefined> {
    this.#wantsMove = true;
    return this.#think();
  }

  /** What a press of Hint does. */
  async showMore(): Promise<void> {
    const { advice, hint, isThinking } = this.#needs.scene().hand;
    if (isThinking) return;
    this.#wantsMove = advice !== undefined;
    if (advice && !hint) this.#show(advice);
    else await this.#think();
  }

  #think(): Promise<Hint | undefined> {
    const { scene, hold } = this.#needs;
    const { state, groups } = scene();
    // A reopened board is in play, but has nothing to pop.
    if (state.status !== "playing" || groups.length === 0) return Promise.resolve(undefined);
    if (scene().hand.isThinking && this.#pending) return this.#pending;
    const pending = this.#find().finally(() => {
      if (this.#pending === pending && scene().hand.isThinking) hold({ isThinking: false });
    });
    this.#pending = pending;
    // The next tap is meant for the hinted group, and must not spend an item.
    hold({ armed: undefined, isThinking: true });
    return pending;
  }

  async #find(): Promise<Hint | undefined> {
    const { state, groups } = this.#needs.scene();
    const advice = await this.hints.find(state, groups, this.#needs.session.game.link());
    if (advice) this.#show(advice);
    return advice?.hint;
  }

  #show(advice: Advice): void {
    const { scene, book, help } = this.#needs;
    const { state, role } = scene();
    const hint = this.#wantsMove || !advice.reason ? advice.hint : undefined;
    if (hint && role === "own") book.noteMove(state.board, hint.cells[0]);
    help({ advice, hint, armed: undefined, isThinking: false });
  }
}
