import { chromiumLaunchOptions } from "../../scripts/lib/browsers.mjs";
import { expect, noticeOf, openPair, recordsOf, test } from "./keeping.ts";

// Debian's headless shell loses the whole page to an access out of bounds.
test.use({ reducedMotion: "reduce", launchOptions: chromiumLaunchOptions() });

/**
 * Runs in the page before the game. The exports in `traps` trap in turn, each for real, by a
 * pointer out of bounds. Like one that has panicked, that instance then fails in every call.
 */
function wrapExports() {
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports");
  window.traps = [];
  Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
    get() {
      const real = get.call(this);
      if (!real.app_tick) return real;
      window.memory = real.memory;
      let isBroken = false;
      const wrap =
        (name) =>
        (...args) => {
          if (traps[0] === name) isBroken = Boolean(traps.shift());
          return isBroken ? real.game_skip(-16) : real[name](...args);
        };
      const methods = Object.keys(real).filter((name) => /^(game|app)_/.test(name));
      return { ...real, ...Object.fromEntries(methods.map((name) => [name, wrap(name)])) };
    },
  });
}

/** Runs in the page. Chrome before 114 refuses both of these on the main thread. */
function refuseSynchronousWasm() {
  for (const name of ["Instance", "Module"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      construct() {
        throw new RangeError(`WebAssembly.${name} is disallowed on the main thread`);
      },
    });
  }
}

const failureOf = (player) => player.element.locator(".failure");
const arm = ({ page }, ...names) => page.evaluate((names) => traps.push(...names), names);

let restarts: string[];
test.beforeEach(async ({ page }) => {
  restarts = [];
  page.on(
    "console",
    (message) => /starting again/.test(message.text()) && restarts.push(message.text()),
  );
  await page.addInitScript(wrapExports);
  await page.addInitScript(refuseSynchronousWasm);
});

async function trapInTap(player) {
  await arm(player, "app_send");
  await player.tap([0, 0]);
}
/** No mouse: its hover could spring the trap, and its click would then land on the new start. */
async function trapInFrame(player) {
  await player.element.evaluate((game) => {
    traps.push("app_tick");
    game.tap(0, 0);
  });
}
const FAULTS = {
  "a trap in a tap": [trapInTap, "RuntimeError"],
  "a trap in a frame": [trapInFrame, "RuntimeError"],
};

for (const [fault, [cause, reason]] of Object.entries(FAULTS)) {
  test(`after ${fault} it comes back once, and then shows a message`, async ({ player }) => {
    await player.open({ seed: "night" });
    const saved = await player.rush(3);
    await player.rest();
    await cause(player);
    await expect.poll(() => restarts).toEqual([expect.stringContaining(reason)]);
    expect(await player.picture()).toEqual(saved.board);
    expect(await player.state()).toEqual(saved);

    const later = await player.pop();
    await player.rest();
    await cause(player);
    await expect(failureOf(player)).toContainText("stopped twice");
    await player.press("Retry");
    expect(await player.picture()).toEqual(later.board);
    expect(await player.state()).toEqual(later);
  });
}

test("a canvas that the browser drops and gives back is drawn again, however often", async ({
  player,
}) => {
  await player.open({ seed: "night" });
  const saved = await player.rush(3);
  for (const _ of [1, 2]) {
    await player.rest();
    await player.element.locator(".app > canvas, .board canvas").evaluateAll((canvases) => {
      for (const canvas of canvases) canvas.width += 0;
      for (const type of ["contextlost", "contextrestored"]) {
        for (const canvas of canvases) canvas.dispatchEvent(new Event(type));
      }
    });
    expect(await player.picture()).toEqual(saved.board);
  }
  expect(restarts).toEqual([]);
});

test("a trap in the move that ends a board leaves it to be counted once", async ({ player }) => {
  await player.open({ board: "11/23" });
  await player.tap([0, 1]);
  await arm(player, "app_send");
  await player.tap([0, 1]);
  await expect.poll(() => restarts).toHaveLength(1);
  await player.pop();
  expect(await recordsOf(player)).toMatchObject({ boardsPlayed: 1, entries: [{ score: 1940 }] });
});

test("a trap deep inside the start counts as one failure", async ({ player, page }) => {
  await page.addInitScript(() => traps.push("app_tick"));
  await player.open({ seed: "night" });
  await player.pop();
  expect(restarts).toHaveLength(1);
});

test("a trap that comes with every start ends in the message", async ({ player, page }) => {
  await page.addInitScript(() => traps.push(...Array(50).fill("app_send")));
  await page.goto("site/");
  await expect(failureOf(player)).toContainText("stopped twice");
  await expect(player.ready()).rejects.toThrow("the game stopped");
  expect(restarts).toHaveLength(2);
});

