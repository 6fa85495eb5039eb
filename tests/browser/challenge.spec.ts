import { figure, playOn, SMALL_BOARD, spoken, test, watchToTheEnd } from "./modes.ts";
import { engine, expect, Player, smallest } from "./player.ts";

const rival = playOn(new engine.Game({ seed: "night" }));

test("a friend opens a link mid-run, plays the board, watches, and returns to the run", async ({
  player,
  page,
  browser,
  baseURL,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open({ board: SMALL_BOARD });
  const { board } = await player.state();
  const sent = await player.playBoard();
  await player.press("Challenge a friend");
  await expect(player.element.locator(".toast")).toHaveText("Copied");
  const [dare, url] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(dare).toContain(`I scored ${figure(sent.score)}`);

  const device = await browser.newPage({
    baseURL,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  const friend = new Player(device);
  await friend.open();
  const run = await friend.pop();
  await device.goto("about:blank");
  await device.goto(url);
  await expect(friend.element.getByText(`To beat ${figure(sent.score)}`)).toBeVisible();
  await friend.rest();
  const { score } = await friend.playBoard(smallest);
  expect(score).not.toBe(sent.score);
  const gap = figure(Math.abs(score - sent.score));
  const verdict = score > sent.score ? `You win by ${gap}!` : `${gap} behind`;
  await expect(friend.dialog).toContainText(verdict);
  await expect(spoken(friend)).toContainText(verdict);

  await device.clock.install();
  await device.clock.pauseAt(Date.now() + 600_000);
  await friend.press("Watch their game");
  await expect(friend.button("Pause")).toBeVisible();
  expect((await friend.state()).board).toEqual(board);
  await watchToTheEnd(friend);
  expect(await friend.state()).toMatchObject({ board: sent.board, score: sent.score });
  await device.clock.resume();
  await friend.press("Back", "Classic");
  expect(await friend.state()).toEqual(run);
  await device.close();
});

test("a link opens however a chat app has mangled it", async ({ player, page }) => {
  const link = rival.link();
  expect(link.length).toBeLessThanOrEqual(200);
  const mangled = [
    `#${link}.`,
    `#${link}).`,
    `#${link}。`,
    `#${encodeURIComponent(link)}`,
    `#${link.toUpperCase()}`,
    `?utm_source=chat&fbclid=1#${link}`,
    `#${link}?utm_source=chat&score=1`,
  ];
  await player.open();
  for (const tail of mangled) {
    await player.call("newGame", { mode: "classic" });
    await page.goto(`site/${tail}`);
    await expect
      .poll(() => player.state(), { message: tail })
      .toMatchObject({ mode: "challenge", rivalScore: rival.state.score, moves: 0 });
    expect(page.url()).not.toContain("#");
  }
});

test("a damaged link says so and leaves the player in their own game", async ({ player, page }) => {
  await player.open();
  const run = await player.pop();
  await page.goto("about:blank");
  await page.goto(`site/#${rival.link().slice(0, -9)}`);
  await expect(player.element.getByRole("alert")).toHaveText(
    "The link cannot be opened: it is damaged or cut short.",
  );
  expect(await player.state()).toEqual(run);
});

test("a whole message can be pasted where links cannot be opened", async ({ player }) => {
  await player.open();
  await player.press("Menu", "Free play", "More", "Paste a board");
  const link = rival.link();
  const input = player.dialog.getByRole("textbox");
  const wrapped = encodeURIComponent(encodeURIComponent(`https://example.org/#${link}`));
  for (const message of [`Can you beat it? (${link})`, `https://example.org/?to=${wrapped}`]) {
    await input.fill("");
    await input.fill(message);
    await expect(player.dialog).toContainText(`To beat ${figure(rival.state.score)}`);
  }
  await player.press("Play");
  await player.rush();
  await expect(player.dialog).toContainText("A tie!");
});
