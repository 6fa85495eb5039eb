// A player in a hurry: what happens is only what was meant.
import { crc32 } from "node:zlib";
import { holdSolver, playOn } from "./modes.ts";
import { engine, expect, groupsOf, type Player, smallest, test } from "./player.ts";

/**
 * A busy machine would stretch the gaps of a double tap, so these tests say when each press
 * happens: the page's clock stands until they move it, and its animations do not run out.
 */
async function stopTime({ page }: Player) {
  await page.clock.pauseAt(Date.now() + 60_000);
  const browser = await page.context().newCDPSession(page);
  const setRate = (playbackRate) => browser.send("Animation.setPlaybackRate", { playbackRate });
  await setRate(0);
  return {
    /** Lets time pass, for the game and for the shield. */
    async pass(ms) {
      await page.evaluate((ms) => {
        for (const animation of document.querySelector("pop-star").shadowRoot.getAnimations()) {
          animation.currentTime += ms;
        }
      }, ms);
      await page.clock.runFor(ms);
    },
    touch: (type, ...touchPoints) =>
      browser.send("Input.dispatchTouchEvent", { type, touchPoints }),
  };
}

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Plays on to the last move of the board, and returns a star of that move. */
async function stopShortOfTheEnd(player: Player, pick) {
  const { moves } = playOn(engine.Game.restore(await player.call("save")), Infinity, pick).state;
  const { board } = await player.rush(moves - 1, pick);
  return pick(groupsOf(board))[0];
}

/** A link to a board on which two of each item are held. */
function linkWithItems() {
  const save =
    "popstar-save 1 setup=classic seed=me level=2 banked=1500 items=2,2,2 assisted=0 moves= played=0";
  return engine.Game.restore(`${save} check=${crc32(save)}`).link();
}

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await holdSolver(page);
});

for (const [how, gap] of [
  ["a mouse", 250],
  ["a mouse", 400],
  ["Enter", 300],
]) {
  test(`pressing on with ${how} every ${gap} ms pops nothing on the next level`, async ({
    player,
    page,
  }) => {
    await player.open({ seed: "night" });
    const cell = await stopShortOfTheEnd(player, ([largest]) => largest);
    const time = await stopTime(player);
    await time.pass(2000);
    const run = playOn(engine.Game.restore(await player.call("save")));
    run.nextLevel();
    const [[next]] = groupsOf(run.state.board);
    const [last, onward] = [await player.pointOf(cell), await player.pointOf(next)];
    for (const _ of [1, 2]) await page.mouse.click(...last);
    for (let presses = 0; presses < 8; presses++) {
      await time.pass(gap);
      if (how === "Enter")
        for (const key of ["n", "Enter", "Enter"]) await page.keyboard.press(key);
      else await page.mouse.click(...onward);
    }
    expect(await player.state()).toMatchObject({ level: 2, moves: 0 });

    await time.pass(520);
    for (const _ of [1, 2]) await page.mouse.click(...onward);
    expect((await player.state()).moves).toBe(1);
  });
}

test("N and then Enter selects a group, even if the level changes between them", async ({
  player,
  page,
}) => {
  await player.open({ seed: "night" });
  const time = await stopTime(player);
  await player.rush();
  // The cursor waits where the next board has a lone star.
  const run = engine.Game.restore(await player.call("save"));
  run.nextLevel();
  const column = [...Array(10).keys()].find(
    (column) => !run.groups().some((group) => group.some((cell) => String(cell) === `${column},0`)),
  );
  await player.element.getByRole("grid").focus();
  for (let step = 0; step < column; step++) await page.keyboard.press("ArrowRight");
  while ((await player.state()).level === 1) {
    await page.keyboard.press("n");
    await time.pass(300);
  }
  await page.keyboard.press("Enter");
  const { moves, selection } = await player.state();
  expect([moves, selection.length > 1]).toEqual([0, true]);
});

test("tapping on through a loss presses none of its buttons", async ({ player, page }) => {
  await player.open({ seed: "night" });
  await player.rush();
  await expect.poll(async () => (await player.state()).level).toBe(2);
  const cell = await stopShortOfTheEnd(player, smallest);
  const time = await stopTime(player);
  await time.pass(2000);
  const point = await player.pointOf(cell);
  while (await player.dialog.isHidden()) {
    await page.mouse.click(...point);
    await time.pass(300);
  }
  const lost = await player.state();
  for (const name of ["New game", "Retry level", "New game", "Retry level"]) {
    await page.mouse.click(...(await middleOf(player.button(name))));
    await time.pass(400);
  }
  expect([lost.status, await player.state()]).toEqual(["over", lost]);
  await time.pass(200);
  await page.mouse.click(...(await middleOf(player.button("New game"))));
  expect((await player.state()).level).toBe(1);
});

