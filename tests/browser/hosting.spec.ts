// The element on hosts that are strict, odd or broken.
import { readdirSync, readFileSync } from "node:fs";
import { askForHint, DIST, excuse, GAME, popAndHint, SCRIPT, test, useMenu } from "./hosts.ts";
import { expect, Player, painted } from "./player.ts";

const WASM = "/lib/popstar_bg.wasm";
const STRICT = "default-src 'none'; img-src 'self'; connect-src 'self'; script-src 'self'";
const ALLOWED = `${STRICT} 'wasm-unsafe-eval'`;
const policy = (text) => ({ headers: { "Content-Security-Policy": text } });
const scriptAt = (url) => `<script type="module" src="${url}"></script>`;

test("from another origin, with the coach in a worker", async ({
  embed,
  newHost,
  player,
  page,
}) => {
  const other = await newHost();
  await embed(scriptAt(`${other.url}lib/pop-star.js`) + GAME);
  await popAndHint(player);
  await useMenu(player);
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringMatching(/^blob:/)]);
});

test("solve shares its work among workers, on a page that is not isolated", async ({
  host,
  page,
}) => {
  await page.goto(host.page(""));
  const closed = [];
  page.on("worker", (worker) => closed.push(new Promise((done) => worker.on("close", done))));
  const [one, several, isIsolated] = await page.evaluate(async (url) => {
    const { solve } = await import(url);
    const options = { board: "121323\n213121\n331223\n112132", work: 11_000_000 };
    return [await solve(options), await solve({ ...options, threads: 3 }), crossOriginIsolated];
  }, "/lib/engine.js");
  expect([several, isIsolated]).toEqual([one, false]);
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  expect(await Promise.all(closed)).toHaveLength(Math.min(3, cores) - 1);
});

test("under a sub-path with a space in it", async ({ embed, host, player }) => {
  for (const name of readdirSync(`${DIST}lib`).filter((name) => /\.(js|wasm)$/.test(name))) {
    host.replies.set(`/my games/v1/${name}`, { body: readFileSync(`${DIST}lib/${name}`) });
  }
  await embed(scriptAt("../my games/v1/pop-star.js") + GAME, { path: "blog/post.html" });
  await popAndHint(player);
  expect(host.requests.filter((path) => path.startsWith("/lib/"))).toEqual([]);
});

for (const [how, name] of [
  ["with a query", "pop-star.js?v=2"],
  ["under another name", "game.min.js"],
]) {
  test(`a script loaded ${how} is not loaded again`, async ({ embed, host, player }) => {
    host.replies.set("/lib/game.min.js", { body: readFileSync(`${DIST}lib/pop-star.js`) });
    await embed(scriptAt(`/lib/${name}`) + GAME);
    await popAndHint(player);
    await useMenu(player);
    expect(host.requests.filter((path) => /\/(pop-star|game\.min)\.js$/.test(path))).toHaveLength(
      1,
    );
  });
}

test("two copies of the script on one page", async ({ embed, player }) => {
  await embed(SCRIPT + scriptAt("/lib/pop-star.js?again") + GAME);
  await popAndHint(player);
});

test("under a strict CSP, with no violation", async ({ embed, player, page }) => {
  await embed(SCRIPT + GAME, policy(ALLOWED));
  await popAndHint(player);
  await useMenu(player);
  expect(page.workers()).toHaveLength(1);
});

for (const [name, directives, complaint] of [
  ["Trusted Types", "require-trusted-types-for 'script'; trusted-types 'none'", /TrustedScriptURL/],
  ["worker-src 'none'", "worker-src 'none'", /worker-src/],
]) {
  test(`with ${name}, the coach works on the page`, async ({ embed, player, page, errors }) => {
    await embed(SCRIPT + GAME, policy(`${ALLOWED}; ${directives}`));
    await popAndHint(player);
    await useMenu(player);
    expect(page.workers()).toEqual([]);

    const framesWhileThinking = await player.element.evaluate(async (game) => {
      game.undo();
      let [frames, isThinking] = [0, true];
      game.hint().then(() => (isThinking = false));
      for (; isThinking; frames++) await new Promise(requestAnimationFrame);
      return frames;
    });
    expect(framesWhileThinking).toBeGreaterThan(1);
    excuse(errors, complaint);
  });
}

