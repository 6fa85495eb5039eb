// Moves everything in a store to and from one text.
import { codedError } from "../problem.ts";
import { type DailyLog, type Records, readExport, writeExport } from "../wasm.ts";
import { DAILY, Profile, RECORDS } from "./profile.ts";
import { begunOn, isId, nameOf, newId, RECENT, Saves } from "./saves.ts";
import { readSettings, SETTINGS, settingsText, toSettings } from "./settings.ts";
import type { Store } from "./store.ts";

export function exportStore(store: Store): string {
  const profile = new Profile(store);
  return writeExport({
    settings: Object.entries(readSettings(store)),
    games: new Saves(store).all().map(({ id, text }) => [id, text]),
    records: profile.withRecords((records) => records.save()),
    daily: profile.withDaily((log) => log.save()),
  });
}

/** Adds an export to the store, whole or not at all. Returns the id of its latest game. */
export function importStore(store: Store, text: string): string | undefined {
  const incoming = readExport(text);
  const profile = new Profile(store);
  const saves = new Saves(store);
  const mergedWith = (theirs: string) => (ours: Records | DailyLog) => {
    ours.merge(theirs);
    return ours.save();
  };
  const texts = new Map([
    [SETTINGS, settingsText(toSettings(Object.fromEntries(incoming.settings)))],
    [RECORDS, profile.withRecords(mergedWith(incoming.records))],
    [DAILY, profile.withDaily(mergedWith(incoming.daily))],
  ]);

  const existing = saves.all();
  const ids = incoming.games.map(([id, save]) => {
    if (!isId(id)) throw codedError("damaged", `the export is damaged: "${id}" is not a game id`);
    const twin = existing.find((saved) => saved.text === save && begunOn(saved.id) === begunOn(id));
    // A game that went on differently on the two devices is kept in both forms.
    const isTaken = texts.has(nameOf(id)) || existing.some((saved) => saved.id === id);
    const ownId = twin?.id ?? (isTaken ? newId(begunOn(id)) : id);
    texts.set(nameOf(ownId), save);
    return ownId;
  });
  texts.set(RECENT, [...new Set([...ids, ...saves.ids()])].join(" "));
  store.shelf.setAll(texts);
  return ids[0];
}
