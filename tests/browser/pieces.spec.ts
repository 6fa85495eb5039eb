// What only a browser can show of the pieces: their names, the preview and a chain's praise.
import { expect, test } from "./player.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a chain of novas is previewed, told and praised", async ({ player }) => {
  await player.open();
  await player.call("newGame", { board: "B....../1c32453/?++4522" });
  await player.rest();
  const { element } = player;
  for (const name of ["Shower, green, column 1, row 1", "Ice, blue, column 2, row 2"]) {
    await expect(element.getByRole("gridcell", { name })).toHaveCount(1);
  }
  // One rule at a time, and the tapped piece's on a tap.
  await expect(element.locator(".aside")).toHaveText(/^Stars on a cloud [^.]*\.$/);
  await player.tap([1, 0]);
  await expect(element.locator(".aside")).toContainText("Pop beside a nova");

  await player.tap([0, 1]);
  await expect(element.locator(".omens")).toBeVisible();
  await expect(element.getByText("Novas to burst: 2.")).toHaveCount(1);
  const { selectionPoints } = await player.state();
  // The prism is part of the selection, so a tap on it pops.
  await player.tap([0, 0]);
  await expect(element.locator(".shout")).toContainText("Chain of 2!");
  await expect(element.locator(".omens")).toHaveCount(0);
  expect([selectionPoints, (await player.state()).score]).toEqual([260, 260]);
});