test("a CSP without 'wasm-unsafe-eval' is named on screen", async ({ page, host, player }) => {
  await page.goto(host.page(SCRIPT + GAME, policy(STRICT)));
  await expect(player.element.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
  await expect(player.ready()).rejects.toThrow();
});

for (const [name, path] of [
  ["the element", "inner.html"],
  ["the site", "site/?seed=embed"],
]) {
  test(`${name} in a sandboxed frame`, async ({ page, host, errors }) => {
    host.page(`${SCRIPT}<pop-star seed="embed" storage-key="a"></pop-star>`, {
      path: "inner.html",
    });
    const frame = `<iframe sandbox="allow-scripts" src="/${path}" width="450" height="660"></iframe>`;
    await page.goto(host.page(frame));
    const player = new Player(page, page.frameLocator("iframe").locator("pop-star"));
    await expect(player.element).toContainText("will not save your game");
    await player.press("Close");
    await popAndHint(player);
    await useMenu(player);
    expect(errors).toEqual([]);
  });
}

test("with the wrong MIME type for the WASM", async ({ embed, host, player }) => {
  for (const path of [WASM, "/lib/coach_bg.wasm"]) {
    host.replies.set(path, { headers: { "Content-Type": "text/plain" } });
  }
  await embed(SCRIPT + GAME);
  await popAndHint(player);
});

test("with the WASM redirected to another origin", async ({ embed, host, newHost, player }) => {
  const Location = new URL(WASM, (await newHost()).url).href;
  host.replies.set(WASM, { status: 302, body: "", headers: { Location } });
  await embed(SCRIPT + GAME);
  await player.pop();
});

test("hostile page CSS changes nothing inside", async ({ embed, page, player }) => {
  await embed(SCRIPT + GAME);
  const looks = async () => {
    await player.rest();
    return player.element.locator("button:visible, [part]").evaluateAll((parts) =>
      parts.map((part) => {
        const { color, font, letterSpacing, textTransform, textShadow } = getComputedStyle(part);
        const { width, height } = part.getBoundingClientRect();
        return [color, font, letterSpacing, textTransform, textShadow, width, height];
      }),
    );
  };
  const plain = await looks();
  expect(plain.length).toBeGreaterThan(3);
  await page.addStyleTag({
    content: `
      * {
        position: static !important; box-sizing: content-box !important; color: red !important;
        font: italic 40px/4 serif !important; letter-spacing: 1em !important;
        text-transform: uppercase !important; text-indent: 3em !important;
        text-align: right !important; text-shadow: 2px 2px lime !important;
        white-space: pre !important; cursor: wait !important;
      }
      pop-star { direction: rtl; writing-mode: vertical-rl; }
      :root { --sky: red; --text: red; --em: 1px; --columns: 1; --star-1: black; font-size: 3px !important; }
      div, canvas, button, p, span, svg, .board, .root, .app { display: none !important; }`,
  });
  expect(await looks()).toEqual(plain);
  expect(await player.picture()).toEqual((await player.state()).board);
  await popAndHint(player);
});

test("a reset of every property leaves it its size and place", async ({ embed, player }) => {
  const reset =
    "<style>* { all: unset !important } head, script { display: none !important }</style>";
  await embed(`${reset}${SCRIPT}<p>Above</p>${GAME}`);
  const box = await player.element.locator(".root").boundingBox();
  expect(box).toMatchObject({ width: 420, height: 630 });
  expect(box.y).toBeGreaterThan(0);
  await popAndHint(player);
});

for (const [name, reply, cause] of [
  ["a 404", { status: 404 }, /status 404/],
  ["a page", { body: "<!doctype html>", headers: { "Content-Type": "text/html" } }, /not a WebAss/],
]) {
  test(`${name} for the WASM shows a message, and Retry works`, async ({
    page,
    host,
    player,
    errors,
  }) => {
    host.replies.set(WASM, reply);
    await page.goto(host.page(SCRIPT + GAME));
    await expect(player.element.getByRole("alert")).toContainText(
      `${new URL(WASM, host.url)} is missing`,
    );
    await expect(player.ready()).rejects.toThrow(cause);

    host.replies.delete(WASM);
    await player.press("Retry");
    await popAndHint(player);
    excuse(errors, /404/);
  });
}

/** As a host sends it that has lost the rest, and lets the browser keep it. */
function cutShort(path) {
  const bytes = readFileSync(DIST + path);
  return {
    body: bytes.subarray(0, bytes.length / 2),
    headers: { "Cache-Control": "max-age=9999" },
  };
}

test("half of the game's WASM shows a message, and the next visit works", async ({
  page,
  host,
  player,
}) => {
  host.replies.set(WASM, cutShort(WASM));
  await page.goto(host.page(SCRIPT + GAME));
  await expect(player.element.getByRole("alert")).toContainText("could not load");
  await expect(player.ready()).rejects.toThrow("cut short");
  host.replies.delete(WASM);
  await player.reload();
  await player.pop();
});

test("half of the coach's WASM shows a message, and the next hint works", async ({
  embed,
  host,
  player,
}) => {
  host.replies.set("/lib/coach_bg.wasm", cutShort("lib/coach_bg.wasm"));
  await embed(SCRIPT + GAME);
  await player.takeHelp("Hint");
  await expect(player.element.getByRole("alert")).toContainText("the coach could not be loaded");
  host.replies.delete("/lib/coach_bg.wasm");
  await askForHint(player);
});

const askFor = (player, button) =>
  button === "Hint" ? player.takeHelp(button) : player.press(button);

for (const [name, file, use, failure] of [
  ["the menus", /^menus-/, useMenu, ["Menu", "a part of the game could not be loaded"]],
  ["the coach's script", /client/, askForHint, ["Hint", "the coach could not be loaded"]],
  ["the coach's WASM", /coach_bg/, askForHint, ["Hint", "the coach could not be loaded"]],
]) {
  test(`if ${name} cannot load, a later try works`, async ({ embed, host, player, errors }) => {
    const path = `/lib/${readdirSync(`${DIST}lib`).find((name) => file.test(name))}`;
    const [button, message] = failure;
    await embed(SCRIPT + GAME);
    host.replies.set(path, { status: 503 });
    await askFor(player, button);
    await expect(player.element.getByRole("alert")).toContainText(message);
    await player.pop();

    host.replies.delete(path);
    await use(player);
    excuse(errors, /503/);
  });
}

for (const [name, reply] of [
  ["a 404", { status: 404 }],
  ["a page", { body: "<!doctype html>", headers: { "Content-Type": "text/html" } }],
]) {
  test(`${name} for the menus names their file`, async ({ embed, host, player, errors }) => {
    const path = `lib/${readdirSync(`${DIST}lib`).find((name) => name.startsWith("menus-"))}`;
    host.replies.set(`/${path}`, reply);
    await embed(SCRIPT + GAME);
    await player.press("Menu");
    await expect(player.element.getByRole("alert")).toContainText(`${host.url}${path} is missing`);
    excuse(errors, /404|MIME type/);
  });
}

for (const [death, die] of [
  ["throws", () => addEventListener("message", () => reportError(new Error("dying")))],
  ["falls silent", () => close()],
]) {
  test(`a worker that ${death} is replaced`, async ({ embed, page, player, errors }) => {
    await embed(SCRIPT + GAME);
    await popAndHint(player);
    const [first] = page.workers();
    await first.evaluate(die);
    await popAndHint(player);
    await expect.poll(() => page.workers().map((worker) => worker === first)).toEqual([false]);
    excuse(errors, /dying/);
  });
}

for (const [name, file, button, use] of [
  ["the menus", /lib\/menus-/, "Menu", useMenu],
  ["the coach", /coach_bg/, "Hint", askForHint],
]) {
  test(`a request for ${name} that hangs is given up, and a later try works`, async ({
    embed,
    page,
    errors,
    player,
  }) => {
    await page.clock.install();
    await embed(SCRIPT + GAME);
    const hanging = new Promise((resolve) => page.route(file, resolve, { times: 1 }));
    await askFor(player, button);
    const route = await hanging;
    await page.clock.fastForward(60_000);
    await expect(player.element.getByRole("alert")).toContainText("could not be loaded");
    await player.pop();
    // As the browser does in the end.
    await route.abort("timedout");
    await use(player);
    excuse(errors, /TIMED_OUT/);
  });
}

test("another language is never preceded by English, and English stands in if it fails", async ({
  host,
  page,
  player,
  errors,
}) => {
  const route = new Promise((resolve) => page.route(/zh-Hant/, resolve, { times: 1 }));
  const wasm = page.waitForResponse(/popstar_bg/);
  await page.goto(host.page(`${SCRIPT}<pop-star lang="zh-TW"></pop-star>`));
  await (await wasm).finished();
  await painted(page);
  expect(await player.element.locator(".root").innerText()).toBe("");
  await (await route).continue();
  await expect(player.button("選單")).toBeVisible();
  expect(host.requests.filter((path) => /zh-/.test(path))).toHaveLength(1);

  await page.route(/zh-Hant/, (route) => route.fulfill({ status: 503 }));
  await player.reload();
  await expect(player.button("Menu")).toBeVisible();
  await expect(player.element.getByRole("alert")).toContainText("could not be loaded");
  excuse(errors, /503/);
});
