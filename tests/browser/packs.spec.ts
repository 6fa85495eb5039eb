// Packs: from their maker to a friend, and on a page of its own.
import { readFile } from "node:fs/promises";
import { SCRIPT, test } from "./hosts.ts";
import { engine, expect, Player } from "./player.ts";

const ROCKS = {
  title: "Rocks",
  author: "Class 4",
  levels: [
    { title: "Pairs", board: ["1122"] },
    { title: "Odd one", board: ["112"] },
  ],
};
const MARKUP = '<img src=x onerror="window.ran=1"><b id=made>';

test.use({ viewport: { width: 390, height: 844 } });

async function pickFile(player: Player, contents: Buffer) {
  const file = { name: "pack.json", mimeType: "application/json", buffer: contents };
  await player.dialog.locator("input[type=file]").setInputFiles(file);
}

test("a level is made, tried, saved and sent, and a friend wins it", async ({
  player,
  page,
  browser,
  baseURL,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open({ board: "112233" });
  await player.press("Menu", "Packs", /^Make a level from this/, "Try it");
  await expect(player.dialog).toBeHidden();
  await player.rush();
  await player.press("Back", "Save");
  await player.dialog.getByLabel("Title").fill("Mine");
  await player.press("Send to a friend");
  await expect(player.element.locator(".toast")).toHaveText("Copied");
  const toast = await player.element.locator(".toast").boundingBox();
  const foot = await player.dialog.locator(".foot").boundingBox();
  expect(toast.y + toast.height).toBeLessThanOrEqual(foot.y);
  const [invitation, url] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(invitation).toContain("Mine");

  const device = await browser.newPage({
    baseURL,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  const friend = new Player(device);
  await device.goto(`${url}.`);
  await friend.press("Play level 1");
  expect(await friend.rush()).toMatchObject({ mode: "pack", status: "level-passed" });
  await expect(friend.dialog).toContainText("Every level is passed!");
  await friend.reload();
  await friend.press("Star map");
  await expect(friend.button(/^Level 1, \d/)).toBeVisible();
  await device.close();
});

test("a second level in the maker leaves the first one's draft alone", async ({ player }) => {
  await player.open();
  await player.press("Menu", "Packs", "Make a level", "Fill at random");
  await player.call("openLink", engine.packLink(ROCKS));
  await player.press("All levels", /^1 · Pairs/, "Save");
  await expect(player.dialog.getByLabel("Made by")).toBeVisible();
  await player.press("Close", "Menu", "Packs");
  await expect(player.button(/Finish your level/)).toHaveCount(1);
});

test("a file opens, a bad one says why, and a doubtful level is asked about", async ({
  player,
  page,
}) => {
  await player.open();
  await player.press("Menu", "Packs", "Open a pack");
  const before = await player.call("exportData");
  await pickFile(player, Buffer.from(JSON.stringify(ROCKS).replace('"112"', '"1x2"')));
  await expect(player.dialog.getByRole("alert")).toHaveText(
    /^Level 2 of the pack: "board" has 'x'/,
  );
  expect(await player.call("exportData")).toBe(before);

  await pickFile(player, Buffer.from(`\ufeff${JSON.stringify(ROCKS)}`, "utf16le"));
  await player.button("1 Pairs").press("ArrowUp");
  await expect(player.button("2 Odd one")).toBeFocused();
  await player.press("All levels", "Edit a copy", "Move down: 1 · Pairs");
  await expect(player.button("Move down: 2 · Pairs")).toBeFocused();
  await player.press("Save as a file");
  await expect(player.dialog.getByRole("listitem")).toHaveText(["1 · Odd one Cannot be won"]);
  const [file] = await Promise.all([page.waitForEvent("download"), player.press("Send anyway")]);
  expect(file.suggestedFilename()).toBe("Rocks.json");
  const saved = JSON.parse(await readFile(await file.path(), "utf8"));
  expect(saved).toEqual({ ...ROCKS, levels: ROCKS.levels.toReversed() });
});

test("a stranger's words stay text on every screen", async ({ player, page }) => {
  const level = { title: MARKUP, tip: `Tip ${MARKUP}`, board: ["112"] };
  const pack = { title: MARKUP, author: MARKUP, levels: [level, { ...level, board: ["11"] }] };
  const shows = async (where = player.dialog) => {
    await expect(where).toContainText(MARKUP);
    await expect(player.element.locator("img, #made")).toHaveCount(0);
  };
  await player.open();
  await player.call("openLink", engine.packLink(pack));
  await shows();
  await player.call("openLink", engine.packLink({ ...pack, levels: [level] }));
  await expect(player.button("Keep both")).toBeVisible();
  await shows();
  await player.press("Keep both", "Play level 1");
  await shows(player.element.locator(".aside"));
  await shows(player.element.locator(".hud"));
  for (const step of [
    "Menu",
    "Packs",
    /^<img.*2 levels/,
    "All levels",
    "Edit a copy",
    "Send to a friend",
  ]) {
    await player.press(step);
    await shows();
  }
  await player.press("Cancel", "Delete this pack");
  await shows();
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("a page gives its pack as an object, and a bad one changes nothing", async ({
  embed,
  player,
}) => {
  await embed(`<pop-star></pop-star>${SCRIPT}`);
  const set = (properties) =>
    player.element.evaluate((game, properties) => {
      const errors = [];
      game.addEventListener("error", ({ detail }) => errors.push(detail.code));
      Object.assign(game, properties);
      return [game.state.mode, game.state.level, ...errors];
    }, properties);
  expect(await set({ pack: ROCKS })).toEqual(["pack", 1]);
  await player.rush();
  await player.press("Next level");
  expect((await player.state()).board).toEqual(["112"]);
  expect(await set({ pack: { levels: [{}] } })).toEqual(["pack", 2, "bad-pack"]);
  expect(await set({ pack: JSON.stringify(ROCKS), level: 1 })).toEqual(["pack", 1]);
});
