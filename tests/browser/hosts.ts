// Web hosts for the tests of embedding: each serves a folder, and any pages that a test adds.
import { fileURLToPath } from "node:url";
import { type Reply, serve } from "../../scripts/lib/serve.mjs";
import { IDEA } from "./modes.ts";
import { test as base, expect, type Player } from "./player.ts";

export const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));
export const SCRIPT = '<script type="module" src="/lib/pop-star.js"></script>';
export const GAME = '<pop-star seed="embed"></pop-star>';

export async function startHost(folder = DIST, options = {}) {
  /** What is served in place of the folder's files, by path. */
  const replies = new Map<string, Reply>();
  const requests: string[] = [];
  const answer = (path) => {
    requests.push(path);
    return replies.get(path);
  };
  const { url, close } = await serve(folder, { ...options, answer });
  let closing: Promise<void>;
  return {
    url,
    replies,
    requests,
    close: () => (closing ??= close()),
    /** Adds a page, and returns its URL. */
    page(html: string, { path = "page.html", headers = {} } = {}) {
      const head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="/icon.svg">';
      replies.set("/icon.svg", { body: '<svg xmlns="http://www.w3.org/2000/svg"/>' });
      replies.set(`/${path}`, { body: head + html, headers });
      return url + path;
    },
  };
}

export const test = base.extend({
  reducedMotion: "reduce",
  viewport: { width: 900, height: 720 },
  /** Starts hosts that end with the test. Each has an origin of its own. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  newHost: async ({}, use) => {
    const hosts = [];
    await use(async (folder, options) => {
      hosts.push(await startHost(folder, options));
      return hosts.at(-1);
    });
    for (const host of hosts) await host.close();
  },
  host: async ({ newHost }, use) => use(await newHost()),
  /** Opens a page of the host's, and waits for its first game. */
  embed: async ({ page, host, player }, use) => {
    await use(async (html, options) => {
      await page.goto(host.page(html, options));
      await player.ready();
    });
  },
});

export async function askForHint(player: Player, idea: RegExp | string = IDEA) {
  await player.takeHelp("Hint");
  await expect(player.element.locator(".aside")).toContainText(idea);
}

/** A pop and a hint, both by real clicks. */
export async function popAndHint(player: Player) {
  await player.ready();
  const before = await player.state();
  expect((await player.pop()).score).toBeGreaterThan(before.score);
  await askForHint(player);
}

/** Goes through the menu to a screen that calls the engine, and closes it again. */
export async function useMenu(player: Player) {
  await player.press("Menu", "Records");
  await expect(player.dialog.getByRole("heading", { level: 2 })).toHaveText("Records");
  await player.press("Back", "Resume");
  await expect(player.dialog).toBeHidden();
}

/** Takes out the console errors that a test brings about on purpose. Any other still fails it. */
export function excuse(errors: string[], expected: RegExp) {
  errors.splice(0, errors.length, ...errors.filter((error) => !expected.test(error)));
}
