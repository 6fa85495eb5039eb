// The three site owners of the examples page, each on a page with that example alone.
import axe from "axe-core";
import { PNG } from "pngjs";
import { median } from "../../scripts/lib/statistics.mjs";
import { figure } from "./modes.ts";
import { cellColours, nearest } from "./pictures.ts";
import { engine, expect, groupsOf, type Player, smallest } from "./player.ts";

/** The contrast of a control's text with what is painted behind it, since some have no colour. */
async function contrastOf(control) {
  const { data } = PNG.sync.read(await control.screenshot({ animations: "disabled" }));
  const behind = [0, 1, 2].map((channel) =>
    median([...data.filter((_, at) => at % 4 === channel)]),
  );
  return control.evaluate((element, behind) => {
    const { Color, getContrast } = window.axe.commons.color;
    const text = new Color().parseString(getComputedStyle(element).color);
    return getContrast(new Color(...behind, 1), text);
  }, behind);
}

async function blog(page, player: Player) {
  await player.ready();
  await page.evaluate(axe.source);
  await expect(player.element.locator(".skyline")).toBeHidden();
  await expect(player.element.locator("[part=score]")).toHaveCSS("font-family", "Georgia, serif");
  await player.pop();
  await player.press("Menu");
  for (const name of ["Resume", "New game", "Settings"]) {
    expect(await contrastOf(player.button(name)), name).toBeGreaterThan(4.5);
  }

  // The same on the night theme, with a panel and text alone, given while the game runs.
  await player.element.evaluate((game) => {
    game.className = "";
    game.theme = "night";
    game.style.cssText = "--popstar-panel: white; --popstar-text: #222";
  });
  await player.press("Settings");
  await expect.poll(() => contrastOf(player.button("Back"))).toBeGreaterThan(10);
  await player.press("Back", "Resume");
  expect(await contrastOf(player.button("Mute"))).toBeGreaterThan(10);
}

async function promotion(page, player: Player) {
  await player.ready();
  await expect(page.getByText("Fruit Pop")).toBeVisible();
  // The blueberry is dark where the moon is white.
  const { board } = await player.state();
  const row = board.findIndex((stars, row) => row > 6 && stars.includes("3"));
  const onBlue = async () => {
    const emblems = cellColours(await player.board.screenshot(), 10, 10, "emblem");
    const pictures = { blueberry: [27, 63, 168], moon: [255, 255, 255], none: [43, 155, 255] };
    return nearest(emblems[row][board[row].indexOf("3")], pictures);
  };
  await expect.poll(onBlue).toBe("blueberry");

  await player.pop();
  await expect(player.button(/^(Undo|Redo|Hint|Menu)$/)).toHaveCount(0);
  for (const key of ["u", "Control+z", "h", "Escape"]) await page.keyboard.press(key);
  expect(await player.state()).toMatchObject({ moves: 1, assisted: false });
  await expect(player.dialog).toBeHidden();

  await page.evaluate(() => {
    const check = checkRun;
    window.checkRun = async (request) => {
      window.sent = await request.clone().json();
      return check(request);
    };
  });
  let state = await player.rush();
  while (state.status !== "over") {
    await expect.poll(async () => (await player.state()).level).toBe(state.level + 1);
    state = await player.rush(Infinity, smallest);
  }
  expect(state.level).toBeGreaterThan(1);
  await expect(page.getByText("for a free juice")).toBeVisible();
  await expect(page.locator("output")).toHaveText(`We counted ${state.score}.`);
  await expect(player.dialog).toContainText(figure(state.score));
  await expect(player.button(/Retry|Undo|Review|Challenge|Journey/)).toHaveCount(0);

  const saves = await page.evaluate(() => sent);
  expect(engine.verify(saves, { seed: "harvest" })).toMatchObject({ score: state.score });
  const statusWithoutFirstLevel = await page.evaluate(
    async (body) => {
      return (await checkRun(new Request("check", { method: "POST", body }))).status;
    },
    JSON.stringify(saves.slice(1)),
  );
  expect(statusWithoutFirstLevel).toBe(400);
}

async function teacher(page, player: Player) {
  await player.ready();
  const scoreboard = page.locator("output");
  await expect(scoreboard).toHaveText("Moves: 0. Stars left: 15");
  const { starsLeft } = await player.pop();
  await expect(scoreboard).toHaveText(`Moves: 1. Stars left: ${starsLeft}`);
  await page.keyboard.press("Escape");
  await player.takeHelp("Undo");
  await expect(scoreboard).toHaveText("Moves: 0. Stars left: 15");
  const names = (buttons) => buttons.map((button) => button.ariaLabel);
  expect(await player.element.getByRole("button").evaluateAll(names)).toEqual([
    "Undo",
    "Redo",
    "Restart",
  ]);

  const { board } = await player.state();
  const { moves } = await engine.solve({ board });
  for (const cell of moves) {
    await player.pop((groups) => [groups.flat().find((it) => String(it) === String(cell))]);
  }
  await expect(scoreboard).toHaveText(`Moves: ${moves.length}. Done!`);
  await page.keyboard.press("Escape");
  await expect(player.dialog.getByRole("button")).toHaveText(["Play again", "Undo"]);
  await player.press(/again/);
  expect(groupsOf((await player.state()).board)).toEqual(groupsOf(board));
}

async function school(page, player: Player) {
  await player.ready();
  await player.playBoard();
  await expect(page.getByRole("listitem")).toHaveText(["Level 1: 2060 points"]);
  await player.press("Next level");
  await expect(player.element.locator(".aside")).toHaveText("What must go first?");
}

export const OWNERS = { blog, promotion, teacher, school };
