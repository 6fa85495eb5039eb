// Moves everything in a store to and from one text.

import { isGameId, Profile, readExport, writeExport } from "../wasm/index.ts";
import { codedError } from "../wasm/problem.ts";
import { StoredProfile, textsOf } from "./profile.ts";
import { begunOn, nameOf, newId, RECENT, Saves } from "./saves.ts";
import { readSettings, SETTINGS, settingsText, toSettings } from "./settings.ts";
import type { Store } from "./store.ts";

export function exportStore(store: Store): string {
  const saves = new Saves(store);
  return writeExport({
    settings: Object.entries(readSettings(store)),
    games: saves
      .ids()
      .flatMap((id) => saves.get(id) ?? [])
      .map(({ id, text }) => [id, text]),
    profile: new StoredProfile(store).read((profile) => profile.save()),
  });
}

/** Adds an export to the store, whole or not at all. Returns the id of its latest game. */
export function importStore(store: Store, text: string): string | undefined {
  const incoming = readExport(text);
  const saves = new Saves(store);
  const texts = new StoredProfile(store).read((profile) => {
    for (const [at, name] of Profile.parts().entries()) profile.merge(name, incoming.profile[at]);
    return textsOf(profile);
  });
  texts.set(SETTINGS, settingsText(toSettings(Object.fromEntries(incoming.settings))));

  const existing = saves.ids().flatMap((id) => saves.get(id) ?? []);
  const ids = incoming.games.map(([id, save]) => {
    if (!isGameId(id))
      throw codedError("damaged", `the export is damaged: "${id}" is not a game id`);
    const twin = existing.find((saved) => saved.text === save && begunOn(saved.id) === begunOn(id));
    // A game that went on differently on the two devices is kept in both forms.
    const isTaken = texts.has(nameOf(id)) || existing.some((saved) => saved.id === id);
    const ownId = twin?.id ?? (isTaken ? newId(begunOn(id)) : id);
    texts.set(nameOf(ownId), save);
    return ownId;
  });
  texts.set(RECENT, [...new Set([...ids, ...saves.ids()])].join(" "));
  store.storage.setAll(texts);
  return ids[0];
}
