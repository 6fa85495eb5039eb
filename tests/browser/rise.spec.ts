// The clock of a rush, which needs a page's timers and its visibility.
import { expect, test } from "./player.ts";

test("a rush rises by the page's clock, which a menu, a hidden page and a pause all stop", async ({
  page,
  player,
}) => {
  await page.clock.install();
  await player.open();
  await player.press("Menu", "Rise", "Rush");
  const moves = async () => (await player.state()).moves;
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const setPaused = (paused) =>
    player.element.evaluate((game, value) => game.toggleAttribute("paused", value), paused);
  const setCovered = async (covered) => {
    await player.press(covered ? "Menu" : "Resume");
    await expect(player.button("Resume")).toHaveCount(covered ? 1 : 0);
  };

  await expect(player.dialog).toHaveCount(0);
  await player.rush(1);
  await player.press("Menu", "Rise", "Rush");
  await expect(player.dialog).toHaveCount(0);
  const opening = await moves();
  await page.clock.fastForward(5_000);
  await expect.poll(moves).toBeGreaterThan(opening);
  for (const setStopped of [setCovered, setHidden, setPaused]) {
    await setStopped(true);
    const before = await moves();
    await page.clock.fastForward(60_000);
    expect(await moves()).toBe(before);
    await setStopped(false);
    await page.clock.fastForward(5_000);
    await expect.poll(moves).toBeGreaterThan(before);
  }
});

test("the row that waits is in sight below the board, and follows each rise", async ({
  player,
}) => {
  await player.open({ mode: "rise", seed: "x" });
  const waiting = player.element.getByRole("img", { name: /^Next row/ });
  await expect(waiting).toBeInViewport({ ratio: 1 });
  const names = ["red", "green", "blue"];
  for (let pops = 0; pops < 4; pops++) {
    const { rise } = await player.state();
    const colours = [...rise.nextRow].map((colour) => names[colour - 1]);
    await expect(waiting).toHaveAccessibleName(`Next row: ${colours.join(", ")}`);
    await player.rush(1);
  }
  expect((await player.state()).moves).toBe(5);
});