test("a trap in one element costs neither its game, even with no storage", async ({ player }) => {
  const [first, second] = await openPair(player, 'storage="none"', 'storage="none"');
  const states = [await first.pop(), await second.pop()];
  await second.rest();
  await trapInTap(first);
  await expect.poll(() => restarts).toHaveLength(1);
  expect([await first.state(), await second.state()]).toEqual(states);

  await second.rest();
  await first.rest();
  await arm(first, "app_send");
  await first.press("Undo");
  await expect(failureOf(first)).toContainText("stopped twice");
  expect(await second.picture()).toEqual(states[1].board);
  await second.pop();
  await first.press("Retry");
  await first.ready();
  expect(await first.state()).toEqual(states[0]);
});

test("a program's game from before a trap is refused, and freeing it harms no other", async ({
  player,
  page,
}) => {
  await page.route("**/host.html", (route) =>
    route.fulfill({ contentType: "text/html", body: "<pop-star></pop-star>" }),
  );
  await page.goto("host.html");
  await page.evaluate(async () => {
    await import("/lib/pop-star.js");
    window.engine = await import("/lib/engine.js");
    await engine.init();
    window.older = Array.from({ length: 20 }, () => new engine.Game({ board: "11" }));
  });
  await player.ready();
  await trapInTap(player);
  await expect.poll(() => restarts).toHaveLength(1);
  await player.ready();
  const scores = await page.evaluate(() => {
    const newer = older.map(() => new engine.Game({ board: "11" }));
    for (const game of older.slice(1)) game.free();
    return newer.map((game) => game.pop(0, 0));
  });
  expect(scores).toEqual(Array(20).fill(2020));
  await expect(page.evaluate(() => older[0].pop(0, 0))).rejects.toThrow(/stale/);
  await player.pop();
  expect(restarts).toHaveLength(1);
});

test("memory that grows between frames spoils nothing", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.open({ seed: "night" });
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => {
      memory.grow(1);
      return request(draw);
    };
  });
  const size = () => page.evaluate(() => memory.buffer.byteLength);
  const before = await size();
  await player.pop();
  const { board } = await player.pop();
  expect(await player.picture()).toEqual(board);
  expect(await size()).toBeGreaterThan(before);
  expect(restarts).toEqual([]);
});

/** Runs in the page. Each audio context takes the next of `faults`, and counts its tones. */
function wrapAudio(faults) {
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    fault = faults.shift();
    tones = 0;
    constructor() {
      super();
      contexts.push(this);
    }
    get state() {
      return ["suspended", "interrupted", "closed"].includes(this.fault) ? this.fault : "running";
    }
    get currentTime() {
      return this.fault && this.fault !== "throwing" ? 0 : performance.now() / 1000;
    }
    resume() {
      return new Promise(() => {});
    }
  };
  window.OscillatorNode = class extends OscillatorNode {
    constructor(context, options) {
      if (context.fault === "throwing") throw new DOMException("no device", "InvalidStateError");
      super(context, options);
      context.tones++;
    }
  };
}

test.describe("an audio context", () => {
  /** Selects the other of two groups, and lets more time pass than a context is given to start. */
  async function touch(player, count) {
    await player.tap([0, count % 2]);
    await player.page.clock.runFor(100);
    await player.page.clock.fastForward(2000);
    expect((await player.state()).selection).toContainEqual([0, count % 2]);
  }

  async function open(player, faults) {
    await player.page.clock.install();
    await player.page.addInitScript(wrapAudio, faults);
    await player.open({ board: "11/22" });
    await player.page.clock.pauseAt(Date.now() + 60_000);
  }

  for (const fault of ["suspended", "interrupted", "closed", "frozen", "throwing"]) {
    test(`that is ${fault} is replaced by the next tap`, async ({ player, page }) => {
      await open(player, [fault]);
      for (const count of [0, 1, 2]) await touch(player, count);
      const tones = await page.evaluate(() => contexts.map(({ tones }) => tones));
      expect(tones).toHaveLength(2);
      expect(tones[1]).toBeGreaterThan(0);
      await expect(noticeOf(player)).toBeHidden();
      expect(restarts).toEqual([]);
    });
  }

  for (const fault of ["suspended", "throwing"]) {
    test(`that is ${fault} again brings a message, once`, async ({ player }) => {
      await open(player, Array(9).fill(fault));
      for (const count of [0, 1, 2]) await touch(player, count);
      await expect(noticeOf(player)).toContainText("sound could not be started");
      await noticeOf(player).getByRole("button").click();
      for (const count of [3, 4, 5]) await touch(player, count);
      await expect(noticeOf(player)).toBeHidden();
    });
  }
});
