import { fromDataUrl, shareChanged } from "./pictures.ts";
import { expect, groupsOf, test } from "./player.ts";

const ONE_COLOUR = Array(10).fill("1".repeat(10)).join("/");

/** Counts the frames and timers that are waiting, and lets a test hide the page. */
function watchScheduling() {
  window.waiting = new Set();
  for (const [start, stop] of [
    ["requestAnimationFrame", "cancelAnimationFrame"],
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval"],
  ]) {
    const [realStart, realStop] = [window[start], window[stop]];
    window[start] = (callback, ms) => {
      const id = realStart((time) => {
        if (start !== "setInterval") waiting.delete(start + id);
        callback(time);
      }, ms);
      waiting.add(start + id);
      return id;
    };
    window[stop] = (id) => {
      waiting.delete(start + id);
      realStop(id);
    };
  }
  window.setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

/** Frames come only when a test calls `frame`. */
function takeOverFrames() {
  let [now, lastId, requests] = [0, 0, new Map()];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => requests.set(++lastId, callback) && lastId;
  window.cancelAnimationFrame = (id) => requests.delete(id);
  window.frame = (ms) => {
    const due = [...requests.values()];
    requests = new Map();
    now += ms;
    for (const callback of due) callback(now);
    return requests.size > 0;
  };
}

test("a still or hidden game has no frame, timer or animation waiting", async ({
  player,
  page,
}) => {
  await page.addInitScript(watchScheduling);
  await player.open({ seed: "night" });
  const waiting = () =>
    player.element.evaluate((game) => [...waiting, ...game.shadowRoot.getAnimations().map(String)]);
  await player.pop();
  await player.call("hint");
  await expect.poll(waiting).toEqual([]);

  const [[cell]] = groupsOf((await player.state()).board);
  const scheduled = await player.element.evaluate((game, cell) => {
    game.tap(...cell);
    game.tap(...cell);
    const whileSeen = waiting.size;
    setHidden(true);
    return [whileSeen, waiting.size];
  }, cell);
  expect(scheduled).toEqual([1, 0]);
  await page.evaluate(() => setHidden(false));
  expect(await player.picture()).toEqual((await player.state()).board);
  await expect.poll(waiting).toEqual([]);
});

test("the selection is drawn in the very next frame", async ({ player, page }) => {
  await page.addInitScript(takeOverFrames);
  await player.open({ seed: "night" });
  await player.rush(1);
  const pixels = (ms) =>
    player.board
      .locator("canvas")
      .evaluate((canvas, ms) => {
        frame(ms);
        return canvas.toDataURL();
      }, ms)
      .then(fromDataUrl);
  const before = await pixels(5000);
  await player.call("tap", ...groupsOf((await player.state()).board)[0][0]);
  // About a third of one cell.
  expect(shareChanged(before, await pixels(0))).toBeGreaterThan(0.003);
});

test("a pop lasts as long at 30, 60, 144 and 240 Hz, and ends after a ten-minute gap", async ({
  player,
  page,
}) => {
  await page.addInitScript(takeOverFrames);
  await player.open({ seed: "night" });
  const [[cell]] = groupsOf((await player.state()).board);
  const lengthOfAPop = (step) =>
    player.element.evaluate(
      (game, [cell, step]) => {
        game.undo();
        while (frame(1000));
        game.tap(...cell);
        game.tap(...cell);
        let length = 0;
        for (; game.shadowRoot.querySelector("[data-moving=stars]"); length += step) frame(step);
        return length;
      },
      [cell, step],
    );
  const finest = await lengthOfAPop(1000 / 240);
  expect(finest).toBeGreaterThan(500);
  for (const hertz of [30, 60, 144]) {
    expect(Math.abs((await lengthOfAPop(1000 / hertz)) - finest)).toBeLessThanOrEqual(1000 / hertz);
  }
  expect(await lengthOfAPop(600_000)).toBe(600_000);
  await expect(player.element.locator(".score")).toContainText(
    String((await player.state()).score),
  );
});

test("sparks are bounded, in the biggest pop and when pops pile up", async ({ player, page }) => {
  await page.addInitScript(takeOverFrames);
  await player.open({ board: Array(32).fill("1".repeat(32)).join("/") });
  const mostSwarmsInAFrame = (repeats) =>
    player.element.evaluate((game, repeats) => {
      const pen = game.shadowRoot.querySelector(".effects").getContext("2d");
      let [drawn, most] = [0, 0];
      pen.fill = () => drawn++;
      const step = () => {
        drawn = 0;
        const isMoving = frame(16);
        most = Math.max(most, drawn);
        return isMoving;
      };
      frame(5000);
      for (let count = 0; count < repeats; count++) {
        game.undo();
        game.tap(0, 0);
        game.tap(0, 0);
        for (let frames = 0; frames < 12; frames++) step();
      }
      while (step());
      return most;
    }, repeats);
  for (const [board, repeats] of [
    [undefined, 1],
    [ONE_COLOUR, 1],
    ["11", 30],
  ]) {
    if (board) await player.call("newGame", { board });
    const most = await mostSwarmsInAFrame(repeats);
    expect(most).toBeGreaterThan(25);
    expect(most).toBeLessThanOrEqual(100);
  }
});

test("the board is left alone while only sparks fly", async ({ player, page }) => {
  await page.addInitScript(takeOverFrames);
  await player.open({ board: "1123/2323" });
  const framesThatDraw = await player.element.evaluate((game) => {
    const pen = game.shadowRoot.querySelector(".board > canvas").getContext("2d");
    const log = [];
    frame(5000);
    game.tap(0, 1);
    game.tap(0, 1);
    pen.clearRect = () => log.splice(-1, 1, "board");
    do log.push("sparks");
    while (frame(16));
    return log;
  });
  expect(framesThatDraw[0]).toBe("board");
  expect(framesThatDraw.slice(-20)).toEqual(Array(20).fill("sparks"));
});

test("drawn only where it changes, the board is as if drawn whole", async ({ player, page }) => {
  await page.addInitScript(takeOverFrames);
  await player.open({ board: "2345234/3111145/4111152/2111143/3452344" });
  const framesThatDiffer = await player.element.evaluate((game) => {
    const canvas = game.shadowRoot.querySelector(".board > canvas");
    const pixels = () =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    const differing = [];
    frame(5000);
    for (let step = 0; step < 30; step++) {
      if (step === 0 || step === 4) game.tap(2, 2);
      if (step === 22) game.tap(6, 0);
      frame(25);
      frame(25);
      const patched = pixels();
      canvas.dispatchEvent(new Event("contextrestored"));
      if (pixels().some((value, at) => Math.abs(value - patched[at]) > 40)) differing.push(step);
    }
    return differing;
  });
  expect(framesThatDiffer).toEqual([]);
});

/** Counts sine tones. The audio clock races, so that each of them finds a voice. */
function countTones() {
  window.tones = 0;
  window.AudioContext = class extends AudioContext {
    state = "running";
    get currentTime() {
      return performance.now();
    }
  };
  OscillatorNode.prototype.stop = () => {};
  OscillatorNode.prototype.start = function () {
    if (this.type === "sine") tones++;
  };
}

test("a long cascade has no more notes on a fast display", async ({ player, page }) => {
  await page.addInitScript(takeOverFrames);
  await page.addInitScript(countTones);
  await player.open({ board: ONE_COLOUR });
  await player.tap([0, 0]);
  for (const hertz of [60, 240]) {
    const notes = await player.element.evaluate((game, hertz) => {
      game.undo();
      while (frame(1000));
      tones = 0;
      while (game.state.moves === 0) game.tap(0, 0);
      while (frame(1000 / hertz));
      return tones / 2;
    }, hertz);
    // One for each 30 ms of the cascade's 640, and a few tones before and after it.
    expect(notes).toBeGreaterThan(19);
    expect(notes).toBeLessThan(26);
  }
});
