// The keys work whatever was clicked last, and on any layout.
import { CHART, SMALL_BOARD, test } from "./modes.ts";
import { expect, type Player } from "./player.ts";

const cursorOf = (player: Player) =>
  player.element.getByRole("grid").getAttribute("aria-activedescendant");

/** A key as a browser reports it, which Playwright's own keyboard cannot vary. */
async function sendKey({ page }: Player, key: string, code: string, more = {}) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, ...more });
}

test("after a click on the sky or on Undo, the keys are the board's", async ({ player, page }) => {
  await player.open({ level: "8" });
  await player.rush(3);
  await page.mouse.click(5, 695);
  await page.keyboard.press("ArrowRight");
  expect(await cursorOf(player)).toBe("cell-1-0");

  await player.press("Undo");
  for (const key of ["n", "Space"]) await page.keyboard.press(key);
  const { moves, selection } = await player.state();
  expect([moves, selection.length > 0]).toEqual([2, true]);
});

test("after a click on a dialog's text, a dot of the chart or a notice, keys still work", async ({
  player,
  page,
}) => {
  await player.open({ board: SMALL_BOARD });
  await player.call("openLink", "play=broken");
  await player.press("Close");
  await page.keyboard.press("Escape");
  await player.press("How to play");
  await player.dialog.getByText("Pop what lies between").click();
  await page.keyboard.press("Escape");
  await player.press("Resume");

  await player.rush();
  await player.press("Review", CHART);
  await page.locator(".chart .dot").first().click();
  await expect(player.button("Watch")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(player.dialog).toContainText("Your costliest moves");
});

test("letter keys go by their place where the layout has no Latin letters", async ({ player }) => {
  await player.open({ level: "8" });
  await player.rush(3);
  await sendKey(player, "г", "KeyU");
  await sendKey(player, "я", "KeyZ", { modifiers: 2 });
  expect((await player.state()).moves).toBe(1);
  // On Dvorak, this key types a P.
  await sendKey(player, "p", "KeyR");
  expect((await player.state()).moves).toBe(1);
  await sendKey(player, "к", "KeyR");
  expect((await player.state()).moves).toBe(2);
});

test("the key that ends a composition in Safari neither starts a game nor closes a screen", async ({
  player,
  page,
}) => {
  await player.open();
  await player.press("Menu", "Free play", "More");
  await page.getByLabel("Seed").fill("星");
  for (const key of ["Enter", "Escape"])
    await sendKey(player, key, key, { windowsVirtualKeyCode: 229 });
  await expect(page.getByLabel("Seed")).toBeFocused();
  expect((await player.state()).mode).toBe("classic");
  await page.keyboard.press("Enter");
  expect((await player.state()).seed).toBe("星");
});
