// For the tests of what is stored: other devices, other tabs, and a look into the storage.
import { readFile } from "node:fs/promises";
import { test as base, expect, Player } from "./player.ts";

/** The site's storage keys start with this. */
export const PREFIX = "popstar:popstar:";

/** What the site has stored, by name. */
export async function stored({ page }: Player): Promise<Record<string, string>> {
  const entries = await page.evaluate(() => Object.entries(localStorage));
  const own = entries.filter(([key]) => key.startsWith(PREFIX));
  return Object.fromEntries(own.map(([key, text]) => [key.slice(PREFIX.length), text]));
}

export async function storedSaves(player: Player) {
  const games = Object.entries(await stored(player)).filter(([name]) => name.startsWith("game:"));
  return games.map(([, save]) => save).sort();
}

/** Goes to a page of the site's origin that holds only `html`. */
export async function openPage({ page }: Player, html = "") {
  const body = `<!doctype html><link rel="icon" href="data:,">${html}`;
  await page.route("**/own.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("own.html");
}

/** Leaves the game, and puts these texts into the site's storage. */
export async function plant(player: Player, texts: Record<string, string>) {
  await openPage(player);
  await player.page.evaluate(
    ([prefix, texts]) => {
      for (const [name, text] of Object.entries(texts)) localStorage.setItem(prefix + name, text);
    },
    [PREFIX, texts],
  );
}

/** Fills the storage with somebody else's data, but for so many characters. */
export function fillStorage({ page }: Player, room = 0) {
  return page.evaluate((room) => {
    let length = 0;
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem("filler", "x".repeat(length + step));
        length += step;
      } catch {
        // Too much: try half.
      }
    }
    localStorage.setItem("filler", "x".repeat(length - room));
  }, room);
}

export const recordsOf = ({ element }: Player) => element.evaluate((game) => game.records);
export const dailyOf = ({ element }: Player) => element.evaluate((game) => game.daily);
export const noticeOf = ({ element }: Player) => element.locator(".notice");

export async function exportFile(player: Player) {
  await player.press("Menu", "Settings");
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.press("Export"),
  ]);
  return readFile(await download.path());
}

/** Call with the settings open. */
export async function importFile(player: Player, buffer: Buffer) {
  const [chooser] = await Promise.all([
    player.page.waitForEvent("filechooser"),
    player.press("Import"),
  ]);
  await chooser.setFiles({ name: "popstar.txt", mimeType: "text/plain", buffer });
}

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
