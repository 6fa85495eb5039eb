// What a page can do with the game: pause it, hear of play, keep its data, frame it and move it.
import { execFileSync } from "node:child_process";
import { GAME, SCRIPT, test } from "./hosts.ts";
import { holdSolver, SMALL_BOARD } from "./modes.ts";
import { engine, expect, groupsOf, Player, painted } from "./player.ts";

const PLAY_LOG = `<script>
  window.log = [];
  for (const type of ["ready", "playstart", "playstop"]) addEventListener(type, () => log.push(type), true);
</script>`;

const setPaused = (player: Player, isPaused: boolean) =>
  player.element.evaluate(
    (game, isPaused) => void Object.assign(game, { paused: isPaused }),
    isPaused,
  );

const animationsOf = (player: Player) =>
  player.element.evaluate((game) => game.shadowRoot.getAnimations().map((it) => it.playState));

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a pause at a level's end stops frames, animations and sound", async ({
    page,
    embed,
    player,
  }) => {
    await holdSolver(page);
    await page.addInitScript(() => {
      const { AudioContext, requestAnimationFrame } = window;
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
      window.framesAsked = 0;
      window.requestAnimationFrame = (run) => {
        framesAsked++;
        return requestAnimationFrame(run);
      };
    });
    await embed(SCRIPT + GAME);
    await player.pop();
    await page.waitForFunction(() => audio.state === "running");
    await player.element.evaluate((game) =>
      game.addEventListener("levelend", () => {
        game.paused = true;
        // Stands for any animation that begins during the pause.
        const late = game.shadowRoot.firstChild.appendChild(document.createElement("i"));
        late.animate({ opacity: [0, 1] }, 100).onfinish = () => late.remove();
      }),
    );
    const ended = await player.rush();
    expect(ended.status).toBe("level-passed");
    await player.rest();
    await expect.poll(() => page.evaluate(() => audio.state)).toBe("suspended");
    const [picture, frames] = [await page.screenshot(), await page.evaluate(() => framesAsked)];
    await page.waitForTimeout(500);
    expect(await page.evaluate(() => framesAsked)).toBe(frames);
    expect(new Set(await animationsOf(player))).toEqual(new Set(["paused"]));
    expect((await page.screenshot()).equals(picture)).toBe(true);
    expect(await player.state()).toEqual(ended);

    await setPaused(player, false);
    expect(await animationsOf(player)).not.toContain("paused");
    await expect.poll(async () => (await player.state()).level).toBe(2);
    expect(await page.evaluate(() => audio.state)).toBe("running");
  });
});

test("a paused game takes no input, and then has the keyboard back", async ({
  page,
  embed,
  player,
}) => {
  await embed(`${SCRIPT}<pop-star seed="embed" paused></pop-star>`);
  const before = await player.state();
  expect(await player.picture()).toEqual(before.board);
  await player.call("focus");
  const menu = await player.element.locator("[aria-label=Menu]").boundingBox();
  await page.mouse.click(...(await player.pointOf(groupsOf(before.board)[0][0])));
  await page.mouse.click(menu.x + menu.width / 2, menu.y + menu.height / 2);
  for (const key of ["Escape", "n", "Enter"]) await page.keyboard.press(key);
  await setPaused(player, false);
  expect(await player.state()).toEqual(before);

  await setPaused(player, true);
  await painted(page);
  await setPaused(player, false);
  for (const key of ["n", "Enter"]) await page.keyboard.press(key);
  expect((await player.state()).selection).not.toEqual([]);
  await expect(player.dialog).toBeHidden();
});

test("a replay waits out a pause, and goes on by itself", async ({ page, embed, player }) => {
  await page.clock.install();
  await embed(SCRIPT + GAME);
  const rival = new engine.Game({ board: SMALL_BOARD });
  while (rival.state.status === "playing") rival.pop(...rival.groups()[0][0]);
  await player.call("openLink", rival.link());
  await player.rush();
  await player.button(/^Watch/).waitFor();
  await player.element.evaluate((game) =>
    game.addEventListener("depth", () => Object.assign(game, { paused: true }), { once: true }),
  );
  await player.press(/^Watch/);
  await expect(player.element).toHaveAttribute("paused");
  await page.clock.fastForward(10_000);
  expect((await player.state()).moves).toBe(0);
  await setPaused(player, false);
  await expect.poll(async () => (await player.state()).moves).toBeGreaterThan(0);
});

test("a lesson's answer waits out a pause", async ({ page, embed, player }) => {
  await page.clock.install();
  await embed(`${SCRIPT}<pop-star board="1111111122155553434343434"></pop-star>`);
  await player.rush();
  await player.press("Review", "Try move 1");
  await player.element.evaluate((game) =>
    game.addEventListener("click", () => Object.assign(game, { paused: true })),
  );
  await player.press("Show me");
  await page.clock.fastForward(10_000);
  expect((await player.state()).moves).toBe(0);
  await setPaused(player, false);
  await expect.poll(async () => (await player.state()).canRedo).toBe(false);
});

