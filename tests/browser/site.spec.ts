// The site: its URL, its first load, its manifest, its examples and its single-file form.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { DIST, excuse, popAndHint, test, useMenu } from "./hosts.ts";
import { OWNERS } from "./owners.ts";
import { engine, expect, Player } from "./player.ts";

const asset = (pattern) =>
  `/site/assets/${readdirSync(`${DIST}site/assets`).find((name) => pattern.test(name))}`;

test("in a frame it follows its URL, and leaves the focus", async ({ host, newHost, page }) => {
  const site = `${(await newHost()).url}site/`;
  const player = new Player(page, page.frameLocator("iframe").locator("pop-star"));
  for (const [options, more, mute, isMuted] of [
    [{ mode: "free", seed: "a & 星" }, "lang=zh-Hans&muted", "静音", "true"],
    [{ mode: "daily" }, "lang=zh-TW&muted=1", "靜音", "true"],
    [{ board: "1112/2212", rules: "samegame" }, "muted=0", "Mute", "false"],
  ]) {
    const url = `${site}?${new URLSearchParams(options)}&${more}`;
    await page.goto(host.page(`<input autofocus><iframe src="${url}" height="500"></iframe>`));
    await player.ready();
    expect(await player.state()).toEqual(new engine.Game(options).state);
    await expect(player.button(mute)).toHaveAttribute("aria-pressed", isMuted);
    await expect(page.locator("input")).toBeFocused();
  }
  await player.pop();
});

test("the first pop needs one round of requests", async ({ host, page, player }) => {
  const [script, wasm] = [asset(/^index/), asset(/^popstar_bg/)];
  // With the script held back, only the page itself can ask for the WASM.
  const wasmAsked = page.waitForRequest(`**${wasm}`);
  await page.route(`**${script}`, (route) => wasmAsked.then(() => route.continue()));
  // What is fetched ahead of its use is held back, which shows that a pop does without it.
  await page.route(/\/(show|band|as-app)-/, () => {});
  await page.goto(`${host.url}site/`);
  await player.ready();
  await player.pop();

  const fetched = host.requests.filter((path) => !/icon|manifest/.test(path));
  expect(fetched.sort()).toEqual([script, wasm, "/site/index.html"]);
});

test("the sky and the logo are there before the script, and nothing shifts", async ({
  page,
  player,
}) => {
  const held = {};
  const paint = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  await page.setViewportSize({ width: 390, height: 700 });
  await page.route(/\.(js|wasm)$/, (route) => {
    held[route.request().url().split(".").at(-1)] = route;
  });
  await page.goto("site/", { waitUntil: "commit" });
  await expect.poll(() => Object.keys(held).sort()).toEqual(["js", "wasm"]);
  await player.element.waitFor();
  await expect(page.locator("html")).toHaveCSS("background-image", /rgb\(11, 16, 53\)/);
  await expect(page.locator("#splash svg")).toBeVisible();

  await held.js.continue();
  await player.element.locator(".root").waitFor();
  await paint();
  await held.wasm.continue();
  await player.ready();
  await expect(page.locator("#splash")).toBeHidden();
  await player.rest();
  await paint();
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().map(({ value }) => value);
  });
  expect(shifts).toEqual([]);
});

test("after failed loads, Retry still opens the challenge", async ({
  host,
  page,
  player,
  errors,
}) => {
  const [script, wasm] = [asset(/^index/), asset(/^popstar_bg/)];
  const game = new engine.Game({ seed: "challenge" });
  for (const path of [script, wasm]) host.replies.set(path, { status: 404 });
  await page.goto(`${host.url}site/#${game.link()}`);
  host.replies.delete(script);
  await page.getByRole("button", { name: "Retry" }).click();
  await expect(player.element.getByRole("alert")).toContainText("could not load");
  host.replies.delete(wasm);
  await player.press("Retry");
  await expect
    .poll(() => player.state())
    .toMatchObject({ mode: "challenge", board: game.state.board });
  await expect(player.element.getByRole("grid")).toBeFocused();
  excuse(errors, /404/);
});

test("a strict CSP needs only the page's two hashes", async ({ host, page, player }) => {
  const html = readFileSync(`${DIST}site/index.html`, "utf8");
  const [style, script] = [/<style>(.*?)<\/style>/s, /<script>(.*?)<\/script>/s].map(
    (inline) => `'sha256-${createHash("sha256").update(html.match(inline)[1]).digest("base64")}'`,
  );
  const policy = `default-src 'self'; style-src ${style}; script-src 'self' 'wasm-unsafe-eval' ${script}`;
  host.replies.set("/site/index.html", { headers: { "Content-Security-Policy": policy } });
  await page.goto(`${host.url}site/`);
  await popAndHint(player);
  expect(await player.element.boundingBox()).toMatchObject(page.viewportSize());
});

