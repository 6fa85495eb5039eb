import { aside, IDEA, spoken, test } from "./modes.ts";
import { boardInPicture, fromDataUrl } from "./pictures.ts";
import { expect, type Player } from "./player.ts";

/** From `sgt-samegame --generate 1 5x5c3s2`. */
const TATHAM_ID = "5x5c3s2:2,1,2,3,2,2,1,3,1,3,3,2,1,3,1,3,1,3,2,1,1,2,2,3,2";

async function openPaste(player: Player) {
  await player.open({ seed: "night" });
  await player.press("Menu", "Free play", "More", "Paste a board");
  return player.dialog.getByRole("textbox");
}

test("a pasted board is previewed, with every judgement stated, and then played", async ({
  player,
}) => {
  const input = await openPaste(player);
  const { height } = await input.boundingBox();
  await input.fill("My <b>best</b> board\n1 2 0 0\n1 2 3 3");
  await expect(player.dialog).toContainText("4 × 2, scored by PopStar rules");
  await expect(player.dialog).toContainText("Left out the text “My <b>best</b> board”.");
  await expect(spoken(player)).toContainText("Read “0” as an empty cell.");
  await expect(player.element.locator("b")).toHaveCount(0);
  expect((await input.boundingBox()).height).toBe(height);
  const preview = await player.dialog.locator("canvas").evaluate((it) => it.toDataURL());
  expect(boardInPicture(fromDataUrl(preview), 4, 2)).toEqual(["12..", "1233"]);
  expect((await player.state()).mode).toBe("classic");

  await player.press("Play");
  await player.rest();
  expect((await player.state()).board).toEqual(["12..", "1233"]);
  expect(await player.playBoard()).toMatchObject({ score: 2060, status: "over" });
});

test("a Same Game ID is scored by its rules, and the coach can be asked", async ({ player }) => {
  const input = await openPaste(player);
  await input.fill(`https://example.org/samegame.html#${encodeURIComponent(TATHAM_ID)}`);
  await expect(player.dialog).toContainText("5 × 5, scored by SameGame rules");
  await player.press("Ask the coach");
  await expect(aside(player)).toContainText(IDEA);
  expect(String((await player.call("hint")).remaining)).toMatch(/^1\d{3}$/);
  const board = TATHAM_ID.split(":")[1].replaceAll(",", "").match(/.{5}/g);
  expect(await player.state()).toMatchObject({ board, rules: "samegame", assisted: true });

  // Another board would end this one, so the player is asked, and keeps the typed text.
  await player.rest();
  const underway = await player.pop();
  await player.press("Menu", "Free play", "More", "Paste a board");
  await input.fill("🟥🟥🟦");
  await player.dialog.getByLabel("Scoring").selectOption("samegame");
  await player.press("Play", "Keep playing");
  await expect(input).toHaveValue("🟥🟥🟦");
  expect(await player.state()).toEqual(underway);
  await player.press("Play", "End it and start");
  expect(await player.state()).toMatchObject({ board: ["113"], rules: "samegame" });
});

test("what cannot be played is explained, and the text stays", async ({ player }) => {
  const input = await openPaste(player);
  for (const [text, message] of [
    ["123\n12\n123", "Row 2 has 2 cells"],
    ["12\n21", "no group to pop"],
  ]) {
    await input.fill(text);
    await expect(player.dialog).toContainText(message);
    await expect(input).toHaveValue(text);
    await expect(player.dialog.locator(".primary")).toHaveCount(0);
  }
});

test("the box stays put, Play is in sight, and Esc does not throw the text away", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const input = await openPaste(player);
  const place = await input.boundingBox();
  const board = (await player.state()).board.join("\n");
  for (const text of ["12\n1", board]) {
    await input.fill(text);
    expect(await input.boundingBox()).toEqual(place);
  }
  await expect(player.button("Play")).toBeInViewport({ ratio: 1 });

  await page.keyboard.press("Escape");
  await expect(input).toHaveValue(board);
  await page.keyboard.press("Escape");
  await player.press("Paste a board");
  await expect(input).toHaveValue(board);
});

test("a copied level is played with its goal, or opened in the maker", async ({ player }) => {
  const input = await openPaste(player);
  const level = { title: "<b>Rocks</b>", board: ["1#1", "122"], goals: [{ kind: "stones" }] };
  await input.fill(JSON.stringify(level));
  await player.press("Edit");
  await expect(player.dialog.getByRole("heading")).toHaveText(level.title);
  await expect(player.button("Goal: Break the stones")).toBeVisible();
  await player.press("Back", "Play");
  expect(await player.state()).toMatchObject({ board: level.board, goal: { kind: "stones" } });
});
