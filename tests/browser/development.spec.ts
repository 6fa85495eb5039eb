import { statSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "vite";
import { root } from "../../scripts/lib/shell.mjs";
import { popAndHint, test, useMenu } from "./hosts.ts";
import { expect } from "./player.ts";

test("the server of npm start plays, gives hints and never reloads the page", async ({
  player,
  page,
}) => {
  const written = () => statSync(join(root, "pkg/coach/coach-worker.js")).mtimeMs;
  const before = written();
  let loads = 0;
  page.on("load", () => loads++);
  const server = await createServer({
    root,
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  try {
    await page.goto((await server.listen()).resolvedUrls.local[0]);
    await player.ready();
    await popAndHint(player);
    await useMenu(player);
    expect(page.workers()).toHaveLength(1);
    expect(loads).toBe(1);
    // The watcher would answer a write with a reload, sooner or later.
    expect(written()).toBe(before);
  } finally {
    await server.close();
  }
});
