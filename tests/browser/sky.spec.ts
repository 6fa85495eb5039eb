// The star map, the sky over a game, and the celebrations.
import { journeyExport } from "../../scripts/lib/journey-export.mjs";
import { HOURS } from "../../www/play/sky/backdrop.ts";
import { winAtOnce } from "./levels.ts";
import { cellColours, shareChanged } from "./pictures.ts";
import { expect, groupsOf, type Player, test } from "./player.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function openWith(player: Player, passed: number, parameters = {}) {
  await player.open(parameters);
  await player.call("importData", journeyExport(passed));
}

function region(player: Player, name: string) {
  return player.element.getByRole("group", { name }).locator(".figure");
}

/** The share of its box that plainly changes when a part is taken out of the sky. */
async function shareSeen(player: Player, selector: string) {
  const part = player.element.locator(selector).first();
  const clip = await part.boundingBox();
  const shoot = async (visibility) => {
    await part.evaluateAll(([{ style }], it) => style.setProperty("visibility", it), visibility);
    return player.page.screenshot({ clip, animations: "disabled" });
  };
  return shareChanged(await shoot("hidden"), await shoot(""));
}

test("the map opens where the player left off, and keeps its place when the phone is turned", async ({
  page,
  player,
}) => {
  await openWith(player, 43);
  await player.press("Menu", "Journey");
  await expect(region(player, "Leo")).toBeInViewport({ ratio: 1 });
  await expect(player.button("Level 44")).toHaveAttribute("aria-current", "step");
  await expect(region(player, "Cancer, complete")).toHaveClass(/finished/);
  await expect(player.button("Level 51")).toBeDisabled();
  await page.setViewportSize({ width: 568, height: 320 });
  await expect(region(player, "Leo")).toBeInViewport({ ratio: 1 });
  await player.press("Level 45");
  expect(await player.state()).toMatchObject({ mode: "journey", level: 45 });
});

