// A browser that is killed, with no chance to put its storage on disk.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../../scripts/lib/browsers.mjs";
import { isRoot, isWindows } from "../../scripts/lib/shell.mjs";
import { everythingStored } from "./keeping.ts";
import { expect, Player, test } from "./player.ts";

/** Runs `use` in a browser with this profile, and then kills all of its processes at once. */
async function untilKilled(profile: string, url: string, use) {
  const flags = ["--headless", "--remote-debugging-port=0", "--disable-background-networking"];
  const child = spawn(
    chromiumLaunchOptions().executablePath,
    [...flags, `--user-data-dir=${profile}`, ...(isRoot ? ["--no-sandbox"] : []), "about:blank"],
    { detached: true, stdio: ["ignore", "ignore", "pipe"] },
  );
  try {
    let printed = "";
    child.stderr.on("data", (text) => (printed += text));
    await expect.poll(() => printed, { timeout: 60_000 }).toMatch(/ws:\S+\n/);
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(printed)[0]);
    const player = new Player(await browser.contexts()[0].newPage());
    await player.page.goto(url);
    await player.ready();
    return await use(player);
  } finally {
    process.kill(-child.pid, "SIGKILL");
    await once(child, "exit");
  }
}

test("a killed browser keeps every move, and the records", async ({ baseURL }) => {
  test.skip(isWindows, "It kills a process group.");
  const profile = mkdtempSync(join(tmpdir(), "popstar-profile-"));
  const url = `${baseURL}site/?seed=night`;
  const look = (player) => player.element.evaluate(({ state, records }) => ({ state, records }));
  try {
    const before = await untilKilled(profile, url, async (player) => {
      await player.rush();
      await expect.poll(async () => (await player.state()).level).toBe(2);
      await player.rush(5);
      await everythingStored(player);
      return look(player);
    });
    expect(before.records.boardsPlayed).toBe(1);
    expect(await untilKilled(profile, url, look)).toEqual(before);
  } finally {
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
});
