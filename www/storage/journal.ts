// Chromium puts `localStorage` on disk up to a minute late, so a browser that is killed loses those
// writes. IndexedDB is prompt, and keeps a copy of each. Where it fails, only that copy is missed.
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

let connection: UseStore | undefined;
let users = 0;

/** The connection is open only while there is work, so a page keeps nothing of a removed game. */
async function withJournal<T>(work: (journal: UseStore) => Promise<T>): Promise<T | undefined> {
  users++;
  connection ??= createStore("popstar", "journal");
  const journal = connection;
  try {
    return await work(journal);
  } catch {
    return undefined;
  } finally {
    if (--users === 0) {
      connection = undefined;
      closeQuietly(journal);
    }
  }
}

async function closeQuietly(journal: UseStore): Promise<void> {
  try {
    await journal("readonly", ({ transaction }) => transaction.db.close());
  } catch {
    // It never opened.
  }
}

export function recordWrite(key: string, entry: Entry): void {
  withJournal((journal) => set(key, entry, journal));
}

/** The texts under `prefix` that were written after the stamp `since`, by the rest of their keys. */
export async function writesSince(
  prefix: string,
  since: number,
): Promise<Map<string, Entry["text"]>> {
  const all = await withJournal((journal) =>
    withDeadline(PATIENCE_MS, () => entries<string, Entry>(journal)),
  );
  const own = all?.filter(([key]) => key.startsWith(prefix)) ?? [];
  const stale = own.filter(([, { stamp }]) => stamp < Math.min(since, Date.now()) - KEPT_MS);
  if (stale.length > 0)
    withJournal((journal) =>
      delMany(
        stale.map(([key]) => key),
        journal,
      ),
    );
  const missed = own.filter(([, { stamp }]) => stamp > since);
  return new Map(missed.map(([key, { text }]) => [key.slice(prefix.length), text]));
}
