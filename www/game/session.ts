import { StoredProfile } from "../storage/profile.ts";
import { type SavedGame, Saves } from "../storage/saves.ts";
import { Slot } from "../storage/slot.ts";
import type { Store } from "../storage/store.ts";
import { today } from "../util/calendar.ts";
import {
  Game,
  type GameOptions,
  type HelpCost,
  type Opening,
  type Role,
  type View,
  viewOf,
} from "../wasm/index.ts";
import type { Change } from "./messages.ts";

/** `paid` is what the change cost, if it was the game's first help. */
type OnChange = (change: Change, paid?: HelpCost) => void;

/** Which game is open, kept in step with its save and the records. */
export class Session {
  readonly saves: Saves;
  readonly profile: StoredProfile;
  /** Whether another tab made the last move. */
  isFollowing = false;

  readonly #store: Store;
  readonly #onChange: OnChange;
  #own: { game: Game; slot: Slot } | undefined;
  /** The options with which the page opened. */
  #arrival: GameOptions | undefined;
  /** The date as last seen. */
  #date = today();
  /** A game that is shown for a while in place of the player's own, and never stored. */
  #visit: { game: Game; role: Role } | undefined;

  /** Call `arrive` next. */
  constructor(store: Store, onChange: OnChange) {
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
    const last = this.#store.lastOpen(JSON.stringify(options));
    this.#enter(() => this.saves.ask((library) => library.onArrival(options, today(), last)));
    this.#arrival = options;
    this.#noteOpen();
  }

  /** Does for a page that stayed open overnight what a reload would. Returns whether a day has passed. */
  checkDate({ staysPut = false } = {}): boolean {
    if (this.#visit || this.#date === today()) return false;
    this.#date = today();
    if (staysPut) return true;
    const choose = (): Opening =>
      this.saves.ask((library) => library.onArrival(this.#arrival ?? {}, today(), this.id));
    const opening = choose();
    if (opening.kind === "begin" || opening.id !== this.id) this.#enter(choose);
    return true;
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

  /** Of the stored games, other than the open one, that the player may throw away. */
  discardable(): string[] {
    return this.saves.ask((library) => library.discardable(today())).filter((id) => id !== this.id);
  }

  discard(ids: string[]): void {
    for (const id of this.discardable().filter((id) => ids.includes(id))) {
      const saved = this.saves.get(id);
      if (saved) this.#end(saved);
    }
  }

  /** Even the open game is read again, since the import may have brought it further. */
  onImport([latest]: string[]): void {
    this.resume(this.saves.ask((library) => library.afterImport(this.id, latest)) ?? this.id);
  }

  /** Returns whether there is such a game. */
  resume(id: string): boolean {
    const saved = this.saves.get(id);
    if (saved) this.#adopt(Game.restore(saved.text), new Slot(this.#store, id, saved.text));
    return saved !== undefined;
  }

  /** Runs `act`, which says what it changed, on the game on screen. Returns whether it did. */
  change(act: (game: Game) => Change | undefined): boolean {
    const { game } = this;
    const before = this.#visit ? undefined : { save: game.save(), view: viewOf(game, "own") };
    const change = act(game);
    if (!change) return false;
    const isKept = change !== "selection" && before;
    this.#commit(change, isKept ? this.#closeBooks(before.save, before.view) : undefined);
    return true;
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
    if (!own.slot.goesBy(name)) return;
    const save = own.slot.catchUp();
    this.#noteOpen();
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

  #noteOpen(): void {
    if (this.#arrival) this.#store.noteOpen(this.id, JSON.stringify(this.#arrival));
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

  /** Sees to what the change that has just been made would lose. `save` and `view` are from before it. */
  #closeBooks(save: string, view: View): HelpCost | undefined {
    const { game, slot } = this.#open;
    if (view.isUntouched) slot.begin();
    // From here on the game is listed apart, but what it reached unaided stays a record.
    const paid = game.state.assisted ? view.offers.helpCost : undefined;
    if (paid && !view.hasPlayedOut) this.profile.note(save, slot.id);
    return paid;
  }

  #commit(change: Change, paid?: HelpCost): void {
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
      this.#noteOpen();
    }
    this.#onChange(change, paid);
  }
}