test("with one tap, a group that is still changing is not popped, and one that is not is", async ({
  player,
  page,
}) => {
  await player.open({ board: "22344/11156/22565/33565" });
  await player.choose({ "Pop with one tap": true });
  const time = await stopTime(player);
  await time.pass(2000);
  const tap = async (cell) => {
    await page.mouse.click(...(await player.pointOf(cell)));
    return (await player.state()).score;
  };
  expect(await tap([0, 2])).toBe(45);
  await time.pass(100);
  expect(await tap([4, 3])).toBe(65);
  await time.pass(100);
  expect(await tap([0, 1])).toBe(65);
  await time.pass(100);
  // That press has ended the fall, and its twin must not pop what it brought.
  expect(await tap([0, 1])).toBe(65);
  await time.pass(500);
  expect(await tap([0, 1])).toBe(145);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, reducedMotion: "reduce" });

  test("a double tap on an item is one press, and no button moves", async ({ player, page }) => {
    await player.open();
    await player.call("openLink", linkWithItems());
    const time = await stopTime(player);
    const places = await Promise.all(
      ["Hint", /^Hammer/, /^Brush/, /^Shuffle/].map((name) => middleOf(player.button(name))),
    );
    const [hint, hammer, brush, shuffle] = places;
    const tap = async (point, times) => {
      await time.pass(2000);
      for (let count = 0; count < times; count++) {
        await page.touchscreen.tap(...point);
        await time.pass(390);
      }
    };

    await tap(shuffle, 2);
    expect((await player.state()).items.shuffle).toBe(1);
    await tap(shuffle, 3);
    await expect(player.button("Shuffle, 0 held")).toBeVisible();
    expect([await middleOf(player.button("Hint")), (await player.state()).assisted]).toEqual([
      hint,
      false,
    ]);

    await tap(hammer, 2);
    await expect(player.button(/^Hammer/)).toHaveAttribute("aria-pressed", "true");
    await tap(brush, 2);
    await expect(player.button(/^Brush/)).toHaveAttribute("aria-pressed", "true");
    expect(await middleOf(player.button(/^Brush/))).toEqual(brush);
  });

  test("a double tap on Undo answers no question, and once that is answered every tap counts", async ({
    player,
    page,
  }) => {
    await player.open({ seed: "night" });
    await player.rush(6);
    const undo = await middleOf(player.button("Undo"));
    const time = await stopTime(player);
    await page.touchscreen.tap(...undo);
    await time.pass(200);
    const yes = await middleOf(player.button("Undo anyway"));
    await page.touchscreen.tap(...yes);
    expect(await player.state()).toMatchObject({ moves: 6, assisted: false });
    await expect(player.dialog).toHaveAccessibleDescription(/records are kept apart/);

    await time.pass(600);
    await page.touchscreen.tap(...yes);
    await time.pass(600);
    for (const moves of [4, 3, 2]) {
      await page.touchscreen.tap(...undo);
      await time.pass(150);
      expect((await player.state()).moves).toBe(moves);
    }
  });

  test("a double tap on Practise does nothing in the practice", async ({ player, page }) => {
    const rival = playOn(new engine.Game({ link: linkWithItems() }));
    await player.open();
    await player.call("openLink", rival.link());
    await player.rush();
    await player.press("Watch their game", "Pause");
    const point = await middleOf(player.button("Practise"));
    await player.button("Practise").tap({ trial: true });
    const time = await stopTime(player);
    for (const _ of [1, 2]) {
      await page.touchscreen.tap(...point);
      await time.pass(150);
    }
    await expect(player.element.locator(".heading")).toHaveText("Practice");
    await expect(player.element.locator(".tools [aria-pressed=true]:visible")).toHaveCount(0);
    expect((await player.state()).items).toEqual({ hammer: 2, brush: 2, shuffle: 2 });
  });

  test("a tap counts while another finger rests, and lifting that finger is no tap", async ({
    player,
  }) => {
    await player.open({ level: "1" });
    const [[cell]] = groupsOf((await player.state()).board);
    const { touch, pass } = await stopTime(player);
    await pass(2000);
    const at = (id, [x, y]) => ({ id, x, y });
    const resting = at(0, await player.pointOf([0, 0]));
    const tap = async (point) => {
      const finger = at(1, point);
      await touch("touchStart", resting, finger);
      await touch("touchEnd", finger);
    };
    await touch("touchStart", resting);
    for (const _ of [1, 2]) await tap(await player.pointOf(cell));
    expect((await player.state()).moves).toBe(1);
    await tap(await middleOf(player.button("Undo")));
    const onRedo = at(1, await middleOf(player.button("Redo")));
    await touch("touchStart", resting, onRedo);
    await pass(3000);
    await touch("touchEnd", onRedo);
    await touch("touchEnd");
    expect(await player.state()).toMatchObject({ moves: 0, selection: [] });
  });
});

test("a double Enter on an item or a colour is one press, and a double click leaves the keys to the board", async ({
  player,
  page,
}) => {
  await player.open();
  await player.call("openLink", linkWithItems());
  const time = await stopTime(player);
  for (const name of [/^Shuffle/, /^Hammer/, /^Brush/, /^purple$/]) {
    await time.pass(2000);
    await player.button(name).focus();
    for (const _ of [1, 2]) await page.keyboard.press("Enter");
  }
  expect((await player.state()).items).toEqual({ hammer: 2, brush: 2, shuffle: 1 });

  await page.keyboard.press("Escape");
  await player.call("newGame", { level: 1 });
  await player.rush(2);
  await time.pass(2000);
  const undo = await middleOf(player.button("Undo"));
  for (const _ of [1, 2]) await page.mouse.click(...undo);
  expect((await player.state()).moves).toBe(0);
  await expect(player.element.getByRole("grid")).toBeFocused();
});

test("a click that drifts within a group counts, and a drag out of it does not", async ({
  player,
  page,
}) => {
  await player.open({ board: "1112/3344" });
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await page.mouse.up();
    return player.state();
  };
  const [[left, y], [right]] = [await player.pointOf([0, 1]), await player.pointOf([1, 1])];
  const border = (left + right) / 2;
  expect((await drag([border - 2, y], [border + 2, y])).selection).toHaveLength(3);
  expect((await drag([left, y], await player.pointOf([0, 0]))).moves).toBe(0);
  expect((await drag([left, y], await player.pointOf([2, 1]))).moves).toBe(1);
});
