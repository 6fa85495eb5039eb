// The package, installed in a project outside the checkout.
import { execSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, createServer } from "vite";
import { npmProgram, root } from "../../scripts/lib/shell.mjs";
import { GAME, popAndHint, test, useMenu } from "./hosts.ts";
import { expect } from "./player.ts";

const page = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>${GAME}<output></output>`;
const FILES = {
  "package.json": '{ "private": true, "type": "module" }',
  "plain.html": page("node_modules/popstar/dist/lib/pop-star.js"),
  "index.html": page("/main.ts"),
  "main.ts": `
    import "popstar";
    import { Game, init, type Line, solve } from "popstar/engine";
    const game = document.querySelector("pop-star")!;
    game.addEventListener("pop", async ({ detail }) => {
      await init();
      const line: Line = await solve({ board: "112211", work: 10_000 });
      const level: number | undefined = new Game().state.level;
      document.querySelector("output")!.value = [detail.score, line.score, level].join(" ");
    });
    // @ts-expect-error
    export const misuse = () => game.tap("a1");`,
};

let project: string;

function shell(command: string, cwd = project) {
  // As from a user's terminal: the settings of the npm that runs the tests would name the checkout.
  const own = Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|package|lifecycle)/i.test(name),
  );
  return execSync(command, { cwd, env: Object.fromEntries(own), encoding: "utf8", stdio: "pipe" });
}

function createProject() {
  project = realpathSync(mkdtempSync(join(tmpdir(), "popstar-user-")));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
}

const removeProject = () => rmSync(project, { recursive: true, force: true });

async function playPlain({ newHost, page, player }) {
  await page.goto(`${(await newHost(project)).url}plain.html`);
  await popAndHint(player);
}

async function playBundled(url, player) {
  await player.page.goto(url);
  await popAndHint(player);
  await useMenu(player);
  await expect(player.page.locator("output")).toHaveText(`${(await player.state()).score} 2100 1`);
  expect(player.page.workers()).toHaveLength(1);
}

test.describe("from npm pack", () => {
  test.describe.configure({ mode: "default" });
  test.afterAll(removeProject);
  test.beforeAll(() => {
    createProject();
    const packed = shell(`npm pack --ignore-scripts --pack-destination "${project}"`, root);
    shell(`npm install --offline --no-audit ./${packed.trim().split("\n").at(-1)}`);
  });

  test("it plays from a script tag", playPlain);

  test("it plays in a built Vite project", async ({ newHost, player }) => {
    const warnings = [];
    // That one is about the speed of the machine, and not about the package.
    const onwarn = ({ code, message }) => code === "PLUGIN_TIMINGS" || warnings.push(message);
    await build({
      root: project,
      base: "./",
      logLevel: "silent",
      build: { rolldownOptions: { onwarn } },
    });
    expect(warnings).toEqual([]);
    await playBundled(`${(await newHost(project)).url}dist/`, player);
  });

  test("it plays on Vite's development server", async ({ player }) => {
    const server = await createServer({
      root: project,
      logLevel: "warn",
      server: { host: "127.0.0.1", port: 0 },
    });
    try {
      await playBundled((await server.listen()).resolvedUrls.local[0], player);
    } finally {
      await server.close();
    }
  });

  test("its types check", () => {
    const tsc = npmProgram("typescript", "tsc")
      .map((part) => `"${part}"`)
      .join(" ");
    for (const module of ["nodenext", "preserve"]) {
      expect(shell(`${tsc} --noEmit --strict --target es2022 --module ${module} main.ts`)).toBe("");
    }
  });
});

test.describe("from a git URL", () => {
  test.skip(!process.env.POPSTAR_GIT_INSTALL, "It compiles the crate afresh: npm test -- git");
  test.afterAll(removeProject);
  test.beforeAll(() => {
    test.setTimeout(30 * 60_000);
    createProject();
    shell(`npm install --no-audit "git+${pathToFileURL(root)}"`);
  });

  test("it plays from a script tag", playPlain);
});
