import { engine, expect, groupsOf, smallest, test } from "./player.ts";

const ONE_COLOUR = Array(10).fill("1".repeat(10)).join("/");

test.describe("with a mouse and a touch screen", () => {
  test.use({ hasTouch: true, reducedMotion: "reduce" });

  test("a level is passed by mouse, and the run is lost by finger", async ({ player }) => {
    player.usesTouch = false;
    await player.open({ seed: "night" });
    const passed = await player.playBoard();
    expect(passed.status).toBe("level-passed");
    await expect.poll(async () => (await player.state()).level).toBe(2);
    await player.rest();
    expect((await player.state()).score).toBe(passed.score);

    player.usesTouch = true;
    const lost = await player.playBoard(smallest);
    expect(lost.status).toBe("over");
    await expect(player.dialog).toContainText("Game over");
    await player.press("New game");
    expect(await player.state()).toMatchObject({ level: 1, score: 0, status: "playing" });
    await expect(player.element.locator(".best")).toHaveText(
      `Best ${lost.score.toLocaleString("en")}`,
    );
  });
});

test("the picture shows the board in state, through pops, undo and redo", async ({ player }) => {
  await player.open({ seed: "pixels" });
  const start = await player.state();
  expect(await player.picture()).toEqual(start.board);
  await player.pop();
  const popped = await player.rush(22);
  expect(await player.picture()).toEqual(popped.board);
  await player.press("Undo", "Undo anyway");
  const undone = await player.state();
  expect(undone.moves).toBe(popped.moves - 1);
  expect(await player.picture()).toEqual(undone.board);
  await player.press("Redo");
  expect(await player.picture()).toEqual(popped.board);
});

test("a selection shows its worth, and another tap changes or clears it", async ({ player }) => {
  await player.open({ board: "1123/1223" });
  const preview = player.element.locator(".preview");
  await player.tap([0, 0]);
  await expect(preview).toHaveText("3 stars · 45");
  await player.tap([3, 0]);
  await expect(preview).toHaveText("2 stars · 20");
  await player.call("newGame", { board: "113/122" });
  await player.tap([0, 0]);
  await player.tap([2, 1]);
  await expect(preview).toHaveText("");
  expect((await player.state()).selection).toEqual([]);
});

test("a tap is taken while stars move, and hits the star as it is drawn", async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open({ board: "22/11/11/11/34" });
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.tap([0, 1]);
  await player.tap([0, 1]);
  await page.clock.runFor(100);
  await player.tap([0, 4]);
  expect((await player.state()).selection).toEqual([
    [0, 1],
    [1, 1],
  ]);
  await player.tap([0, 4]);
  expect((await player.state()).score).toBe(180 + 20 + 1920);
});

test("a pop of 100 stars scores 52,000 and fires each event once", async ({ player, page }) => {
  await player.open({ board: ONE_COLOUR });
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["pop", "levelend", "gameover"]) {
      document.addEventListener(type, ({ detail }) => heard.push({ type, ...detail }));
    }
  });
  await player.pop();
  await expect(player.dialog).toContainText("52,000");
  expect(await page.evaluate(() => heard)).toMatchObject([
    { type: "pop", stars: 100, points: 50_000 },
    { type: "levelend", bonus: 2000, starsLeft: 0, score: 52_000 },
    { type: "gameover", score: 52_000 },
  ]);
});

test("nothing during the sweep changes the result, and a tap skips it", async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open({ board: "3412/4312" });
  await page.clock.pauseAt(Date.now() + 60_000);
  const dead = await player.rush();
  await page.clock.runFor(600);
  await page.keyboard.press("u");
  await player.button("Undo").click({ force: true });
  await expect(player.dialog).toBeHidden();
  await player.tap([0, 0]);
  await page.clock.runFor(50);
  await expect(player.dialog).toBeVisible();
  expect(await player.state()).toEqual(dead);
});

test("New game asks first, and its dialog ignores a tap in its first moment", async ({
  player,
  page,
}) => {
  await player.open({ seed: "night" });
  const before = await player.rush(3);
  await player.press("Menu");
  await expect(player.dialog).toBeVisible();
  // Animations are held at their start, which makes the first moment last.
  const browser = await page.context().newCDPSession(page);
  await player.button("New game").click({ trial: true });
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await player.press("New game");
  await player.button("End it and start").click({ force: true });
  expect(await player.state()).toEqual(before);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 1 });

  await player.press("Keep playing");
  expect(await player.state()).toEqual(before);
  await player.press("New game", "End it and start");
  expect((await player.state()).score).toBe(0);
});

test("the first cue sits on a group, blocks nothing and goes with the first pop", async ({
  player,
}) => {
  await player.open({ seed: "a" });
  const cue = player.element.getByText("Tap, then tap again");
  await expect(cue).toBeVisible();
  const cell = await cue.evaluate(({ parentElement: { style } }) =>
    ["--column", "--row"].map((name) => Number(style.getPropertyValue(name))),
  );
  const groups = groupsOf((await player.state()).board);
  expect(groups.flat()).toContainEqual(cell);

  const { x, y, width, height } = await cue.boundingBox();
  const role = await player.element.evaluate(
    (game, point) => game.shadowRoot.elementFromPoint(...point).role,
    [x + width / 2, y + height / 2],
  );
  expect(role).toBe("gridcell");
  await player.pop();
  await expect(cue).toBeHidden();
});

test("settings take effect and are remembered", async ({ player, page }) => {
  await player.open({ seed: "night" });
  await player.press("Mute", "Menu", "Settings");
  await page.getByLabel("Pop with one tap").check();
  await page.getByLabel("Theme").selectOption("day");
  await page.getByLabel("Language").selectOption("zh-Hant");
  await expect(page).toHaveTitle("消滅星星");
  await player.reload();

  await expect(page).toHaveTitle("消滅星星");
  await expect(player.button("靜音")).toHaveAttribute("aria-pressed", "true");
  await expect(player.element.locator(".root")).toHaveAttribute("data-theme", "day");
  await player.tap(groupsOf((await player.state()).board)[0][0]);
  expect((await player.state()).moves).toBe(1);
});

test("a reload in the middle of a pop continues with that move made", async ({ player }) => {
  await player.open();
  const popped = await player.pop();
  await player.reload();
  expect(await player.state()).toEqual(popped);
  expect(engine.Game.restore(await player.call("save")).state).toEqual(popped);
  expect(await player.picture()).toEqual(popped.board);
});
