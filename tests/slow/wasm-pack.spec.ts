import { join } from "node:path";
import { root } from "../../scripts/lib/shell.mjs";
import { test } from "../browser/hosts.ts";
import { expect } from "../browser/player.ts";

test("a plain `wasm-pack build --target web` gives a module that plays", async ({
  newHost,
  page,
}) => {
  await page.goto((await newHost(join(root, "pkg"))).page(""));
  const result = await page.evaluate(async () => {
    const { default: init, Game } = await import("/popstar.js");
    await init();
    return new Game({ board: "11" }).tap(0, 0);
  });
  expect(result).toBe("selected");
});
