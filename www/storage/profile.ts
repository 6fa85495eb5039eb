import { today, zone } from "../util/calendar.ts";
import {
  borrow,
  type DailyState,
  type Ending,
  Game,
  type GameOptions,
  Profile,
  type RecordsState,
  type Role,
  viewOf,
} from "../wasm/index.ts";
import type { Store } from "./store.ts";

const LAST_BOARD = "last-board";
/** For a save that an open tab of the first release would set aside. It hides the other. */
const LATER_LAST_BOARD = "last-board2";

/**
 * What outlasts a game. Every change starts from what is stored at that moment,
 * so that it adds to what other tabs wrote instead of replacing it.
 */
export class StoredProfile {
  readonly #store: Store;
  /** The last change to each text, until another tab has been heard to write that text. */
  readonly #lastChanges = new Map<string, (profile: Profile) => void>();
  /** The save of the game that was noted last, if it finished a constellation. */
  #finishingPass: string | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  get records(): RecordsState {
    return this.read((profile) => profile.records);
  }

  get daily(): DailyState {
    return this.read((profile) => profile.daily(today(), zone()));
  }

  /** The save of the board that was finished last. */
  get lastBoard(): string | undefined {
    const check = (text: string): string => borrow(Game.restore(text), () => text);
    return this.#store.read(LATER_LAST_BOARD, check) ?? this.#store.read(LAST_BOARD, check);
  }

  best(game: Game): number {
    return this.read((profile) => profile.best(game));
  }

  ending(game: Game, role: Role): Ending | undefined {
    const isFinishingPass = game.save() === this.#finishingPass;
    return this.read((profile) => profile.ending(game, role, today(), isFinishingPass));
  }

  begin(options: GameOptions): Game {
    return this.read((profile) => profile.begin(options));
  }

  /** Takes in what a saved game has achieved. Doing so twice in a row changes nothing. */
  note(save: string, id: string): void {
    this.#finishingPass = undefined;
    this.#changeFor(save, (profile, game) => {
      if (profile.note(game, id, today(), zone())) this.#finishingPass = save;
    });
    const { canBeReviewed } = borrow(Game.restore(save), (game) => viewOf(game, "own"));
    if (!canBeReviewed || this.lastBoard === save) return;
    const { storage } = this.#store;
    if (storage.get(LATER_LAST_BOARD) !== undefined) storage.set(LATER_LAST_BOARD, undefined);
    storage.set(LAST_BOARD, save);
  }

  notePar(save: string, par: number): void {
    this.#changeFor(save, (profile, game) => profile.notePar(game, par));
  }

  /**
   * Call when another tab has written `name`: it may have done so before it saw this tab's change.
   * Returns whether that text is part of the profile.
   */
  onExternalWrite(name: string): boolean {
    const edit = this.#lastChanges.get(name);
    if (edit) this.#change(edit);
    this.#lastChanges.delete(name);
    return Profile.parts().includes(name);
  }

  /** Lends out the profile as it is stored now. Changes to it are not kept. */
  read<T>(use: (profile: Profile) => T): T {
    return borrow(new Profile(), (profile) => {
      for (const name of Profile.parts())
        this.#store.read(name, (text) => profile.merge(name, text));
      return use(profile);
    });
  }

  #changeFor(save: string, edit: (profile: Profile, game: Game) => void): void {
    this.#change((profile) => borrow(Game.restore(save), (game) => edit(profile, game)));
  }

  #change(edit: (profile: Profile) => void): void {
    this.read((profile) => {
      const before = textsOf(profile);
      edit(profile);
      for (const [name, text] of textsOf(profile)) {
        if (text === before.get(name)) continue;
        this.#store.storage.set(name, text);
        this.#lastChanges.set(name, edit);
      }
    });
  }
}

/** Each part's text, by the name under which it is stored. */
export function textsOf(profile: Profile): Map<string, string> {
  const texts = profile.save();
  return new Map(Profile.parts().map((name, place) => [name, texts[place]]));
}
