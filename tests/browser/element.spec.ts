// What a page sets on the element, and hears from it.

import { GAME, SCRIPT, test } from "./hosts.ts";
import { engine, expect, groupsOf } from "./player.ts";

test("each attribute is a property, also one set before the element is defined", async ({
  embed,
  player,
}) => {
  const early = `<script>Object.assign(document.querySelector("pop-star"), { seed: "early", muted: true })</script>`;
  await embed(`<pop-star></pop-star>${early}${SCRIPT}`);
  const set = (properties) =>
    player.element.evaluate((game, properties) => {
      Object.assign(game, properties);
      return Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value]));
    }, properties);
  expect(await set({})).toEqual({ seed: "early", muted: "" });
  expect((await player.state()).board).toEqual(new engine.Game({ seed: "early" }).state.board);

  expect(await set({ seed: null, muted: false, level: 3, shareUrl: "/x" })).toEqual({
    level: "3",
    "share-url": "/x",
  });
  expect(await player.state()).toMatchObject({ mode: "journey", level: 3 });
  await set({ level: undefined, board: ["112", "122"], goal: "clear", muted: "" });
  expect(await player.state()).toMatchObject({ board: ["112", "122"], goal: { kind: "clear" } });
  await set({ goal: 40 });
  expect(
    await player.element.evaluate(({ goal, muted, seed, controls }) => [
      goal,
      muted,
      seed,
      controls,
    ]),
  ).toEqual([40, true, null, null]);
});

test("change follows every change of state, once, and does not bubble", async ({
  embed,
  page,
  player,
}) => {
  const listen = `<script>
    window.heard = [];
    document.querySelector("pop-star").addEventListener("change", ({ detail }) => heard.push(detail));
    document.addEventListener("change", () => heard.push({ reason: "bubbled" }));
  </script>`;
  await embed(GAME + listen + SCRIPT);
  const heard = async () => {
    const details = await page.evaluate(() => heard.splice(0));
    expect(details.at(-1).state).toEqual(await player.state());
    return details.map(({ reason }) => reason);
  };
  expect(await heard()).toEqual(["game"]);
  await player.pop();
  expect(await heard()).toEqual(["selection", "move"]);
  await player.takeHelp("Undo");
  expect(await heard()).toEqual(["undo"]);
  await player.rush();
  await expect.poll(async () => (await player.state()).level).toBe(2);
  expect((await heard()).slice(-2)).toEqual(["move", "level"]);

  // A listener that moves again leaves the page with the latest state, not a stale one.
  await player.element.evaluate((game) => game.addEventListener("pop", () => game.undo()));
  const [[cell]] = groupsOf((await player.state()).board);
  await player.call("tap", ...cell);
  await player.call("tap", ...cell);
  expect(await heard()).toEqual(["selection", "undo"]);
});

test("theme follows the page or the device, until the player picks one", async ({
  embed,
  page,
  player,
}) => {
  const root = player.element.locator(".root");
  await page.emulateMedia({ colorScheme: "light" });
  await embed(`${SCRIPT}<pop-star theme="auto" storage-key="themed"></pop-star>`);
  await expect(root).toHaveAttribute("data-theme", "day");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveAttribute("data-theme", "night");

  // Storing another setting is no choice of a theme.
  await player.press("Mute");
  await player.element.evaluate((game) => game.setAttribute("theme", "contrast"));
  await expect(root).toHaveAttribute("data-theme", "contrast");
  await player.press("Menu", "Settings");
  await page.getByLabel("Theme").selectOption("night");
  await page.emulateMedia({ colorScheme: "light" });
  await player.reload();
  await expect(root).toHaveAttribute("data-theme", "night");
});

test("an endless array as the board is refused like any other that is too long", async ({
  player,
}) => {
  await player.open({ seed: "night" });
  const code = await player.element.evaluate(
    (game) =>
      new Promise((resolve) => {
        game.addEventListener("error", ({ detail }) => resolve(detail.code));
        game.board = Array(2 ** 32 - 1);
      }),
  );
  expect(code).toMatch(/too-long$/);
});
