import { PNG } from "pngjs";
import { holdSolver, overhear } from "./modes.ts";
import { expect, groupsOf, test } from "./player.ts";

const THEMES = ["night", "day", "contrast"];

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("a level is played by keyboard alone, with one announcement a move", async ({
    player,
    page,
  }) => {
    await holdSolver(page);
    await player.open({ seed: "moon" });
    const heard = await overhear(player);
    let moves = 0;
    for (
      let state = await player.state();
      state.status === "playing" && state.level === 1;
      moves++
    ) {
      for (const key of ["n", "Enter", "Space"]) await page.keyboard.press(key);
      state = await player.state();
    }
    await expect.poll(async () => (await player.state()).level).toBe(2);
    const spoken = await heard();
    expect(spoken).toHaveLength(moves + 1);
    expect(spoken[0]).toMatch(/^Popped \d+ stars for \d+\. Score \d+\.$/);
    expect(spoken.at(-2)).toMatch(/No moves\..* Level passed\.$/);
    expect(spoken.at(-1)).toBe("Level 2, Target 2,500");
  });

  test("the keys move a cursor whose cell names its colour, group and place", async ({
    player,
    page,
  }) => {
    await player.open({ board: "1.../1223/4233" });
    const grid = player.element.getByRole("grid", { includeHidden: true });
    const after = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return grid.evaluate(
        (grid) =>
          grid.getRootNode().getElementById(grid.getAttribute("aria-activedescendant")).ariaLabel,
      );
    };
    expect(await after("ArrowLeft", "ArrowDown")).toBe("yellow, alone, column 1, row 3");
    expect(await after("ArrowRight", "ArrowUp")).toBe("green, group of 3, column 2, row 2");
    await expect(grid.locator(".cursor")).toHaveCSS("outline-style", "solid");
    expect(await after("ArrowUp")).toBe("empty, column 2, row 1");
    expect(await after("n")).toBe("blue, group of 3, column 3, row 3");
    expect(await after("n")).toBe("red, group of 2, column 1, row 2");
    expect(await after("p", "p")).toBe("green, group of 3, column 2, row 3");

    await after("Enter");
    await expect(grid.getByRole("gridcell", { selected: true })).toHaveCount(3);
    await after("Escape");
    await expect(grid.getByRole("gridcell", { selected: true })).toHaveCount(0);
    await after("Enter", "Enter", "Control+z");
    await player.press("Undo anyway");
    expect(await player.state()).toMatchObject({ moves: 0, canRedo: true });
    await after("r");
    expect((await player.state()).score).toBe(45);

    await after("Escape");
    await expect(player.dialog.getByRole("heading").first()).toBeFocused();
    await after("Escape");
    await expect(grid).toBeFocused();
  });

  test("a screen reader's click chooses the cell that it names", async ({ player }) => {
    await player.open({ board: "123/133" });
    const cell = player.element.getByRole("gridcell", {
      name: "blue, group of 3, column 3, row 1",
    });
    await cell.evaluate((cell) => {
      cell.click();
      cell.click();
    });
    expect((await player.state()).board).toEqual(["1..", "12."]);
  });
});

test("prefers-reduced-motion is followed while the game runs", async ({ player, page }) => {
  await page.clock.install();
  await player.open({ seed: "night" });
  await page.clock.pauseAt(Date.now() + 60_000);
  const sparksAfterAPop = async () => {
    const [[cell]] = groupsOf((await player.state()).board);
    await player.tap(cell);
    await player.tap(cell);
    await page.clock.runFor(250);
    const sparks = await player.element
      .locator(".effects")
      .evaluate((canvas) =>
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
      );
    const isMoving = (await player.element.locator("[data-moving]").count()) > 0;
    await page.clock.runFor(2000);
    return { sparks, isMoving };
  };
  expect(await sparksAfterAPop()).toEqual({ sparks: true, isMoving: true });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(player.element.locator(".root")).toHaveClass(/calm/);
  expect(await sparksAfterAPop()).toEqual({ sparks: false, isMoving: false });
});

const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
const luminance = ([red, green, blue]) =>
  0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);

for (const theme of THEMES) {
  test(`the ${theme} theme's tiles differ in greyscale and to colour-blind eyes`, async ({
    player,
    page,
  }) => {
    await player.open({ board: "12345677", theme });
    await player.call("tap", 0, 0);
    await player.rest();
    const browser = await page.context().newCDPSession(page);
    for (const type of ["achromatopsia", "protanopia", "deuteranopia", "tritanopia"]) {
      await browser.send("Emulation.setEmulatedVisionDeficiency", { type });
      const { width, height, data } = PNG.sync.read(
        await player.board.screenshot({ style: ".banners { display: none }" }),
      );
      // The middle of each tile, which no outline reaches.
      const tile = (index) =>
        Array.from({ length: 400 }, (_, sample) => {
          const x = Math.floor(((index + 0.15 + 0.035 * (sample % 20)) * width) / 8);
          const y = Math.floor((0.15 + 0.035 * Math.floor(sample / 20)) * height);
          return [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
        });
      const tiles = [0, 1, 2, 3, 4, 5, 6].map(tile);
      const isPlainlyOther = (a, b) =>
        a.some((value, channel) => Math.abs(value - b[channel]) > 32);
      tiles.forEach((first, index) => {
        tiles.slice(index + 1).forEach((second, offset) => {
          const share = first.filter((pixel, at) => isPlainlyOther(pixel, second[at])).length / 400;
          expect
            .soft(share, `${type}: ${index + 1} and ${index + offset + 2}`)
            .toBeGreaterThan(0.2);
        });
      });
    }
  });
}

test("nothing flashes, even in the biggest pop and its fireworks", async ({ player, page }) => {
  await page.clock.install();
  await player.open({ board: Array(10).fill("4".repeat(10)).join("/") });
  await page.clock.pauseAt(Date.now() + 60_000);
  // Each frame, shrunk to areas about a quarter of the board wide.
  await player.element.evaluate((game) => {
    const small = new OffscreenCanvas(4, 7).getContext("2d", { willReadFrequently: true });
    small.imageSmoothingQuality = "high";
    window.pictures = [];
    const record = () => {
      small.fillStyle = "#101038";
      small.fillRect(0, 0, 4, 7);
      for (const canvas of game.shadowRoot.querySelectorAll(".board > canvas, .effects")) {
        const { x, y, width, height } = canvas.getBoundingClientRect();
        small.drawImage(canvas, x / 100, y / 100, width / 100, height / 100);
      }
      pictures.push([...small.getImageData(0, 0, 4, 7).data]);
    };
    record();
    setInterval(record, 33);
  });
  await player.rush();
  await page.clock.runFor(3500);

  const pictures = await page.evaluate(() => pictures);
  let most = 0;
  for (let area = 0; area < 28; area++) {
    // WCAG counts a flash for each pair of opposing changes of 0.1 in luminance.
    const turns = [];
    let [extreme, direction] = [luminance(pictures[0].slice(4 * area)), 0];
    pictures.forEach((picture, frame) => {
      const change = luminance(picture.slice(4 * area)) - extreme;
      const isTurn = Math.abs(change) >= 0.1 && Math.sign(change) !== direction;
      if (isTurn) turns.push(frame);
      if (isTurn) direction = Math.sign(change);
      if (Math.sign(change) === direction) extreme += change;
    });
    for (const start of turns) {
      most = Math.max(most, turns.filter((frame) => frame >= start && frame < start + 30).length);
    }
  }
  expect(most).toBeGreaterThan(0);
  expect(most / 2).toBeLessThanOrEqual(3);
});
