import { StoredProfile } from "../storage/profile.ts";
import { nameOf, type SavedGame, Saves } from "../storage/saves.ts";
import { Slot } from "../storage/slot.ts";
import type { Store } from "../storage/store.ts";
import { today } from "../util/calendar.ts";
import { Game, type GameOptions, type Opening, type Role, viewOf } from "../wasm/index.ts";
import type { Change } from "./messages.ts";

/** Which game is open, kept in step with its save and the records. */
export class Session {
  readonly saves: Saves;
  readonly profile: StoredProfile;
  /** Whether another tab made the last move. */
  isFollowing = false;

  readonly #store: Store;
  readonly #onChange: (change: Change) => void;
  #own: { game: Game; slot: Slot } | undefined;
  /** The options with which the page opened, as JSON. */
  #arrival = "";
  /** A game that is shown for a while in place of the player's own, and never stored. */
  #visit: { game: Game; role: Role } | undefined;

  /** Call `arrive` next. */
  constructor(store: Store, onChange: (change: Change) => void) {
    this.#store = store;
    this.#onChange = onChange;
    this.saves = new Saves(store);
    this.profile = new StoredProfile(store);
  }

  /** The game on screen. */
  get game(): Game {
    return (this.#visit ?? this.#open).game;
  }

  get ownGame(): Game {
    return this.#open.game;
  }

  get role(): Role {
    return this.#visit?.role ?? "own";
  }

  get id(): string {
    return this.#open.slot.id;
  }

  /** Opens the game that an element's attributes call for. A reload stays where it was. */
  arrive(options: GameOptions): void {
    const arrival = JSON.stringify(options);
    const last = this.#store.lastOpen(arrival);
    this.#enter(() => this.saves.ask((library) => library.onArrival(options, today(), last)));
    this.#arrival = arrival;
    this.#store.noteOpen(this.id, arrival);
  }

  /** Goes to the latest stored game that fits `options`, or starts one. It ends no game. */
  open(options: GameOptions): void {
    this.#enter(() => this.saves.ask((library) => library.open(options)));
  }

  /** The stored game that `start` would end. */
  endedBy(options: GameOptions): SavedGame | undefined {
    const open = this.#own?.slot.id;
    return this.saves.get(this.saves.ask((library) => library.replacedBy(options, open)));
  }

  /** Starts a game in place of the one that its mode had. */
  start(options: GameOptions): void {
    const ended = this.endedBy(options);
    if (ended) this.#end(ended);
    this.#begin(options);
  }

  /** Returns whether there is such a game. */
  resume(id: string): boolean {
    const saved = this.saves.get(id);
    if (saved) this.#adopt(Game.restore(saved.text), new Slot(this.#store, id, saved.text));
    return saved !== undefined;
  }

  /** Runs `act`, which says what it changed, on the game on screen. Returns whether it did. */
  change(act: (game: Game) => Change | undefined): boolean {
    const change = act(this.game);
    if (change) this.#commit(change);
    return change !== undefined;
  }

  visit(game: Game, role: Role): void {
    this.#visit?.game.free();
    this.#visit = { game, role };
    this.#commit("game");
  }

  /** Returns whether there was a visit to leave. */
  leave(): boolean {
    if (!this.#visit) return false;
    this.#visit.game.free();
    this.#visit = undefined;
    this.#commit("game");
    return true;
  }

  /** Call when another tab or element has written `name`. Follows it if that is the open game. */
  onExternalWrite(name: string): void {
    const own = this.#open;
    if (name !== nameOf(own.slot.id)) return;
    const save = own.slot.catchUp();
    this.#store.noteOpen(this.id, this.#arrival);
    if (save === undefined) return;
    own.game.free();
    own.game = Game.restore(save);
    this.isFollowing = true;
    if (!this.#visit) this.#onChange("game");
  }

  dispose(): void {
    this.#visit?.game.free();
    this.#own?.game.free();
  }

  get #open(): { game: Game; slot: Slot } {
    if (!this.#own) throw new Error("no game is open yet");
    return this.#own;
  }

  #enter(choose: () => Opening): void {
    for (;;) {
      const opening = choose();
      if (opening.kind === "begin") this.#begin(opening.options);
      // A save with an illegal move has just been set aside, so the next choice is another.
      else if (!this.resume(opening.id)) continue;
      return;
    }
  }

  #end({ id, text, view }: SavedGame): void {
    // A finished board was noted by its last move.
    if (!view.hasPlayedOut) this.profile.note(text, id);
    this.saves.remove(id);
  }

  #begin(options: GameOptions): void {
    const game = this.profile.begin(options);
    for (const id of this.saves.ask((library) => library.surplus(game))) this.saves.remove(id);
    // The first board is simply there; later ones make an entrance.
    if (this.#own) game.rainIn();
    this.#adopt(game, new Slot(this.#store));
  }

  #adopt(game: Game, slot: Slot): void {
    this.dispose();
    this.#visit = undefined;
    this.#own = { game, slot };
    this.#commit("game");
  }

  #commit(change: Change): void {
    if (!this.#visit && change !== "selection") {
      const { game, slot } = this.#open;
      const save = game.save();
      // Only the move that ends a board notes it, and before the save, so that a stop
      // between the two can lose that move but never the record.
      // On a board with a goal, any move or hint may settle a first try.
      const { hasPlayedOut, goalCard } = viewOf(game, "own");
      if (change === "move" ? hasPlayedOut || goalCard : change === "hint" && goalCard) {
        this.profile.note(save, slot.claim(save));
      }
      slot.write(save);
      this.isFollowing = false;
      if (this.#arrival) this.#store.noteOpen(slot.id, this.#arrival);
    }
    this.#onChange(change);
  }
}
