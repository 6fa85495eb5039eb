import { createStore, delMany, entries, set, type UseStore } from "idb-keyval";
import { withDeadline } from "../util/deadline.ts";

/** IndexedDB can hang, and the game must start all the same. */
const PATIENCE_MS = 1500;
/** By then the browser has long put the same write on disk. */
const KEPT_MS = 86_400_000;

interface Entry {
  /** `undefined` for a text that was removed. */
  text: string | undefined;
  stamp: number;
}

let database: UseStore | undefined;

function journal(): UseStore {
  database ??= createStore("popstar", "journal");
  return database;
}

/**
 * Chromium puts `localStorage` on disk up to a minute late, so a browser that is killed loses those
 * writes. IndexedDB is prompt, and keeps a copy of each. Where it fails, only that copy is missed.
 */
export async function recordWrite(key: string, entry: Entry): Promise<void> {
  try {
    await set(key, entry, journal());
  } catch {
    // Blocked or full.
  }
}

/** The texts under `prefix` that were written after the stamp `since`, by the rest of their keys. */
export async function writesSince(
  prefix: string,
  since: number,
): Promise<Map<string, Entry["text"]>> {
  try {
    const all = await withDeadline(PATIENCE_MS, () => entries<string, Entry>(journal()));
    const own = all.filter(([key]) => key.startsWith(prefix));
    const stale = own.filter(([, { stamp }]) => stamp < Math.min(since, Date.now()) - KEPT_MS);
    if (stale.length > 0)
      delMany(
        stale.map(([key]) => key),
        journal(),
      ).catch(() => {});
    const missed = own.filter(([, { stamp }]) => stamp > since);
    return new Map(missed.map(([key, { text }]) => [key.slice(prefix.length), text]));
  } catch {
    return new Map();
  }
}
