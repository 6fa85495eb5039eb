// The service worker: play without a network, and a new release under an open game.
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { filesIn } from "../../scripts/lib/shell.mjs";
import { writeServiceWorker } from "../../scripts/vite/offline.mjs";
import { askForHint, DIST, excuse, popAndHint, test, useMenu } from "./hosts.ts";
import { STRINGS } from "./languages.ts";
import { expect, Player } from "./player.ts";

test.use({ serviceWorkers: "allow" });

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const releaseOf = (page) =>
  page.locator("script[type=module]").evaluate(({ src }) => (src.includes("/v2-") ? 2 : 1));
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

const cachedCount = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
  });
const ASSETS = readdirSync(`${DIST}site/assets`);
const SOLVER = `/site/assets/${ASSETS.find((name) => name.startsWith("coach_bg"))}`;

/** The files of a release in which every hashed file has a new name. */
async function makeV2() {
  const folder = mkdtempSync(join(tmpdir(), "popstar-v2-"));
  cpSync(`${DIST}site`, folder, { recursive: true, filter: (path) => !/site.lib$/.test(path) });
  for (const name of ASSETS) renameSync(`${folder}/assets/${name}`, `${folder}/assets/v2-${name}`);
  for (const path of filesIn(folder).filter((path) => /^index\.html$|^assets.*\.js$/.test(path))) {
    const text = readFileSync(join(folder, path), "utf8");
    writeFileSync(
      join(folder, path),
      ASSETS.reduce((text, name) => text.replaceAll(name, `v2-${name}`), text),
    );
  }
  await writeServiceWorker(folder);
  const files = filesIn(folder).map((path) => [`/site/${path}`, readFileSync(join(folder, path))]);
  rmSync(folder, { recursive: true });
  return files;
}

async function deployV2({ replies }) {
  for (const name of ASSETS) replies.set(`/site/assets/${name}`, { status: 404 });
  for (const [path, body] of await makeV2()) replies.set(path, { body });
}

/** A first visit, up to the pop after which the site is cached. */
async function visit({ host, page, player }) {
  await page.goto(`${host.url}site/`);
  await player.ready();
  await player.pop();
  await isControlled(page);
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
  await visit({ host, page, player });
  await deployV2(host);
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

  expect(await cacheCount(page)).toBe(1);

  await host.close();
  await other.page.close();
  await Promise.all([page.waitForEvent("load"), player.press("Update")]);
  await player.ready();
  expect([await releaseOf(page), await player.state()]).toEqual([2, state]);
  await popAndHint(player);
});

for (const [when, prepare] of Object.entries({
  offline: ({ host }) => host.close(),
  "while a release waits": async ({ host, page, player }) => {
    await deployV2(host);
    expect(await checkForRelease(page)).toBe("installed");
    await player.press("Close");
  },
})) {
  test(`a language that was never used loads ${when}`, async ({ host, page, player }) => {
    await visit({ host, page, player });
    expect(host.requests.filter((path) => /pictures|\/lib\//.test(path))).toEqual([]);
    await prepare({ host, page, player });
    await player.press("Menu", "Settings");
    await page.getByLabel("Language").selectOption("ja");
    await expect(page.getByLabel(STRINGS.ja.language)).toHaveValue("ja");
  });
}

const half = (bytes) => bytes.subarray(0, bytes.length / 2);
for (const [fault, path, reply] of [
  ["half of a WASM file", SOLVER, { body: half(readFileSync(DIST + SOLVER)) }],
  ["half of the page", "/site/index.html", { body: half(readFileSync(`${DIST}site/index.html`)) }],
  [
    "a front page for a file",
    SOLVER,
    { body: "<!doctype html>", headers: { "Content-Type": "text/html" } },
  ],
]) {
  test(`${fault} is not cached, and a later try works`, async ({ host, page, player }) => {
    await page.goto(`${host.url}site/`, { waitUntil: "commit" });
    // The browser may keep the bad answer too.
    host.replies.set(path, {
      ...reply,
      headers: { ...reply.headers, "Cache-Control": "max-age=9999" },
    });
    await player.board.waitFor();
    await player.pop();
    await expect.poll(() => host.requests).toContain(SOLVER);
    const hasWorker = () =>
      page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()));
    await expect.poll(hasWorker).toBe(false);

    host.replies.delete(path);
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await isControlled(page);
    await host.close();
    await player.reload();
    await askForHint(player);
  });
}

test("a cache that another app has emptied refills on the next visit", async ({
  host,
  page,
  player,
}) => {
  await visit({ host, page, player });
  const count = await cachedCount(page);
  await page.goto(host.page(""));
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await page.goto(`${host.url}site/`);
  await expect.poll(() => cachedCount(page)).toBe(count);
  await host.close();
  await player.reload();
  await popAndHint(player);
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
  await deployV2(host);
  await player.press("Menu");
  await expect(player.element.getByRole("alert")).toContainText("reload the page");
  await Promise.all([page.waitForEvent("load"), player.press("Reload")]);
  await player.ready();
  expect([await releaseOf(page), await player.state()]).toEqual([2, state]);
  await useMenu(player);
  excuse(errors, /404/);
});

test("a release that is only half there is not taken", async ({ host, page, player }) => {
  await visit({ host, page, player });
  for (const late of [/v2-coach_bg/, /index\.html/]) {
    await deployV2(host);
    host.replies.delete([...host.replies.keys()].find((path) => late.test(path)));
    expect(await checkForRelease(page)).toBe("redundant");
  }
  await player.reload();
  await askForHint(player);
  expect(await releaseOf(page)).toBe(1);

  await deployV2(host);
  expect(await checkForRelease(page)).toBe("installed");
  await expect(player.button("Update")).toBeVisible();
});