test("playstart and playstop alternate", async ({ page, embed, player }) => {
  await embed(`${PLAY_LOG + SCRIPT}<pop-star board="${SMALL_BOARD}"></pop-star>`);
  const hears = (...events) =>
    expect
      .poll(() => page.evaluate(() => log))
      .toEqual(events)
      .then(() => page.evaluate(() => log.splice(0)));
  await hears("ready", "playstart");
  await player.press("Menu");
  await hears("playstop");
  await setPaused(player, true);
  await player.call("back");
  await hears();
  await setPaused(player, false);
  await hears("playstart");
  await player.rush();
  await player.dialog.waitFor();
  await hears("playstop");
  await player.call("newGame");
  await hears("playstart");
  await player.element.evaluate((game) => game.setAttribute("storage", "none"));
  await hears("playstop", "ready", "playstart");
  await player.element.evaluate((game) => {
    game.addEventListener("playstop", () => log.push("removed"));
    game.remove();
  });
  await hears("removed");
});

test("calls on the data before ready are carried out in their order", async ({ embed, player }) => {
  await embed(SCRIPT + GAME);
  const { board } = await player.rush(2);
  const results = await player.element.evaluate(async (game) => {
    const text = await game.exportData();
    game.storageKey = "another";
    const calls = [game.importData("no export"), game.erase(), game.importData(text)];
    return (await Promise.allSettled(calls)).map(({ reason }) => reason?.code ?? "done");
  });
  expect(results).toEqual(["foreign", "done", "done"]);
  expect((await player.state()).board).toEqual(board);
});

for (const capture of [false, true]) {
  test(`a page's shortcuts${capture ? " that capture" : ""} leave our fields their keys`, async ({
    page,
    embed,
    player,
  }) => {
    await embed(`${SCRIPT + GAME}<input id="search"><script>
      for (const type of ["keydown", "keypress", "keyup"]) document.addEventListener(type, (event) => {
        if (event.key !== "/" || event.target.matches("input")) return;
        event.preventDefault();
        search.focus();
      }, ${capture});
    </script>`);
    await player.press("Menu", "Free play", "More", "Paste a board");
    const box = player.dialog.getByRole("textbox");
    await box.click();
    await page.keyboard.type("112/221");
    await expect(box).toHaveValue("112/221");
    await page.keyboard.press("Escape");
    await page.keyboard.press("/");
    await expect(page.locator("#search")).toBeFocused();
  });
}

test("it looks and plays the same in a frame, in a pop-out window and back", async ({
  page,
  embed,
  player,
}) => {
  await embed(`${SCRIPT + GAME}<iframe width="440" height="660" srcdoc=""></iframe>`);
  const looks = ({ element }: Player) =>
    element.evaluate((game) =>
      [...game.shadowRoot.querySelectorAll(".panel, .panel button, .hud")].map((it) => [
        it.offsetWidth,
        it.offsetHeight,
        getComputedStyle(it).background,
      ]),
    );
  const playsOn = async (moved: Player) => {
    await expect.poll(() => looks(moved)).toEqual(menu);
    await moved.press("Resume");
    const { board } = await moved.pop();
    expect(await moved.picture()).toEqual(board);
    await moved.press("Menu");
    await moved.call("undo");
  };
  await player.rush(1);
  await player.press("Menu");
  await player.dialog.waitFor();
  const menu = await looks(player);
  await page.evaluate(() => {
    window.game = document.querySelector("pop-star");
    frames[0].document.body.append(game);
  });
  await playsOn(new Player(page, page.frameLocator("iframe").locator("pop-star")));

  const opening = page.waitForEvent("popup");
  await page.evaluate(() => {
    window.popOut = open("", "", "width=900,height=720");
    popOut.document.body.append(game);
    // As in a tab that lies behind the new window.
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    window.drawFrame = requestAnimationFrame;
    window.requestAnimationFrame = () => 0;
  });
  await playsOn(new Player(await opening));

  await page.evaluate(() => {
    delete document.hidden;
    window.requestAnimationFrame = drawFrame;
    document.body.prepend(game);
    popOut.close();
  });
  await playsOn(player);
});

test.describe("the site in a frame", () => {
  async function sharedText(page, host, site: string) {
    await page.addInitScript(() => {
      navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
    });
    await page.goto(
      host.page(`<iframe src="${site}?share-url=/bait" width="400" height="640"></iframe>`),
    );
    const player = new Player(page, page.frameLocator("iframe").locator("pop-star"));
    await player.press("Menu", /^Challenge/);
    return player.element.evaluate(() => copied);
  }

  test("shares a challenge to be pasted, and never its own address", async ({ page, host }) => {
    const text = await sharedText(page, host, `${host.url}site/`);
    expect(text).toMatch(/Paste this.*\nplay=/);
    expect(text).not.toMatch(/http|bait/);
  });

  test("shares the address that its build was given @slow", async ({
    page,
    host,
    newHost,
  }, info) => {
    const env = { ...process.env, POPSTAR_SITE_URL: "https://example.com/popstar/" };
    execFileSync("npx", ["vite", "build", "--outDir", info.outputPath("site")], { env });
    const text = await sharedText(page, host, (await newHost(info.outputPath("site"))).url);
    expect(text).toContain("\nhttps://example.com/popstar/#play=");
  });
});
