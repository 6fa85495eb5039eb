// A page may close at any moment, since a move is stored before it is animated.
import { everythingStored, expect, recordsOf, test } from "./keeping.ts";

test("closed while a board is being swept, it reopens on the next level", async ({
  player,
  page,
  newDevice,
}) => {
  await page.clock.install();
  await player.open({ seed: "dawn 8" });
  await page.clock.pauseAt(Date.now() + 60_000);
  const { score, items } = await player.rush();
  await page.clock.runFor(50);
  await expect(player.element.locator(".app")).toHaveAttribute("data-moving");
  await everythingStored(player);

  // On a copy of what is stored at this instant, so that no farewell of the page can help.
  const again = await newDevice(await page.context().storageState({ indexedDB: true }));
  await again.open();
  await expect.poll(() => again.state()).toMatchObject({ level: 2, score, items });
  expect(await recordsOf(again)).toEqual(await recordsOf(player));
  expect(await again.picture()).toEqual((await again.state()).board);
});
