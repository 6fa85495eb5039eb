// The Journey and puzzles, played with a real mouse and keyboard.
import { STRINGS } from "./languages.ts";
import { winAtOnce } from "./levels.ts";
import { overhear } from "./modes.ts";
import { engine, expect, type Player, test } from "./player.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function gameOf(player: Player) {
  return engine.Game.restore(await player.call("save"));
}

async function pop(player: Player, cell) {
  await player.element.locator(".app:not([data-moving=stars])").waitFor();
  await player.tap(cell);
  await player.tap(cell);
}

/** Plays the coach's line, which the page knows nothing of, so no hint is counted. */
async function win(player: Player) {
  for (const cell of (await engine.advise(await gameOf(player))).moves) await pop(player, cell);
}

test("the first constellation is played from the menu, and then hangs in classic's sky", async ({
  player,
}) => {
  await player.open();
  expect((await player.state()).mode).toBe("classic");
  await player.press("Menu");
  await expect(player.element.locator(".mode-card button").first()).toHaveText("Journey");
  await player.press("Journey");
  await expect(player.button("Level 11")).toBeDisabled();
  await player.press("Play level 1");
  await expect(player.element.getByText("Tap a group of one colour").first()).toBeVisible();

  for (let level = 1; level <= 10; level++) {
    if (level > 1) await player.press("Next level");
    expect((await player.state()).level).toBe(level);
    await (level === 1 ? win : winAtOnce)(player);
    if (level === 10) {
      await expect(player.dialog).toContainText("Aries now shines in your sky!");
      await player.press("Continue");
      await expect(player.dialog).toContainText("Lyra is open!");
      await player.press("Later");
    }
    await expect(player.dialog.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  }
  await player.press("Star map");
  await expect(player.button("Level 11")).toBeEnabled();

  await player.open({ mode: "classic" });
  await expect(player.element.locator(".zodiac .figure")).toHaveCount(1);
  await player.press("Menu", "Records");
  await expect(player.dialog).toContainText("Levels10Stars30Constellations1/18");
});

for (const [level, piece, goal, news] of [
  [11, "Stone", "Break the stones2", "Stone broken."],
  [31, "Rocket", "Clear the board22", "Rocket fired."],
  [51, "Comet", "Land the comets1", "Comet landed."],
]) {
  test(`a level with a ${piece} is played in full motion, and told to a screen reader`, async ({
    page,
    player,
  }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await player.open({ level: String(level) });
    await expect(player.element.locator(".chip").first()).toHaveText(goal);
    await expect(player.element.locator(".first-cue")).toBeHidden();
    await expect(player.element.getByRole("gridcell", { name: piece }).first()).toBeAttached();
    const heard = await overhear(player);
    await win(player);
    await expect.poll(async () => (await heard()).join(" ")).toContain(news);
    await expect(player.dialog.getByRole("heading")).toHaveText("Level clear!");
  });
}

test("a level is missed by keyboard, says what was missing, and starts again", async ({
  page,
  player,
}) => {
  await player.open({ level: "2" });
  await expect(player.element.locator(".pops")).toHaveText("3pops left");
  // The cursor starts at the bottom left, where the groups are small.
  for (let presses = 0; presses < 6; presses++) await page.keyboard.press("Enter");
  await expect(player.dialog).toContainText(`${700 - (await player.state()).score} points short`);
  await expect(player.element.locator(".goal-panel .fill")).toHaveClass(/unearned/);
  await player.element.locator(".shield").waitFor({ state: "hidden" });
  await page.keyboard.press("Tab");
  await expect(player.button("Try again")).toBeFocused();
  await page.keyboard.press("Enter");
  expect(await player.state()).toMatchObject({ level: 2, moves: 0, assisted: false });
});

for (const [width, height] of [
  [320, 568],
  [844, 390],
]) {
  test(`at ${width}×${height} the goal fits in every language, and the board stays put`, {
    tag: "@slow",
  }, async ({ page, player }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    for (const level of ["50", "110", "112"]) {
      await player.open({ level });
      for (const lang of Object.keys(STRINGS)) {
        await player.element.evaluate((game, lang) => game.setAttribute("lang", lang), lang);
        await expect(player.element.locator(".root")).toHaveAttribute("lang", lang);
        const box = (selector) => player.element.locator(selector).first().boundingBox();
        await expect(player.element.locator(".pops")).toContainText(
          STRINGS[lang].journey.popsLeft(2),
        );
        await player.rest();
        const [aim, pops, tools] = await Promise.all([".chip", ".pops", ".tools"].map(box));
        const score = await box(".score");
        expect(score.x + score.width).toBeLessThanOrEqual(pops.x);
        expect(aim.x).toBeGreaterThanOrEqual(0);
        expect(pops.x + pops.width).toBeLessThanOrEqual(width);
        expect(tools.y + tools.height).toBeLessThanOrEqual(height);
        for (const words of await player.element.locator(".chip .words").all()) {
          expect
            .soft((await words.boundingBox()).height, `${lang} ${level}`)
            .toBeLessThan(aim.height / 2);
        }
      }
      const board = await player.board.boundingBox();
      await pop(player, (await gameOf(player)).groups()[0][0]);
      expect((await player.state()).moves).toBe(1);
      await player.rest();
      expect(await player.board.boundingBox()).toEqual(board);
    }
  });
}

test("a missed puzzle shows the move that lost it, and goes on from there", async ({ player }) => {
  await player.open({ seed: "x", grade: "4" });
  await expect(player.element.locator(".heading")).toHaveText("Puzzle · Grade 4");
  while ((await player.state()).status === "playing") await player.pop();
  const said = await player.dialog.locator(".losing-move").textContent();
  await player.press("Go on from there");
  expect(said).toContain(`After move ${(await player.state()).moves + 1},`);
  const warning = "The marked pop lost the board. Try another.";
  await expect(player.element.locator(".aside")).toContainText(warning);
  const group = said.split("cleared. ")[1];
  await expect(player.element.locator("[aria-live]").first()).toContainText(`${warning} ${group}`);
  await win(player);
  await expect(player.dialog.getByRole("heading")).toHaveText("Solved!");

  await player.press("Next puzzle");
  expect(await player.state()).toMatchObject({ mode: "puzzle", grade: 1, moves: 0 });
  await win(player);
  await expect(player.dialog).toContainText("Rating 150 (+50)");
});
