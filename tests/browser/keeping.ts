// For the tests of what is stored: other devices, other tabs, and a look into the storage.
import { test as base, expect, Player } from "./player.ts";

/** Goes to a page of the site's origin that holds only `html`. */
export async function openPage({ page }: Player, html = "") {
  const body = `<!doctype html><link rel="icon" href="data:,">${html}`;
  await page.route("**/own.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("own.html");
}

/**
 * The keys in `localStorage`, and the names of the rows in each database.
 * It is answered only after the writes that began before it.
 */
export function everythingStored({ page }: Player) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const stored = { localStorage: Object.keys(localStorage) };
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      const [store] = database.objectStoreNames;
      const keys = await result(database.transaction(store).objectStore(store).getAllKeys());
      stored[name] = keys.filter((key) => typeof key === "string");
      database.close();
    }
    return stored;
  });
}

/** Makes IndexedDB refuse every write, as a full disk does, or take them again. */
export function setDiskFull({ page }: Player, isFull: boolean) {
  return page.evaluate((isFull) => {
    window.realPut ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...args) {
      const request = realPut.apply(this, args);
      if (isFull)
        request.addEventListener("success", () => this.transaction.abort(), { once: true });
      return request;
    };
  }, isFull);
}

export const recordsOf = ({ element }: Player) => element.evaluate((game) => game.records);
export const dailyOf = ({ element }: Player) => element.evaluate((game) => game.daily);
export const progressOf = ({ element }: Player) => element.evaluate((game) => game.progress);
export const noticeOf = ({ element }: Player) => element.locator(".notice");

/** Opens a page with two elements that have these attributes. */
export async function openPair(player: Player, first: string, second: string) {
  const { page } = player;
  const html = `
    <style>body { margin: 0 } pop-star { display: block; width: 390px; height: 350px }</style>
    <script type="module" src="lib/pop-star.js"></script>
    <pop-star ${first}></pop-star><pop-star ${second}></pop-star>`;
  await openPage(player, html);
  const pair = [0, 1].map((place) => new Player(page, page.locator("pop-star").nth(place)));
  for (const each of pair) await each.ready();
  return pair;
}

export const test = base.extend({
  /** Gives a player in a browser of their own, which starts with a copy of `storageState`. */
  newDevice: async ({ browser, errors }, use) => {
    const contexts = [];
    await use(async (storageState?) => {
      const context = await browser.newContext({ storageState });
      contexts.push(context);
      context.on("weberror", (failure) => errors.push(failure.error().stack));
      return new Player(await context.newPage());
    });
    for (const context of contexts) await context.close();
  },
  /** A player in another tab of the same browser. */
  neighbour: async ({ context, errors }, use) => {
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(new Player(page));
  },
});

export { expect };