test("the map is panned by a drag, the wheel and the keys", async ({ page, player }) => {
  await page.setViewportSize({ width: 900, height: 500 });
  await openWith(player, 10);
  await player.press("Menu", "Journey");
  // A drag that begins on a level, and ends on it since the map follows, does not play it.
  await player.button("Level 18").hover();
  await page.mouse.down();
  await page.mouse.move(40, 250, { steps: 3 });
  await page.mouse.up();
  await expect(region(player, "Cancer")).toBeInViewport();
  expect((await player.state()).mode).toBe("classic");
  await page.mouse.move(450, 250);
  await page.mouse.wheel(0, 9000);
  await expect(region(player, "Ursa Minor")).toBeInViewport({ ratio: 1 });

  await player.button("Play level 11").focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("End");
  await expect(player.button("Level 180")).toBeFocused();
  for (let presses = 0; presses < 6; presses++) await page.keyboard.press("PageUp");
  await expect(player.button("Level 120")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(player.element.locator("[aria-live]").first()).toHaveText(/8 more in Aquarius/);
  for (const key of ["Home", "PageDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(player.button("Level 12")).toBeInViewport();
  await page.keyboard.press("Enter");
  expect((await player.state()).level).toBe(12);
});

test("the last level brings its constellation and both finales, which the map shows again", async ({
  player,
}) => {
  await openWith(player, 119, { level: "120" });
  await winAtOnce(player);
  const title = player.dialog.getByRole("heading", { level: 2 });
  for (const name of ["Pisces", "The whole zodiac", "Every star"]) {
    await expect(title).toHaveText(name);
    await player.press("Continue");
  }
  await player.press("Star map", "The whole zodiac");
  await expect(title).toHaveText("The whole zodiac");
  await expect(player.dialog.locator(".sign")).toHaveCount(12);
  await player.press("Continue");
  await expect(region(player, "Lyra")).toBeInViewport({ ratio: 1 });
});

test("the northern sky shows its prices and pieces, and an opening is told and leads there", async ({
  player,
}) => {
  await openWith(player, 9);
  await player.press("Menu", "Journey", "Northern sky");
  const lyra = player.element.getByRole("group", { name: "Lyra" });
  await expect(region(player, "Lyra, locked")).toBeInViewport({ ratio: 1 });
  await expect(player.button("Northern sky")).toHaveAttribute("aria-current", "true");
  await expect(lyra.getByRole("img", { name: "27 of 30 stars" })).toBeVisible();
  await expect(lyra).toContainText("New: NovaEarn 3 more stars to open this.");
  await expect(player.button("Level 121")).toBeDisabled();
  await player.press("Zodiac");
  await expect(region(player, "Aries")).toBeInViewport({ ratio: 1 });

  await player.press("Level 10");
  await winAtOnce(player);
  await player.press("Continue");
  await expect(player.dialog).toContainText("Lyra is open!");
  await player.press("Play level 121");
  expect(await player.state()).toMatchObject({ mode: "journey", level: 121 });
  await player.press("Menu", "Journey");
  await expect(region(player, "Lyra")).toBeInViewport({ ratio: 1 });
});

test("the last of all levels brings the finale of the whole sky", async ({ player }) => {
  await openWith(player, 179, { level: "180" });
  await winAtOnce(player);
  await expect(player.dialog).toContainText("Ursa Minor now shines in your sky!");
  await player.press("Continue");
  await expect(player.dialog.getByRole("heading")).toHaveText("The whole sky");
  await expect(player.dialog.locator(".sign")).toHaveCount(18);
});

const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [1280, 800],
].map(([width, height]) => ({ width, height }));
const LOOKS = {
  night: { theme: "night" },
  day: { theme: "day" },
  contrast: { theme: "contrast" },
  "a page's pale sky": { theme: "night", style: "--popstar-sky: #f4ead5" },
};

for (const [name, attributes] of Object.entries(LOOKS)) {
  test(`figures are seen in the sky of every level, in ${name}`, async ({ page, player }) => {
    await openWith(player, 10, { level: "11" });
    await player.element.evaluate((game, { theme, style }) => {
      game.setAttribute("theme", theme);
      if (style) game.style.setProperty(...style.split(": "));
    }, attributes);
    await expect(player.element.locator(".root")).toHaveAttribute("data-theme", attributes.theme);
    // These two have one sky for all levels.
    const isPlain = name === "contrast" || "style" in attributes;
    await player.call("newGame", { mode: "classic" });
    await expect(player.element.locator(".hour")).toHaveCount(1);
    for (const hour of isPlain ? HOURS.slice(-1) : HOURS) {
      await player.element
        .locator(".hour")
        .evaluate((it, hour) => it.setAttribute("data-hour", hour), hour);
      expect.soft(await shareSeen(player, ".zodiac .figure"), hour).toBeGreaterThan(0.15);
    }
    for (let level = 1; level <= (isPlain ? 31 : 180); level += 10) {
      await page.setViewportSize(SIZES[((level - 1) / 10) % SIZES.length]);
      await player.call("newGame", { level });
      const figure = player.element.locator(".level-figure .figure");
      await expect(figure).toBeInViewport({ ratio: 1 });
      expect((await figure.boundingBox()).width).toBeGreaterThan(64);
      const share = await shareSeen(player, ".level-figure .figure");
      expect.soft(share, `level ${level}`).toBeGreaterThan(0.1);
    }
  });
}

test("a level's goal is larger than its score, and a puzzle shows no score", async ({ player }) => {
  const sizeOf = (selector) =>
    player.element.locator(selector).evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  await player.open({ level: "2" });
  expect(await sizeOf(".aim strong")).toBeGreaterThan(1.3 * (await sizeOf(".score")));
  await player.call("newGame", { seed: "x", grade: 4 });
  await expect(player.element.locator(".score")).toBeHidden();
  await player.tap(groupsOf((await player.state()).board)[0][0]);
  await expect(player.element.locator(".preview")).toHaveText(/^\d+ stars$/);
});

test("a picture is named, and stands out from its backdrop until the first pop", async ({
  player,
}) => {
  await player.open({ level: "40" });
  await expect(player.element.locator(".heading")).toHaveText("The Crab · 40");
  const blueBesideTheCrab = async () => {
    await player.rest();
    return cellColours(await player.board.screenshot(), 10, 10)[7][0][2];
  };
  const behind = await blueBesideTheCrab();
  await player.call("tap", 4, 9);
  await player.call("tap", 4, 9);
  expect(await blueBesideTheCrab()).toBeGreaterThan(1.5 * behind);
});
