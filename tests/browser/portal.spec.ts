// The portal example, against a stand-in for each SDK, in a cross-site frame with storage denied.
import { readFileSync } from "node:fs";
import { test as base, DIST } from "./hosts.ts";
import { holdSolver } from "./modes.ts";
import { engine, expect, Player } from "./player.ts";

const PORTAL = `<script>
  window.calls = [];
  addEventListener("message", ({ data: { call, value }, ports: [port] }) => {
    if (call === "save") return (localStorage.cloud = value);
    calls.push(call);
    if (call === "init") port.postMessage(localStorage.cloud ?? null);
    if (call === "break") window.endBreak = (isShown) => port.postMessage(isShown);
  });
</script>`;

const test = base.extend({
  visit: async ({ page, host, newHost, errors: _ }, use) => {
    await holdSolver(page);
    const portal = await newHost();
    await use(async (name, sandbox = "allow-scripts") => {
      const sdk = readFileSync(new URL("../fixtures/portal-sdk.js", import.meta.url));
      host.replies.set("/site/sdk.js", { body: sdk });
      const tag = `<script src="sdk.js" data-portal="${name}"></script>`;
      const body = readFileSync(`${DIST}site/portal.html`, "utf8").replace(/<!-- Put.*-->/, tag);
      host.replies.set("/site/portal.html", { body });
      // The sandbox gives the frame an origin and a site of its own, and no storage.
      const frame = `<iframe sandbox="${sandbox}" src="${host.url}site/portal.html" width="400" height="640"></iframe>`;
      await page.goto(portal.page(PORTAL + frame));
      const player = new Player(page, page.frameLocator("iframe").locator("pop-star"));
      await expect.poll(() => callsOn(page)).toContain("loaded");
      await player.ready();
      return player;
    });
  },
});

const callsOn = (page) => page.evaluate(() => calls.join(" "));
const cloudOf = (page) => page.evaluate(() => localStorage.cloud);

/** Passes a level, so that another follows. */
async function passLevel(player: Player) {
  const isPassed = (seed) => {
    const game = new engine.Game({ seed });
    while (game.state.status === "playing") {
      game.pop(...game.groups().sort((a, b) => b.length - a.length)[0][0]);
    }
    return game.state.status === "level-passed";
  };
  await player.call("newGame", { seed: [..."abcdefgh"].find(isPassed) });
  await player.rush();
}

test("CrazyGames hears of loading and play, shows a break, and keeps the saves", async ({
  page,
  visit,
}) => {
  let player = await visit("crazyGames");
  await expect(player.element.evaluate(() => localStorage)).rejects.toThrow("SecurityError");
  await expect.poll(() => callsOn(page)).toBe("init loading loaded start");
  expect(await cloudOf(page)).toBeUndefined();

  await passLevel(player);
  await expect.poll(() => callsOn(page)).toBe("init loading loaded start stop break");
  await expect(player.element).toHaveAttribute("paused");
  await page.evaluate(() => endBreak(false));
  await expect.poll(() => callsOn(page)).toBe("init loading loaded start stop break start");
  const state = await player.pop();
  expect(state.level).toBe(2);
  const exported = await player.call("exportData");
  await expect.poll(() => cloudOf(page)).toBe(exported);

  await page.addInitScript(() => {
    window.boards = [];
    addEventListener("change", ({ detail }) => boards.push(detail.state.board), true);
  });
  player = await visit("crazyGames");
  expect(await player.element.evaluate(() => boards)).toEqual([state.board]);
  await expect(player.element.locator(".notice")).toHaveCount(0);
  await player.press("Menu", "Settings", "Backup");
  await expect(player.dialog).toContainText("This site keeps your games");

  await page.evaluate(() => frames[0].postMessage({ muteAudio: true }, "*"));
  await expect(player.element).toHaveAttribute("muted");
});

test("a save that cannot be read stays as it is, and the player is told", async ({
  page,
  visit,
}) => {
  await page.addInitScript(() => {
    if (window === top) localStorage.cloud ??= "not an export";
  });
  const player = await visit("crazyGames");
  await expect(player.element.locator(".notice")).toContainText("will not save");
  await player.rush(1);
  await player.press("Menu");
  await expect.poll(() => callsOn(page)).toMatch(/start stop$/);
  expect(await cloudOf(page)).toBe("not an export");
});

test("a save that the portal refuses stays in the game, and the player is told", async ({
  visit,
}) => {
  const player = await visit("crazyGames");
  await player.element.evaluate(() => Object.assign(window, { saveLimit: 0 }).saveLimit);
  const { board } = await player.rush(2);
  await expect(player.element.locator(".notice")).toContainText("will not save");
  expect((await player.state()).board).toEqual(board);
});

test("after a refused save, the next visit opens the browser's newer copy", async ({
  page,
  visit,
}) => {
  const sandbox = "allow-scripts allow-same-origin";
  let player = await visit("crazyGames", sandbox);
  await player.rush(2);
  await expect.poll(() => cloudOf(page)).toBeDefined();
  await player.element.evaluate(() => Object.assign(window, { saveLimit: 0 }).saveLimit);
  const { board } = await player.rush(2);
  await player.element.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect
    .poll(() => player.element.evaluate(() => localStorage["popstar-save-refused"]))
    .toBe("yes");
  player = await visit("crazyGames", sandbox);
  expect((await player.state()).board).toEqual(board);
});

test("Poki hears of play from the first input, and shows a break", async ({ page, visit }) => {
  const player = await visit("poki");
  await player.rest();
  expect(await callsOn(page)).toBe("init loaded");
  await player.pop();
  await passLevel(player);
  await expect.poll(() => callsOn(page)).toBe("init loaded start stop break");
  await expect(player.element).toHaveAttribute("paused");
  await page.evaluate(() => endBreak(true));
  await expect.poll(() => callsOn(page)).toBe("init loaded start stop break start");
});
