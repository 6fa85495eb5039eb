import { noticeOf } from "./keeping.ts";
import { figure, pressByKeys, spoken, tabTo, test } from "./modes.ts";
import { boardInPicture } from "./pictures.ts";
import { expect, smallest } from "./player.ts";

test("each card of the home screen says where the player stands", async ({ player }) => {
  const card = (name: string) => player.button(name);
  await player.open({ seed: "night" });
  const { score } = await player.rush(3);
  await player.call("newGame", { level: 1 });
  const { stars } = await player.rush();
  await player.dialog.waitFor();
  await player.press("Menu");
  await expect(player.dialog.getByRole("heading", { level: 2 })).toHaveText("PopStar");
  await expect(card("Journey")).toHaveAccessibleDescription(
    `Aries · Level 2 ${stars} of 540 stars`,
  );
  await expect(card("Classic")).toHaveAccessibleDescription(new RegExp(`^Level 1 · ${score} `));
  await expect(card("Daily")).toHaveAccessibleDescription(/^New board/);
  await player.press("Free play");
  await expect(player.dialog.getByLabel(/Seed|Scoring/)).toHaveCount(0);
  await player.press("More");
  await expect(player.dialog.getByLabel(/Seed|Scoring/)).toHaveCount(2);
});

test("the records list runs and boards by set-up, with assisted ones apart", async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2031, 4, 14, 12));
  await player.open({ seed: "night" });
  const first = await player.rush();
  await expect.poll(async () => (await player.state()).level).toBe(2);
  const second = await player.rush(Infinity, smallest);
  await expect(player.dialog).toContainText("short of passing level 2");

  await player.call("newGame", { board: "1".repeat(30) });
  await player.rush();
  await player.dialog.waitFor();
  await player.takeHelp("Undo");
  await player.press("Redo");
  await expect(player.dialog).toContainText("Board finished6,500");
  await player.press("Menu", "Records");

  await expect(player.dialog.locator(".totals div")).toHaveText([
    "Boards played3",
    "Perfect clears1",
    "Biggest pop30",
  ]);
  await expect(player.dialog.locator(".trend")).toHaveAccessibleName(
    `Your latest classic boards: ${figure(first.boardScore)}; ${figure(second.boardScore)}`,
  );
  const date = "May 14, 2031";
  const boards = [first, second].sort((a, b) => b.boardScore - a.boardScore);
  const lists = {
    "Classic runs": [figure(second.score), "2", date],
    "Classic boards": boards.flatMap((it) => [figure(it.boardScore), `${it.level}`, date]),
    "Pasted · 30 × 1 · PopStar": ["6,500", date],
    "Pasted · 30 × 1 · PopStar · assisted": ["6,500", date],
  };
  await expect(player.dialog.locator("caption")).toHaveText(Object.keys(lists));
  for (const [name, cells] of Object.entries(lists)) {
    await expect(page.getByRole("table", { name, exact: true }).locator("td")).toHaveText(cells);
  }
});

test("the keyboard alone finds every screen, and its way back", async ({ player, page }) => {
  const title = player.dialog.getByRole("heading", { level: 2 });
  const board = player.element.getByRole("grid");
  await page.clock.install();
  await player.open();
  await expect(board).toBeFocused();
  await page.keyboard.press("Escape");
  for (const name of ["Journey", "Daily", "Free play", "Records", "How to play", "Settings"]) {
    await pressByKeys(player, name);
    await expect(title).toHaveText(name);
    await expect(title).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(player.button(name)).toBeFocused();
  }

  await pressByKeys(player, "Free play", "More", "Paste a board");
  await tabTo(page, player.dialog.getByRole("textbox"));
  // These letters are also the keys for undo, redo, hint and mute.
  await page.keyboard.type("uurr\nhhmm");
  await pressByKeys(player, "Play");
  await expect(board).toBeFocused();
  await expect(spoken(player)).toHaveText("Free play, Score 0.");
  // The keys that follow are not taken for part of the run that pressed Play.
  await page.clock.fastForward(1000);
  for (let move = 0; move < 4; move++) {
    for (const key of ["n", "Enter", "Enter"]) await page.keyboard.press(key);
  }
  await expect(title).toBeFocused();
  await expect(spoken(player)).toHaveText("Board finished · 2,080");
});

test("half-played games do not fill the menu, and can be discarded", async ({ player }) => {
  await player.open();
  for (let seed = 0; seed < 7; seed++) {
    await player.element.evaluate((game, seed) => game.setAttribute("seed", seed), seed);
    await player.rush(1);
  }
  const open = await player.state();
  const listed = player.button(/^Classic · Level 1/);
  await player.press("Menu");
  await expect(listed).toHaveCount(0);
  await player.press("Other games");
  await expect(listed).toHaveCount(6);
  await player.press(/^Discard: /, "Cancel", /^Discard: /, "Discard");
  await expect(listed).toHaveCount(5);
  await player.press("Discard all", "Discard");
  await expect(player.dialog).toContainText("No other game is stored.");
  await player.press("Back");
  await expect(player.button("Other games")).toBeHidden();
  expect(await player.state()).toEqual(open);
});

test("a screen hides the game, and takes its notice with it", async ({ player }) => {
  await player.open();
  await player.press("Menu", "Settings", "Backup");
  await expect(player.element.locator("[part=score]")).toBeHidden();
  await player.dialog
    .locator("[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("no export") });
  await expect(noticeOf(player)).toBeVisible();
  await player.press("Back");
  await expect(noticeOf(player)).toBeHidden();
});

test("an ending shows the board as it ended, and comes back", async ({ player }) => {
  await player.open({ board: "23/11" });
  await player.rush();
  await player.press("See the board");
  await expect(player.dialog.getByRole("heading")).toHaveText("2 stars left");
  await expect(player.dialog.getByRole("listitem")).toHaveText([
    "green, column 1, row 1",
    "blue, column 2, row 1",
  ]);
  const png = await player.dialog.locator(".picture").screenshot();
  expect(boardInPicture(png, 2, 2)).toEqual(["..", "23"]);
  await player.press("Back");
  await expect(player.button("See the board")).toBeFocused();
});

test("the first board has the logo, and its end offers the Journey", async ({ player }) => {
  await player.open({ seed: "night" });
  await expect(player.element.locator(".brand .logo")).toBeInViewport({ ratio: 1 });
  await expect(player.button(/^Hammer/)).toBeHidden();
  await player.rush();
  await player.press("Try the Journey");
  await expect(player.dialog.getByRole("heading", { level: 2 })).toHaveText("Journey");
});
