// The big moments: praise, the card of a passed level, and the sky.
import { holdSolver } from "./modes.ts";
import { expect, test } from "./player.ts";

const BIG_GROUP = "11111111111/11111111111/22334455223";

test.beforeEach(({ page }) => holdSolver(page));

test("a big pop shows its praise and its total, even if it is cut short", async ({ player }) => {
  await player.open({ board: BIG_GROUP });
  await player.pop();
  await player.tap([0, 0]);
  expect((await player.state()).selection).toHaveLength(2);
  const shout = player.element.locator(".shout");
  await expect(shout).toHaveText("Fantastic!+2,420");
  await expect(shout).toBeHidden();
});

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("the line for an item goes before the praise does", async ({ player }) => {
    await player.open({ seed: "dawn 8" });
    const changes = await player.element.evaluateHandle((game) => {
      const changes = [];
      const layer = game.shadowRoot.querySelector(".headlines");
      new MutationObserver(() => changes.push(layer.textContent)).observe(layer, {
        childList: true,
      });
      return changes;
    });
    await player.rush(1);
    await expect
      .poll(() => changes.evaluate((changes) => changes.slice(-3)))
      .toEqual(["Cool!+320Hammer earned!", "Cool!+320", ""]);
  });

  test("a passed level is stamped, a bonus of 0 goes unsaid, and the sky moves on", async ({
    player,
  }) => {
    await player.open({ seed: "night" });
    const { score, bonus } = await player.rush();
    expect(bonus).toBe(0);
    await expect(player.element.locator(".card")).toHaveText(
      `Level clear!Target 1,000Score${score.toLocaleString("en")}`,
    );
    await player.tap([0, 0]);
    const tint = player.element.locator(".hour");
    await expect(tint).toHaveCSS("background-image", /gradient/);
    await player.element.evaluate((game) => game.style.setProperty("--popstar-ground", "teal"));
    await expect(tint).toHaveCSS("background-image", "none");
  });

  test("a tap that skips the end of a level leaves its stamp over the next board", async ({
    player,
    page,
  }) => {
    await page.clock.install();
    await player.open({ seed: "night" });
    await page.clock.pauseAt(Date.now() + 60_000);
    await player.element.locator(".headlines").evaluate((layer) => {
      const game = layer.getRootNode().host;
      window.stampedLevels = [];
      const note = () => layer.querySelector(".stamp") && stampedLevels.push(game.state.level);
      new MutationObserver(note).observe(layer, { childList: true });
    });
    await player.rush();
    await player.tap([0, 0]);
    await page.clock.resume();
    await expect.poll(() => page.evaluate(() => stampedLevels)).toEqual([2]);
    await expect(player.element.locator(".card")).toBeHidden();
  });
});

test("a page can remove the skyline, and the stars with the glow", async ({ player }) => {
  await player.open();
  for (const part of ["skyline", "scenery"]) {
    await expect(player.element.locator(`.${part}`)).toBeVisible();
    await player.element.evaluate(
      (it, part) => it.style.setProperty(`--popstar-${part}`, "none"),
      part,
    );
    await expect(player.element.locator(`.${part}`)).toBeHidden();
  }
});
