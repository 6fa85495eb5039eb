// Where data was kept before there were rows: in `localStorage`, with a journal of the latest
// writes in a database that all storage keys shared.
import { type IDBPDatabase, openDB } from "idb";
import type { JournalEntry } from "../wasm/index.ts";
import { under, WebStorage } from "./web-storage.ts";

/** The one text in `localStorage` that is not from then. */
export const FIRST_PAINT = "first-paint";

export interface LegacyData {
  texts: Map<string, string>;
  journal: Map<string, JournalEntry>;
}

export async function readLegacy(prefix: string): Promise<LegacyData> {
  const entries = await withJournal(async (database) => {
    const { store } = database.transaction("journal");
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return keys.map((key, place): [string, JournalEntry] => [String(key), values[place]]);
  });
  return { texts: legacyTexts(prefix), journal: new Map(under(prefix, entries ?? [])) };
}

export async function removeLegacy(prefix: string): Promise<void> {
  // The journal goes first: by itself it would look like the last minute before a crash.
  const keys = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  await withJournal((database) => database.delete("journal", keys));
  const storage = new WebStorage("localStorage", prefix);
  for (const name of legacyTexts(prefix).keys()) storage.set(name, undefined);
}

function legacyTexts(prefix: string): Map<string, string> {
  const texts = new WebStorage("localStorage", prefix).texts();
  texts.delete(FIRST_PAINT);
  return texts;
}

/** `undefined` if there is no journal. */
async function withJournal<T>(
  work: (database: IDBPDatabase) => Promise<T>,
): Promise<T | undefined> {
  const database = await openDB("popstar", undefined, {
    // To open a database that is not there would create it.
    upgrade(_database, _from, _to, transaction) {
      transaction.done.catch(() => {});
      transaction.abort();
    },
  }).catch(() => undefined);
  try {
    return database?.objectStoreNames.contains("journal") ? await work(database) : undefined;
  } finally {
    database?.close();
  }
}
