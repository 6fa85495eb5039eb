import type { Coach, Hint } from "./coach/coach.ts";
import type { Change, Session } from "./session.ts";
import type { Cell, Game, Item } from "./wasm.ts";

/** The player's moves, and what they have in hand between two: an item or a hint. */
export class Play {
  armed: Item | undefined;
  brushColour = 1;
  hint: Hint | undefined;
  isThinking = false;

  readonly #session: Session;
  readonly #coach: Coach;
  readonly #onChange: () => void;
  #pendingHint: Promise<Hint | undefined> | undefined;

  constructor(session: Session, coach: Coach, onChange: () => void) {
    this.#session = session;
    this.#coach = coach;
    this.#onChange = onChange;
  }

  /** One tap, exactly as `Game.tap` takes it. */
  tap(column: number, row: number): void {
    this.#session.change((game) => {
      const result = game.tap(column, row);
      if (result === "ignored") return undefined;
      return result === "popped" ? "move" : "selection";
    });
  }

  /** A player's press on a star: it uses the item in hand, or else taps once or twice. */
  press([column, row]: Cell, popsAtOnce: boolean): void {
    const { board } = this.#session.state;
    const star = board[board.length - 1 - row][column];
    if (star === ".") return;
    if (this.armed === "hammer") {
      this.move((game) => game.hammer(column, row));
    } else if (this.armed === "brush") {
      if (star !== String(this.brushColour)) {
        this.move((game) => game.brush(column, row, this.brushColour));
      }
    } else {
      this.tap(column, row);
      if (popsAtOnce && this.#session.state.selection.length > 0) this.tap(column, row);
    }
  }

  move(make: (game: Game) => void): void {
    this.#always(make, "move");
  }

  undo(): boolean {
    return this.#session.change((game) => (game.undo() ? "undo" : undefined));
  }

  redo(): boolean {
    return this.#session.change((game) => (game.redo() ? "move" : undefined));
  }

  nextLevel(): void {
    this.#always((game) => game.nextLevel(), "level");
  }

  retry(): void {
    this.#always((game) => game.retry(), "level");
  }

  /** Takes an item in hand or puts it back. A shuffle needs no star, so it happens at once. */
  takeItem(item: Item): void {
    const { items, status } = this.#session.state;
    if (!items?.[item] || status !== "playing") return;
    if (item === "shuffle") {
      this.move((game) => game.shuffle());
      return;
    }
    this.armed = this.armed === item ? undefined : item;
    this.#always((game) => game.deselect(), "selection");
  }

  dipBrush(colour: number): void {
    this.brushColour = colour;
    this.#onChange();
  }

  /** Puts back the item and the selection. Returns whether there was either. */
  letGo(): boolean {
    const wasHolding = this.armed !== undefined || this.#session.state.selection.length > 0;
    this.armed = undefined;
    this.#always((game) => game.deselect(), "selection");
    return wasHolding;
  }

  /** `undefined` on a dead board, or if the position changes before the answer comes. */
  askForHint(): Promise<Hint | undefined> {
    if (this.#session.state.status !== "playing") return Promise.resolve(undefined);
    if (this.isThinking && this.#pendingHint) return this.#pendingHint;
    // The next tap is meant for the hinted group, and must not spend an item.
    this.armed = undefined;
    this.isThinking = true;
    const pending = this.#findHint().finally(() => {
      if (this.#pendingHint !== pending || !this.isThinking) return;
      this.isThinking = false;
      this.#onChange();
    });
    this.#pendingHint = pending;
    this.#onChange();
    return pending;
  }

  /** Call when the position on screen has changed. */
  reset(change: Change): void {
    this.armed = undefined;
    this.hint = undefined;
    this.isThinking = false;
    const { state, game } = this.#session;
    this.#coach.moved(state, change === "move" ? game.lastMove : undefined);
  }

  async #findHint(): Promise<Hint | undefined> {
    const { state, game } = this.#session;
    const hint = await this.#coach.hint(state, game.groups());
    if (!hint) return undefined;
    this.hint = hint;
    this.isThinking = false;
    this.#always((game) => game.assist(), "hint");
    return hint;
  }

  #always(act: (game: Game) => void, change: Change): void {
    this.#session.change((game) => {
      act(game);
      return change;
    });
  }
}
