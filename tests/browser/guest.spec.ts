// The element as a guest on someone else's page.
import { askForHint, GAME, popAndHint, SCRIPT, test, useMenu } from "./hosts.ts";
import { engine, expect, Player, painted } from "./player.ts";

const boardOf = (options) => new engine.Game(options).state.board;

function setAttributes(player: Player, attributes: Record<string, string | null>) {
  return player.element.evaluate((game, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
    }
  }, attributes);
}

test("it has a size with no CSS, and fits any box", async ({ embed, player, page }) => {
  await embed(SCRIPT + GAME);
  expect(await player.element.boundingBox()).toMatchObject({ width: 420, height: 630 });
  await page.setViewportSize({ width: 320, height: 720 });
  expect((await player.element.boundingBox()).width).toBe(304);
  await page.setViewportSize({ width: 900, height: 720 });

  for (const [width, height] of [
    [200, 200],
    [880, 180],
    [160, 700],
    [0, 0],
    [700, 500],
  ]) {
    await setAttributes(player, { style: `width: ${width}px; height: ${height}px` });
    const [box, board] = [await player.element.boundingBox(), await player.board.boundingBox()];
    expect(box).toMatchObject({ width, height });
    if (width === 0) continue;
    expect(board.width).toBeCloseTo(board.height, 0);
    expect(board.width).toBeGreaterThan(Math.min(width, height) / 2);
    expect(Math.min(board.x - box.x, board.y - box.y)).toBeGreaterThanOrEqual(0);
    expect(board.x + board.width).toBeLessThanOrEqual(box.x + width);
    expect(board.y + board.height).toBeLessThanOrEqual(box.y + height);
    await player.pop();
  }
  expect(await player.picture()).toEqual((await player.state()).board);
});

/** Waits for rest before and after: a browser drops a scroll that overlaps another. */
async function distanceScrolled(page, act) {
  await painted(page);
  const watch = await page.evaluateHandle(() => {
    const [start, watch] = [scrollY, {}];
    addEventListener("scrollend", () => Object.assign(watch, { distance: scrollY - start }));
    return watch;
  });
  await act();
  const distance = () => watch.evaluate(({ distance }) => distance);
  await expect.poll(distance).toBeDefined();
  return distance();
}

test("it takes no focus, keys or scrolling", async ({ embed, player, page }) => {
  const gap = '<div style="height: 2000px"></div>';
  await embed(`${SCRIPT}<input autofocus>${gap}<pop-star board="1122"></pop-star>${gap}`);
  await player.call("hint");
  await player.rush(1);
  await page.keyboard.type("uh m");
  expect((await player.state()).moves).toBe(1);
  await player.rush();
  await expect(player.dialog).toBeVisible();
  await expect(page.locator("input")).toBeFocused();
  await expect(page.locator("input")).toHaveValue("uh m");
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.locator("input").blur();
  expect(await distanceScrolled(page, () => page.keyboard.press("ArrowDown"))).toBeGreaterThan(0);

  for (const under of [player.dialog, player.board]) {
    await under.hover({ force: true });
    expect(await distanceScrolled(page, () => page.mouse.wheel(0, 100))).toBe(100);
    await player.call("newGame");
  }
});

test("it adds no globals, and keeps to its host and its keys", async ({ host, page, player }) => {
  const survey = () =>
    page.evaluate(() => ({
      globals: Reflect.ownKeys(window)
        .map(String)
        .filter((name) => !name.includes("playwright")),
      styles: document.styleSheets.length + document.adoptedStyleSheets.length,
      markup: document.documentElement.outerHTML,
      cookie: document.cookie,
    }));
  const names = () =>
    page.evaluate(async () => [
      ...Object.keys({ ...localStorage, ...sessionStorage }),
      ...(await indexedDB.databases()).map(({ name }) => name),
    ]);
  const origins = new Set();
  page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto(host.page(GAME));
  await page.evaluate(() => localStorage.setItem("theirs", "kept"));
  const before = await survey();

  await page.evaluate(() => import("/lib/pop-star.js"));
  await popAndHint(player);
  await useMenu(player);
  expect(await survey()).toEqual(before);
  expect(await page.evaluate(() => localStorage.theirs)).toBe("kept");
  expect(new Set((await names()).map((name) => name.split(":", 2).join(":")))).toEqual(
    new Set(["theirs", "popstar:/page.html#1"]),
  );
  expect([...origins]).toEqual([new URL(host.url).origin]);
});

