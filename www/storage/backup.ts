// Moves everything in a store to and from text.
import { borrow, Game, isGameId, Profile, readExport, writeExport } from "../wasm/index.ts";
import { codedError } from "../wasm/problem.ts";
import { StoredProfile, textsOf } from "./profile.ts";
import { begunOn, namesOf, newId, RECENT, Saves } from "./saves.ts";
import { readSettings, settingsEntries, settingsTexts, toSettings } from "./settings.ts";
import type { Store } from "./store.ts";

type StoredGame = [id: string, save: string];

/** The limit of an export, less room for its settings and its frame. */
const PART_BYTES = 2 ** 20 - 4096;
const FRAME_BYTES_A_GAME = "id=\ngame=\n".length;

/** One text or, if the games are too many for that, several. Each is a whole export. */
export function exportStore(store: Store): string[] {
  const saves = new Saves(store);
  const games = saves.ids().flatMap((id) => saves.get(id) ?? []);
  const profile = new StoredProfile(store).read(textsOf);
  const shared = {
    settings: settingsEntries(readSettings(store)),
    ...Object.fromEntries(profile),
  };
  const room = PART_BYTES - [...profile.values()].join("").length;
  const parts = inParts(
    games.map(({ id, text }) => [id, text]),
    room,
  );
  return parts.map((games) => writeExport({ ...shared, games }));
}

function inParts(games: StoredGame[], room: number): StoredGame[][] {
  const parts: StoredGame[][] = [[]];
  let used = 0;
  for (const game of games) {
    const bytes = game.join("").length + FRAME_BYTES_A_GAME;
    if (used > 0 && used + bytes > room) {
      parts.push([]);
      used = 0;
    }
    parts[parts.length - 1].push(game);
    used += bytes;
  }
  return parts;
}

/**
 * Adds an export to the store, whole or not at all. Returns the ids that its games have here, the
 * latest first, but for those that this device has seen go further.
 */
export function importStore(store: Store, text: string): string[] {
  const incoming = readExport(text);
  const saves = new Saves(store);
  const ids: string[] = [];
  const games = new Map<string, string>();
  const texts = new StoredProfile(store).read((profile) => {
    saves.ask((library) => {
      for (const [id, save] of incoming.games) {
        if (!isGameId(id))
          throw codedError("damaged", `the export is damaged: "${id}" is not a game id`);
        const placement = borrow(Game.restore(save), (game) => library.place(id, game, profile));
        const ownId =
          placement.kind === "known"
            ? placement.id
            : placement.kind === "forked"
              ? newId(begunOn(id))
              : id;
        if (placement.kind !== "known") games.set(saves.storedName(ownId), save);
        if (placement.kind !== "outrun") ids.push(ownId);
      }
    });
    for (const name of Profile.parts()) {
      const part = incoming[name];
      if (typeof part === "string") profile.merge(name, part);
    }
    return textsOf(profile);
  });
  const settings = settingsTexts(toSettings(Object.fromEntries(incoming.settings)));
  texts.set(RECENT, [...new Set([...saves.ids(), ...ids])].join(" "));
  store.storage.setAll(new Map([...texts, ...settings, ...games]));
  // A run that was rescued elsewhere has moved to the later name.
  for (const [later, first] of ids.map(namesOf)) {
    if (games.has(later)) store.storage.set(first, undefined);
  }
  return ids;
}
