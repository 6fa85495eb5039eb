// The service worker: play without a network, and a new release under an open game.
import { readdirSync, readFileSync } from "node:fs";
import { askForHint, DIST, excuse, popAndHint, test, useMenu } from "./hosts.ts";
import { STRINGS } from "./languages.ts";
import { expect, Player } from "./player.ts";

test.use({ serviceWorkers: "allow" });

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const releaseOf = (page) =>
  page.locator("script[type=module]").evaluate(({ src }) => (src.includes("/v2-") ? 2 : 1));
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

/** Replaces the site by a release in which every hashed file has a new name. */
function deployV2({ replies }) {
  const assets = readdirSync(`${DIST}site/assets`);
  const renamed = (path) =>
    assets.reduce(
      (text, name) => text.replaceAll(name, `v2-${name}`),
      readFileSync(DIST + path, "utf8"),
    );
  for (const name of assets) {
    const path = `/site/assets/${name}`;
    const body = name.endsWith(".js") ? renamed(path) : readFileSync(DIST + path);
    replies.set(`/site/assets/v2-${name}`, { body });
    replies.set(path, { status: 404 });
  }
  replies.set("/site/index.html", { body: renamed("site/index.html") });
  const body = renamed("site/service-worker.js").replace(
    /[0-9a-f]{32}/g,
    (revision) => `2${revision}`,
  );
  replies.set("/site/service-worker.js", { body });
}

/** Looks for a release, and waits until the browser has kept or dropped it. */
function checkForRelease(page) {
  return page.evaluate(async () => {
    const { installing: worker } = await (await navigator.serviceWorker.ready).update();
    if (worker.state === "installing") await new Promise((done) => (worker.onstatechange = done));
    return worker.state;
  });
}

test("after one visit everything works offline", async ({ host, page, player }) => {
  await page.goto(`${host.url}site/`);
  await player.ready();
  const state = await player.pop();
  await isControlled(page);
  await expect(player.button("Update")).toBeHidden();
  await host.close();

  await page.goto(`${host.url}site/index.html?utm_source=home`);
  await player.ready();
  expect(await player.state()).toEqual(state);
  await popAndHint(player);
  await useMenu(player);
  expect(page.workers()).toHaveLength(1);
  await player.call("newGame", { level: 11 });
  await expect(player.element.locator(".chip").first()).toContainText("Break the stones");
  expect(await player.call("hint")).toMatchObject({ meetsGoal: true });
});

test("a release is offered, never forced or mixed, and keeps the save", async ({
  host,
  page,
  player,
}) => {
  await page.goto(`${host.url}site/`);
  await player.ready();
  await player.pop();
  await isControlled(page);
  deployV2(host);
  // What coming back to the tab does.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(player.button("Update")).toBeVisible();
  await popAndHint(player);
  expect(await releaseOf(page)).toBe(1);

  const state = await player.state();
  const other = new Player(await page.context().newPage());
  await other.page.goto(page.url());
  await other.ready();
  expect(await releaseOf(other.page)).toBe(1);
  await Promise.all([other.page.waitForEvent("load"), other.press("Update")]);
  await other.ready();
  expect([await releaseOf(other.page), await other.state()]).toEqual([2, state]);

  // The tab that did not accept has yet to load its menus, which the host no longer has.
  await host.close();
  await page.bringToFront();
  await player.press("Close");
  await useMenu(player);
  expect([await releaseOf(page), await cacheCount(page)]).toEqual([1, 2]);

  await other.page.close();
  await player.reload();
  expect([await releaseOf(page), await player.state()]).toEqual([2, state]);
  await popAndHint(player);
  await expect.poll(() => cacheCount(page)).toBe(1);
});

test("only the language in use is cached, after a switch and after a release", async ({
  host,
  page,
  player,
}) => {
  const cachedChinese = () =>
    page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys()).at(-1))).keys();
      return requests.flatMap(({ url }) => /assets\/.*(zh-Han.)/.exec(url)?.[1] ?? []).sort();
    });
  await page.goto(`${host.url}site/?lang=zh-CN`);
  await player.ready();
  await player.pop();
  await isControlled(page);
  await expect.poll(cachedChinese).toEqual(["zh-Hans"]);
  expect(host.requests.filter((path) => /zh-Hant|pictures/.test(path))).toEqual([]);

  const text = STRINGS["zh-Hans"];
  await player.press(text.menu, text.settings);
  await page.getByLabel(text.language).selectOption("zh-Hant");
  await expect.poll(cachedChinese).toEqual(["zh-Hans", "zh-Hant"]);
  const lastLanguage = () =>
    page.evaluate(async () => (await caches.match("last-language")).json());
  await expect.poll(lastLanguage).toEqual(["zh-Hant"]);

  // From a page that names no language, as when the browser fetches a release by itself.
  await page.goto(host.page("", { path: "site/other.html" }));
  deployV2(host);
  expect(await checkForRelease(page)).toBe("installed");
  expect(await cachedChinese()).toEqual(["zh-Hant"]);
  await page.evaluate(async () => {
    (await navigator.serviceWorker.ready).waiting.postMessage({ type: "activate" });
    await new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
  });
  await host.close();
  await page.goto(`${host.url}site/`);
  await player.press(STRINGS["zh-Hant"].menu, STRINGS["zh-Hant"].settings);
  expect(await releaseOf(page)).toBe(2);
});

test("a host's front page in place of a missing file is not cached, and a later try works", async ({
  host,
  page,
  player,
}) => {
  const solver = `/site/assets/${readdirSync(`${DIST}site/assets`).find((name) => /^coach_bg/.test(name))}`;
  const body = readFileSync(`${DIST}site/index.html`);
  host.replies.set(solver, { body, headers: { "Content-Type": "text/html" } });
  await page.goto(`${host.url}site/`);
  await player.ready();
  await player.pop();
  await expect.poll(() => host.requests).toContain(solver);
  const hasWorker = () =>
    page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()));
  await expect.poll(hasWorker).toBe(false);

  host.replies.delete(solver);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await isControlled(page);
  await host.close();
  await askForHint(player);
});

test("a release that lands before anything is cached brings the advice to reload", async ({
  host,
  page,
  player,
  errors,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto(`${host.url}site/`);
  await player.ready();
  const state = await player.pop();
  deployV2(host);
  await player.press("Menu");
  await expect(player.element.getByRole("alert")).toContainText("reload the page");
  await Promise.all([page.waitForEvent("load"), player.press("Reload")]);
  await player.ready();
  expect([await releaseOf(page), await player.state()]).toEqual([2, state]);
  await useMenu(player);
  excuse(errors, /404/);
});

test("a release that is only half there is not taken", async ({ host, page, player }) => {
  await page.goto(`${host.url}site/`);
  await player.ready();
  await player.pop();
  await isControlled(page);
  for (const late of [/index\.html/, /v2-coach_bg/]) {
    deployV2(host);
    host.replies.delete([...host.replies.keys()].find((path) => late.test(path)));
    expect(await checkForRelease(page)).toBe("redundant");
  }
  await player.reload();
  await askForHint(player);
  expect(await releaseOf(page)).toBe(1);

  deployV2(host);
  expect(await checkForRelease(page)).toBe("installed");
  await expect(player.button("Update")).toBeVisible();
});