test("several are independent, and share one load of the WASM", async ({ embed, host, page }) => {
  const game = (more) =>
    `<pop-star seed="twin" style="float: left; width: 280px" ${more}></pop-star>`;
  await embed(
    SCRIPT + game('storage-key="a"') + game('storage-key="a:b"') + game('storage="none"'),
  );
  const players = [0, 1, 2].map((index) => new Player(page, page.locator("pop-star").nth(index)));
  const each = async (field) =>
    Promise.all(players.map(async (player) => (await player.state())[field]));
  await popAndHint(players[0]);
  await players[1].rush(2);
  expect(await each("moves")).toEqual([1, 2, 0]);
  expect(await each("assisted")).toEqual([true, false, false]);
  await popAndHint(players[2]);
  expect(host.requests.filter((path) => path.endsWith(".wasm"))).toEqual([
    "/lib/popstar_bg.wasm",
    "/lib/coach_bg.wasm",
  ]);
  await players[0].reload();
  expect(await each("moves")).toEqual([1, 2, 0]);
});

test("it keeps its game when it is moved, or put back later", async ({ embed, page, player }) => {
  await embed(`${SCRIPT}<pop-star></pop-star><main></main>`);
  const state = await player.pop();
  await player.element.evaluate((game) => document.querySelector("main").append(game));
  expect(await player.state()).toEqual(state);
  expect(await player.picture()).toEqual(state.board);

  const game = await player.element.elementHandle();
  await game.evaluate((game) => game.remove());
  await expect(game.evaluate((game) => game.undo())).rejects.toThrow("not running");
  await page.evaluate((game) => document.body.append(game), game);
  await player.ready();
  expect(await player.state()).toEqual(state);
  expect(await player.picture()).toEqual(state.board);
  await popAndHint(player);
});

test("it can start where it is not shown, as in a closed tab panel", async ({
  embed,
  page,
  player,
}) => {
  await embed(`${SCRIPT}<div><template shadowrootmode="open"></template>${GAME}</div>`);
  await page
    .locator("body > div")
    .evaluate((panel) => panel.shadowRoot.append(document.createElement("slot")));
  const { board } = await player.pop();
  expect(await player.picture()).toEqual(board);
});

/** Runs in the page first. The bindings register each WASM object until it is freed. */
function keepCount() {
  const tally = { wasm: new Set(), audio: [], elements: [] };
  const { unregister } = FinalizationRegistry.prototype;
  FinalizationRegistry.prototype.register = (object) => void tally.wasm.add(object);
  FinalizationRegistry.prototype.unregister = function (object) {
    tally.wasm.delete(object);
    return unregister.call(this, object);
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      tally.audio.push(this);
    }
  };
  window.tally = tally;
}

/** Adds and removes elements: at once, when they run, after a move, or in mid-thought. */
async function churn(count) {
  for (let index = 0; index < count; index++) {
    const game = document.createElement("pop-star");
    game.setAttribute("board", "1122/3344");
    if (index % 3 === 0) game.setAttribute("storage-key", `key-${index}`);
    window.tally.elements.push(new WeakRef(game));
    document.body.append(game);
    if (index % 4 > 0) await game.ready;
    if (index % 4 > 1) for (const _ of [1, 2]) game.tap(0, 0);
    if (index % 40 === 3) await game.hint();
    if (index % 20 === 3) game.hint();
    game.remove();
  }
}

