// One IndexedDB database for each storage key. It holds texts by name, and their generation.
import { type IDBPDatabase, openDB } from "idb";
import { type Batch, mergeBatch } from "../wasm/index.ts";

const ROWS = "rows";
/** A number, so that it is no row's name. */
const GENERATION = 0;

export type Database = IDBPDatabase;

/** `onClosed` is called if the browser or another page takes the connection away. */
export function openDatabase(name: string, onClosed: () => void): Promise<Database> {
  return openDB(name, 1, {
    upgrade: (database) => void database.createObjectStore(ROWS),
    blocking: onClosed,
    terminated: onClosed,
  });
}

export async function readAll(database: Database): Promise<Batch> {
  const { store } = database.transaction(ROWS);
  const everyName = IDBKeyRange.lowerBound("");
  const [generation = 0, names, texts] = await Promise.all([
    store.get(GENERATION),
    store.getAllKeys(everyName),
    store.getAll(everyName),
  ]);
  return { generation, rows: names.map((name, place) => [String(name), String(texts[place])]) };
}

/** Reads, merges and writes in one transaction, and returns what is then stored. */
export async function transact(database: Database, writes: Batch): Promise<Batch> {
  const { store, done } = database.transaction(ROWS, "readwrite");
  const work = async (): Promise<Batch> => {
    const names = writes.rows.map(([name]) => name);
    const [generation = 0, ...texts] = await Promise.all(
      [GENERATION, ...names].map((key) => store.get(key)),
    );
    const rows = names.flatMap((name, place): Batch["rows"] =>
      texts[place] === undefined ? [] : [[name, String(texts[place])]],
    );
    const merged = mergeBatch({ generation, rows }, writes);
    await Promise.all([
      ...(merged.generation > generation
        ? [store.clear(), store.put(merged.generation, GENERATION)]
        : []),
      ...merged.rows.map(([name, text]) => store.put(text, name)),
    ]);
    return merged;
  };
  const [merged] = await Promise.all([work(), done]);
  return merged;
}
