import { isWithin, overlap } from "./boxes.ts";
import { expect, painted, test } from "./player.ts";

test.use({ reducedMotion: "reduce" });

/** One for each of the layouts. */
const COMMON_SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [1280, 800],
];
const OTHER_SIZES = [
  [360, 640],
  [844, 390],
  [600, 600],
  [700, 600],
  [730, 600],
  [768, 1024],
  [1024, 768],
  [3840, 2160],
  [2160, 3840],
];
/** Only the corners can be popped, two stars each. */
const CORNERS = "1132323244/2323232323/3232323232/5523232366";

/** Canvas pixels to a device pixel. */
function sharpness(player) {
  return player.board
    .locator("canvas")
    .evaluate((canvas) => canvas.width / (canvas.getBoundingClientRect().width * devicePixelRatio));
}

async function expectCornersToTakeTaps(player) {
  for (const corner of [
    [0, 0],
    [9, 0],
    [0, 3],
    [9, 3],
  ]) {
    await player.tap(corner);
    expect((await player.state()).selection).toContainEqual(corner);
  }
}

/** The board is whole, large and sharp, and a screen has the whole box to itself. */
async function expectLayoutAt(sizes, player) {
  const { page } = player;
  await player.open({ seed: "night" });
  const { board } = await player.rush(5);
  for (const [width, height] of sizes) {
    const size = `${width}×${height}`;
    await page.setViewportSize({ width, height });
    await expect.poll(() => sharpness(player), size).toBeCloseTo(1, 2);
    const screen = { x: 0, y: 0, width, height };
    const box = await player.board.boundingBox();
    expect(isWithin(box, screen), size).toBe(true);
    expect(box.width, size).toBeGreaterThanOrEqual(0.75 * Math.min(width, height));
    expect(box.height, size).toBeCloseTo(box.width, 0);
    for (const part of await player.element.locator("button:visible, .score, .goal").all()) {
      const place = await part.boundingBox();
      expect([isWithin(place, screen), overlap(place, box)], size).toEqual([true, false]);
    }
    if (width < 2000 && height < 2000) expect(await player.picture(), size).toEqual(board);

    await player.button("Menu").dispatchEvent("click");
    await expect(player.dialog).toBeVisible();
    expect(isWithin(await player.dialog.boundingBox(), screen), size).toBe(true);
    await player.button("Settings").dispatchEvent("click");
    expect(await player.dialog.boundingBox(), size).toEqual(screen);
    await expect(player.element.locator(".score"), size).toBeHidden();
    for (const name of ["Back", "Resume"]) await player.button(name).dispatchEvent("click");
  }
}

test("the game is laid out well at the common sizes", ({ player }) =>
  expectLayoutAt(COMMON_SIZES, player));

test("the game is laid out well at the sizes between and beyond", { tag: "@slow" }, ({ player }) =>
  expectLayoutAt(OTHER_SIZES, player),
);

test("boards of odd shapes fit too", async ({ player, page }) => {
  await player.open();
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    for (const shape of [
      { width: 1, height: 32 },
      { width: 32, height: 1 },
      { width: 2, height: 2 },
    ]) {
      await player.call("newGame", shape);
      for (const part of [player.board, player.button("Hint"), player.button("Menu")]) {
        const box = await part.boundingBox();
        expect(
          isWithin(box, { x: 0, y: 0, width, height }),
          JSON.stringify([width, shape, box]),
        ).toBe(true);
      }
    }
  }
});

test("the game keeps inside the safe areas", async ({ player, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setSafeAreaInsetsOverride", {
    insets: { left: 47, right: 47, bottom: 21 },
  });
  await player.open();
  expect(await player.element.boundingBox()).toEqual({ x: 47, y: 0, width: 750, height: 369 });
});

test("a new pixel ratio or a CSS transform leaves the board sharp and the taps true", async ({
  player,
  page,
}) => {
  await player.open({ board: CORNERS });
  const browser = await page.context().newCDPSession(page);
  const metrics = { width: 390, height: 690, deviceScaleFactor: 2.5, mobile: false };
  await browser.send("Emulation.setDeviceMetricsOverride", metrics);
  await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBe(2.5);
  await expect.poll(() => sharpness(player)).toBeCloseTo(1, 2);
  await expectCornersToTakeTaps(player);

  await player.element.evaluate((game) => {
    game.style.transform = "translate(30px, -40px) scale(0.6)";
  });
  await expectCornersToTakeTaps(player);
});

test("a hidden, empty or huge host draws again when it can be seen", async ({ player }) => {
  await player.open({ seed: "night" });
  for (const style of ["display: none", "width: 0; height: 0", "width: 9000px; height: 9000px"]) {
    await player.element.evaluate((game, style) => {
      game.style.cssText = style;
      return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }, style);
    const { board } = await player.rush(1);
    const sides = await player.element
      .locator("canvas")
      .evaluateAll((canvases) => canvases.flatMap(({ width, height }) => [width, height]));
    expect(Math.max(...sides), style).toBeLessThanOrEqual(4096);
    await player.element.evaluate((game) => game.removeAttribute("style"));
    await expect.poll(() => player.picture(), style).toEqual(board);
  }
});

test("a theme or a custom colour repaints the stars that are already there", async ({
  player,
  page,
}) => {
  await player.open({ board: "1123/1334/4433" });
  await player.rush(1);
  const faces = { night: [240, 40, 73], contrast: [255, 77, 94], custom: [0, 160, 160] };
  const firstStar = async () =>
    (await player.picture({ a: faces.night, b: faces.contrast, c: faces.custom }))[0][0];
  expect(await firstStar()).toBe("a");
  await player.press("Menu", "Settings");
  await page.getByLabel("Theme").selectOption("contrast");
  await player.press("Back", "Resume");
  expect(await firstStar()).toBe("b");
  await player.element.evaluate((game) =>
    game.style.setProperty("--popstar-colour-1", "rgb(0 160 160)"),
  );
  await expect.poll(firstStar).toBe("c");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a double tap pops and never zooms, while a pinch still does", async ({ player, page }) => {
    await player.open({ board: "1123/1233" });
    const browser = await page.context().newCDPSession(page);
    const { x, y } = await player.board.boundingBox();
    await page.touchscreen.tap(x + 30, y + 30);
    await page.touchscreen.tap(x + 30, y + 30);
    await expect.poll(async () => (await player.state()).moves).toBe(1);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await expect(player.element.getByRole("gridcell").first()).toHaveCSS(
      "touch-action",
      "manipulation",
    );

    for (const [type, spread] of [
      ["touchStart", 20],
      ["touchMove", 60],
      ["touchMove", 120],
    ]) {
      const touchPoints = [-1, 1].map((side, id) => ({ id, x: 195 + side * spread, y: y + 60 }));
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1);
  });

  test("a swipe over the board scrolls the page and pops nothing", async ({ player, page }) => {
    await player.open({ board: "11/11" });
    await player.tap([0, 0]);
    await page.evaluate(() =>
      document.body.append(
        Object.assign(document.createElement("div"), { style: "height: 2000px" }),
      ),
    );
    await painted(page);
    const browser = await page.context().newCDPSession(page);
    const { x, y } = await player.board.boundingBox();
    for (const [type, distance] of [
      ["touchStart", 0],
      ["touchMove", 60],
      ["touchMove", 150],
    ]) {
      await browser.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + 90, y: y + 250 - distance }],
      });
    }
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect((await player.state()).moves).toBe(0);
  });
});