test("nothing is left after 48 are added and removed", async ({ host, page, player }) => {
  const devtools = await page.context().newCDPSession(page);
  const leftovers = async () => {
    await page.requestGC();
    const { jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
    const counts = await page.evaluate(() => ({
      wasm: tally.wasm.size,
      audio: tally.audio.filter(({ state }) => state !== "closed").length,
      elements: tally.elements.filter((element) => element.deref()).length,
    }));
    return { ...counts, listeners, workers: page.workers().length };
  };
  await page.addInitScript(keepCount);
  await page.goto(host.page(SCRIPT));
  // Playwright adds listeners of its own when it first looks for an element.
  await expect(player.element).toHaveCount(0);
  const before = await leftovers();

  await page.evaluate(churn, 47);
  await expect.poll(leftovers).toEqual(before);

  await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), GAME);
  await popAndHint(player);
  await useMenu(player);
  const running = await leftovers();
  expect(running).toMatchObject({ wasm: 1, audio: 1, workers: 1 });
  expect(running.listeners).toBeGreaterThan(before.listeners);
  await page.evaluate(() => document.querySelector("pop-star").remove());
  await expect.poll(leftovers).toMatchObject({ wasm: 0, audio: 0, workers: 0 });
});

test("changing an attribute takes effect", async ({ embed, player }) => {
  await embed(SCRIPT + GAME);
  for (const [attributes, expected] of [
    [{ seed: "other" }, { mode: "classic", board: boardOf({ seed: "other" }) }],
    [
      { board: "1112/2212", seed: null },
      { mode: "free", rules: "popstar", board: ["1112", "2212"] },
    ],
    [{ rules: "samegame" }, { rules: "samegame", board: ["1112", "2212"] }],
  ]) {
    await setAttributes(player, attributes);
    expect(await player.state()).toMatchObject(expected);
    expect(await player.picture()).toEqual(expected.board);
  }
  await askForHint(player, "You can clear the board, for a bonus of 1,000");

  await expect(player.button("Mute")).toHaveAttribute("aria-pressed", "false");
  await setAttributes(player, { muted: "" });
  await expect(player.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await setAttributes(player, { lang: "zh-TW" });
  await expect(player.button("選單")).toBeVisible();

  const movesUnder = async (key) => {
    await setAttributes(player, { "storage-key": key });
    await player.ready();
    return (await player.state()).moves;
  };
  await movesUnder("first");
  await player.pop();
  expect([await movesUnder("second"), await movesUnder("first")]).toEqual([0, 1]);
});

const LOG_ERRORS = `<script>
  const heard = [];
  addEventListener("error", ({ detail }) => heard.push(detail), true);
</script>`;

test("a bad attribute is shown and fired, and the game goes on", async ({
  embed,
  page,
  player,
}) => {
  await embed(SCRIPT + LOG_ERRORS + GAME);
  const state = await player.pop();
  for (const [name, value, code, words] of [
    ["mode", "<b>arcade</b>", "bad-argument", "<b>arcade</b>"],
    ["rules", "chess", "bad-argument", "chess"],
    ["board", "112/12", "ragged-row", "row 2"],
  ]) {
    await setAttributes(player, { [name]: value });
    await expect(player.element.getByRole("alert")).toContainText(words);
    expect(await page.evaluate(() => heard.splice(0))).toEqual([
      { code, message: expect.stringContaining(words) },
    ]);
    expect(await player.state()).toEqual(state);
    await setAttributes(player, { [name]: null });
    await expect(player.element.getByRole("alert")).toBeEmpty();
  }
});

test("a bad attribute in the markup leaves a game to play", async ({ embed, page, player }) => {
  await embed(`${SCRIPT}${LOG_ERRORS}<pop-star mode="arcade"></pop-star>`);
  await expect(player.element.getByRole("alert")).toContainText("arcade");
  expect(await page.evaluate(() => heard)).toMatchObject([{ code: "bad-argument" }]);
  await player.press("Close");
  expect((await player.pop()).mode).toBe("classic");
});

test("events bubble out of a host's shadow root, with their figures", async ({
  embed,
  page,
  player,
}) => {
  await embed(`${SCRIPT}<div><template shadowrootmode="open"><pop-star board="1112"></pop-star></template></div>
    <script>
      const heard = [];
      for (const name of ["pop", "levelend", "gameover", "ready"]) {
        document.addEventListener(name, ({ detail }) => heard.push([name, detail]));
      }
    </script>`);
  await player.pop();
  const end = { mode: "free", score: 2025, bonus: 1980, starsLeft: 1, passed: false };
  expect(await page.evaluate(() => heard)).toMatchObject([
    ["pop", { stars: 3, points: 45, score: 2025 }],
    ["levelend", end],
    ["gameover", end],
  ]);
});
