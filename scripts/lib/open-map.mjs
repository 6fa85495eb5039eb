import { journeyExport } from "./journey-export.mjs";

/** The Lion is then half lit, between the finished Crab and the locked Maiden. */
const LEVELS_PASSED = 46;

/**
 * Shows the map of a player who is well on their way, for a picture.
 * @param {import("@playwright/test").Page} page
 */
export async function openMap(page) {
  await page.evaluate(async (text) => {
    const game = document.querySelector("pop-star");
    await game?.ready;
    await game?.importData(text);
  }, journeyExport(LEVELS_PASSED));
  for (const name of ["Menu", "Journey"]) {
    await page.getByRole("button", { name, exact: true }).click();
  }
  await page.mouse.move(0, 0);
}
