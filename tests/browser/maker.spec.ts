import { PNG } from "pngjs";
import { spoken, test } from "./modes.ts";
import { boardInPicture } from "./pictures.ts";
import { expect, type Player } from "./player.ts";

test.use({ viewport: { width: 390, height: 844 } });

function partsOf({ dialog }: Player) {
  return { grid: dialog.getByRole("grid"), verdict: dialog.locator(".verdict-line") };
}

async function openMaker(player: Player) {
  await player.open({ seed: "night" });
  await player.press("Menu", "Packs", "Make a level");
  await partsOf(player).grid.waitFor();
  await player.pause();
  return partsOf(player);
}

/** The bottom row, as a screen reader is told it. */
function bottomRow(player: Player) {
  const cells = player.dialog.getByRole("row").last().getByRole("gridcell");
  return cells.evaluateAll((cells) => cells.map((it) => it.ariaLabel.split(",")[0]).join(" "));
}

/** It waits as one who has seen the screen, since a press that comes sooner is held off. */
async function middleOf(player: Player, [column, row]: number[]) {
  await player.element.locator(".shield").waitFor({ state: "hidden" });
  const { x, y, width, height } = await player.dialog
    .locator(`#draft-${column}-${row}`)
    .boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Leaves the mouse's button down. */
async function beginStroke(player: Player, brush: string, ...cells: number[][]) {
  await player.pause();
  await player.dialog.getByRole("radio", { name: brush, exact: true }).check();
  for (const cell of cells) {
    const { x, y } = await middleOf(player, cell);
    await player.page.mouse.move(x, y);
    if (cell === cells[0]) await player.page.mouse.down();
  }
}

async function paint(player: Player, brush: string, ...cells: number[][]) {
  await beginStroke(player, brush, ...cells);
  await player.page.mouse.up();
}

test("from an empty board to a level that is mended, tried, and still there after a reload", async ({
  player,
  page,
}) => {
  const { grid, verdict } = await openMaker(player);
  const place = await grid.boundingBox();
  await paint(player, "Red", [0, 4], [3, 4]);
  await expect(verdict).toContainText("Can be won!");

  await beginStroke(player, "Blue", [1, 5]);
  await expect(verdict).toHaveText("Thinking…");
  await page.mouse.up();
  await expect(verdict).toContainText("The only blue star can never go.");
  await player.press("Make it winnable");
  await expect(player.dialog).toContainText("Changed 1 cell.");
  await expect(grid.locator(".changed")).toHaveCount(1);
  await expect(verdict).toContainText("Can be won!");
  expect(await grid.boundingBox()).toEqual(place);

  await player.press("Undo");
  await expect(verdict).toContainText("Cannot be won");
  const rows = boardInPicture(await grid.screenshot(), 7, 7);
  expect(rows.slice(-2)).toEqual([".3.....", "1111..."]);
  await player.press("Try it");
  expect((await player.state()).board).toEqual(rows);
  await page.keyboard.press("Escape");
  await player.press("Redo");
  await expect(verdict).toContainText("Can be won!");

  const painted = await bottomRow(player);
  await player.call("exportData");
  await player.reload();
  await player.press("Menu", "Packs", /Finish your level/);
  await expect(verdict).toContainText("Can be won!");
  expect(await bottomRow(player)).toBe(painted);
});

test("keys paint, draw, erase and undo, and say where a tile lands", async ({ player, page }) => {
  const { grid } = await openMaker(player);
  const type = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await grid.focus();
  await type("Tab Shift+Tab ArrowUp 3");
  await expect(spoken(player)).toContainText("blue, column 1, row 7");
  await page.keyboard.down("Shift");
  await type("ArrowRight ArrowRight");
  await page.keyboard.up("Shift");
  await type("ArrowDown Delete End Enter");
  expect(await bottomRow(player)).toBe("blue blue empty empty empty empty blue");
  await type("Control+z Control+z Control+z");
  expect(await bottomRow(player)).toBe("blue empty empty empty empty empty empty");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a finger draws, and scrolls nothing", async ({ player, page }) => {
    await openMaker(player);
    const screen = await page.context().newCDPSession(page);
    const touch = async (type, ...cells) => {
      const touchPoints = await Promise.all(cells.map((cell) => middleOf(player, cell)));
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", [1, 1]);
    await touch("touchMove", [1, 5]);
    await touch("touchMove", [4, 5]);
    await touch("touchEnd");
    await expect.poll(() => bottomRow(player)).toBe("empty red red red red empty empty");
  });
});

test("a picture becomes a board, and a file that is none is explained", async ({ player }) => {
  const { grid } = await openMaker(player);
  await player.press("New");
  const picker = player.dialog.locator("input[type=file]");
  const file = (buffer: Buffer) => ({ name: "flag.png", mimeType: "image/png", buffer });
  await picker.setInputFiles(file(Buffer.from("no picture")));
  await expect(player.dialog).toContainText("cannot read that file as a picture");

  const flag = new PNG({ width: 600, height: 200 });
  for (let at = 0; at < 600 * 200; at++) {
    flag.data.set(at % 600 < 300 ? [0, 90, 200, 255] : [250, 210, 0, 255], 4 * at);
  }
  await picker.setInputFiles(file(PNG.sync.write(flag)));
  await expect(grid.getByRole("row")).toHaveCount(4);
  expect(await bottomRow(player)).toBe(`${"blue ".repeat(6)}${"yellow ".repeat(6)}`.trim());
});

test("every control is in sight on a phone, either way up, and on a desk", async ({
  player,
  page,
}) => {
  const { verdict } = await openMaker(player);
  await paint(player, "Red", [0, 0], [1, 0]);
  await expect(verdict).toContainText("Easy");
  for (const [width, height] of [
    [390, 844],
    [568, 320],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    const boxes = await player.dialog
      .locator(":is(button, input, [role=grid]):visible")
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    const isUsable = (box) =>
      Math.min(box.left, box.top, width - box.right, height - box.bottom) >= 0 &&
      Math.min(box.width, box.height) >= 24;
    expect(boxes.length).toBeGreaterThan(25);
    expect(boxes.filter((box) => !isUsable(box))).toEqual([]);
  }
});
