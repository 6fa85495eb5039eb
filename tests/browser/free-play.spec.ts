import { dealOf, offeredText, test } from "./modes.ts";
import { engine, expect, groupsOf } from "./player.ts";

test("each preset deals its board", async ({ player }) => {
  const presets = {
    Small: { width: 6, height: 6, colours: 3, rules: "popstar" },
    Classic: { width: 10, height: 10, colours: 5, rules: "popstar" },
    SameGame: { width: 15, height: 15, colours: 5, rules: "samegame" },
    Large: { width: 20, height: 20, colours: 4, rules: "popstar" },
  };
  await player.open();
  for (const [name, options] of Object.entries(presets)) {
    const label = `${name} ${options.width} × ${options.height}`;
    await player.press("Menu", "Free play", label);
    await expect(player.dialog.getByRole("button", { pressed: true })).toHaveText(label);
    await player.press("Start");
    const { mode, seed, board, rules } = await player.state();
    expect({ mode, rules }).toEqual({ mode: "free", rules: options.rules });
    expect(board).toEqual(dealOf({ ...options, seed }));
  }
});

test("SameGame scoring goes with its preset, and is never on unseen", async ({ player, page }) => {
  await player.open();
  await player.press("Menu", "Free play", "SameGame 15 × 15");
  await expect(player.dialog).toContainText("Scoring: SameGame");
  await page.getByLabel("Columns").selectOption("8");
  await expect(player.dialog).not.toContainText("Scoring");
  await player.press("Start");
  expect((await player.state()).rules).toBe("popstar");

  await player.press("Menu", "Free play", "More");
  await page.getByLabel("Scoring").selectOption("samegame");
  await page.getByLabel("Columns").selectOption("9");
  await player.press("Start", "Menu", "Free play");
  await expect(player.dialog).toContainText("Scoring: SameGame");
  expect((await player.state()).rules).toBe("samegame");
});

test("a custom, seeded, clearable board is dealt and cleared", async ({ player, page }) => {
  const seed = "<img src=x> 星";
  await player.open();
  await player.press("Menu", "Free play", "More");
  await page.getByLabel("Columns").focus();
  await page.keyboard.type("12");
  await page.getByLabel("Rows").selectOption("2");
  await page.getByLabel("Colours").selectOption("7");
  await page.getByLabel("Scoring").selectOption("samegame");
  await page.getByLabel("Always clearable").check();
  await expect(player.dialog.getByRole("button", { pressed: true })).toHaveCount(0);
  await page.getByLabel("Seed").fill(` ${seed} `);
  await page.keyboard.press("Enter");
  const options = { width: 12, height: 2, colours: 7, rules: "samegame", clearable: true };
  const board = dealOf({ ...options, seed });
  expect(await player.state()).toMatchObject({ board, seed, rules: "samegame" });

  await player.press("Menu", "Free play", "More");
  await expect(player.dialog).toContainText(`This game's seed: ${seed}`);
  await expect(player.element.locator("img")).toHaveCount(0);
  await expect(page.getByLabel("Columns")).toHaveValue("12");
  await player.press("Copy this board");
  expect(JSON.parse(await offeredText(player))).toEqual({ board, rules: "samegame" });
  await player.press("Back", "Resume");

  const { moves, score } = await engine.solve({
    board: board.join("\n"),
    rules: "samegame",
    work: 1e6,
  });
  expect(await player.playBoard(() => [moves.shift()])).toMatchObject({ starsLeft: 0, score });
  await player.press("Play again");
  expect(await player.state()).toMatchObject({ board, seed, moves: 0 });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("the largest board is zoomed, swiped and popped by finger", async ({ player, page }) => {
    await player.open();
    await expect(player.button("Zoom")).toBeHidden();
    await player.call("newGame", { seed: "wide", width: 32, height: 32, colours: 4 });
    await player.button("Zoom").tap();
    await player.rest();
    expect((await player.board.boundingBox()).width / 32).toBeGreaterThanOrEqual(24);

    const well = player.element.locator(".well");
    const frame = await well.boundingBox();
    const [x, y] = [frame.x + frame.width / 2, frame.y + frame.height / 2];
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const scroll = await well.evaluateHandle((it) => ({
      ended: new Promise((resolve) =>
        it.addEventListener("scrollend", () => it.scrollLeft > 0 && resolve()),
      ),
    }));
    await touch("touchStart", { x, y });
    for (const step of [1, 2, 3, 4, 5])
      await touch("touchMove", { x: x - 30 * step, y: y + 20 * step });
    await touch("touchEnd");
    await scroll.evaluate(({ ended }) => ended);
    expect(await well.evaluate((it) => it.scrollLeft)).toBeGreaterThan(100);
    const before = await player.state();
    expect(before).toMatchObject({ moves: 0, selection: [] });

    const box = await player.board.boundingBox();
    const size = box.width / 32;
    const distance = ([[column, row]]) =>
      Math.hypot(box.x + (column + 0.5) * size - x, box.y + (31.5 - row) * size - y);
    const [group] = groupsOf(before.board).sort((a, b) => distance(a) - distance(b));
    const expected = new engine.Game({ board: before.board.join("\n") });
    expected.tap(...group[0]);
    expected.tap(...group[0]);
    expect((await player.pop(() => group)).board).toEqual(expected.state.board);

    await player.button("Zoom").tap();
    expect((await player.board.boundingBox()).width).toBeLessThanOrEqual(frame.width);
  });
});