test("the manifest is valid, and each icon is what it claims", async ({ page, player }) => {
  await player.open();
  const devtools = await page.context().newCDPSession(page);
  const { url, data, errors } = await devtools.send("Page.getAppManifest");
  const { icons, display, start_url } = JSON.parse(data);
  expect(errors).toEqual([]);
  expect([display, new URL(start_url, url).pathname]).toEqual(["standalone", "/site/"]);

  const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  const found = [];
  for (const { src, sizes, purpose = "any" } of [
    ...icons,
    { src: apple, sizes: "180x180", purpose: "iOS" },
  ]) {
    const { width, height, data } = PNG.sync.read(
      await (await page.request.get(new URL(src, url).href)).body(),
    );
    expect(`${width}x${height}`).toBe(sizes);
    // The system cuts these to its own shape, and would show a hole as black.
    if (purpose !== "any")
      expect(data.every((value, index) => index % 4 < 3 || value === 255)).toBe(true);
    found.push(`${purpose} ${width}`);
  }
  expect(found).toEqual(["any 192", "any 512", "maskable 512", "iOS 180"]);
});

test("the installed app has the player's name for it, a shortcut and screenshots", async ({
  page,
  player,
}) => {
  await player.open({ lang: "zh-TW" });
  const devtools = await page.context().newCDPSession(page);
  const { url, data, errors } = await devtools.send("Page.getAppManifest");
  const { name, shortcuts, screenshots } = JSON.parse(data);
  expect([errors, name, shortcuts[0].name]).toEqual([[], "消滅星星", "每日一局"]);

  const preview = await page.locator('meta[property="og:image"]').getAttribute("content");
  for (const { src, sizes } of [...screenshots, { src: preview, sizes: "1200x630" }]) {
    const size = await page.evaluate(
      async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
      },
      src.replace(/.*pictures/, "pictures"),
    );
    expect(size).toBe(sizes);
  }
  await page.goto(new URL(shortcuts[0].url, url).href);
  await player.ready();
  expect((await player.state()).mode).toBe("daily");
});

test("popstar.html plays from a file, and fetches nothing", async ({ page, player }) => {
  const url = pathToFileURL(`${DIST}popstar.html`).href;
  const fetched = [];
  page.on(
    "request",
    (request) => /^(data|blob):/.test(request.url()) || fetched.push(request.url()),
  );
  await page.goto(url);
  await popAndHint(player);
  await useMenu(player);
  expect(fetched).toEqual([url]);
  const state = await player.state();
  await player.reload();
  expect(await player.state()).toEqual(state);
});

/** What each snippet of the example page must do, when it is pasted into an empty page. */
const EXAMPLES = {
  "two-lines": (_page, player) => popAndHint(player),
  async puzzle(page, player) {
    await player.pop();
    await expect(page.locator("output")).toHaveText(`Score: ${(await player.state()).score}`);
    await page.getByRole("button", { name: "Start again" }).click();
    expect((await player.state()).moves).toBe(0);
  },
  async colours(_page, player) {
    await player.ready();
    await expect(player.button("選單")).toBeVisible();
    await expect(player.element.locator(".root")).toHaveCSS("background-image", /rgb\(4, 47, 46\)/);
  },
  ...OWNERS,
  async frame(page) {
    const player = new Player(page, page.frameLocator("iframe").locator("pop-star"));
    await player.ready();
    expect((await player.pop()).mode).toBe("daily");
  },
  engine: (page) => expect(page.locator("output")).toHaveText("2100 points in 2 moves"),
};

test("each snippet on the example page runs by itself", async ({ host, page, player }) => {
  await page.goto(`${host.url}site/examples.html`);
  await expect(page.locator("#engine output")).toHaveText(/points/);
  const snippets = await page
    .locator("section")
    .evaluateAll((all) =>
      all.map((section) => [section.id, section.querySelector("pre").textContent]),
    );
  expect(snippets.map(([name]) => name)).toEqual(Object.keys(EXAMPLES));
  for (const [name, snippet] of snippets) {
    await page.goto(host.page(snippet, { path: "site/pasted.html" }));
    await test.step(name, () => EXAMPLES[name](page, player));
  }
});
