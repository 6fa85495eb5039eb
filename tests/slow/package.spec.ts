// The package, installed in a project outside the checkout: tests/fixtures/project/.
import { execSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { createServer } from "vite";
import { root } from "../../scripts/lib/shell.mjs";
import { excuse, GAME, popAndHint, test, useMenu } from "../browser/hosts.ts";
import { expect, Player } from "../browser/player.ts";
import { BUNDLERS, withEsbuild } from "./bundlers.ts";

const FRAMEWORKS = ["react", "react-dom", "@types/react", "@types/react-dom", "vue"];

let project: string;

function pageWith(script: string, body = `${GAME}<output></output>`) {
  const head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
  return `${head}<script type="module" src="${script}"></script>${body}`;
}

function shell(command: string, cwd = project) {
  // As from a user's terminal: the settings of the npm that runs the tests would name the checkout.
  const own = Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|package|lifecycle)/i.test(name),
  );
  return execSync(command, { cwd, env: Object.fromEntries(own), encoding: "utf8", stdio: "pipe" });
}

function createProject() {
  project = realpathSync(mkdtempSync(join(tmpdir(), "popstar-user-")));
  cpSync(join(root, "tests/fixtures/project"), project, { recursive: true });
}

const removeProject = () => rmSync(project, { recursive: true, force: true });

function checkTypes(options: string) {
  const tsc = `"${process.execPath}" "${join(root, "node_modules/typescript/bin/tsc")}"`;
  expect(shell(`${tsc} --noEmit --strict --target es2022 ${options} || echo failed`)).toBe("");
}

/** Bundles a file of the project, without a warning, into a new folder that also has a page. */
async function bundled(bundler, entry: string, body?: string) {
  const out = mkdtempSync(join(project, "out-"));
  expect(await bundler(join(project, entry), out)).toEqual([]);
  writeFileSync(join(out, "index.html"), pageWith("main.js", body));
  return out;
}

/** Copies the WASM files under names of the site's own, as the package's exports find them. */
function copyWasm(out: string) {
  const { resolve } = createRequire(join(project, "package.json"));
  cpSync(resolve("popstar/popstar_bg.wasm"), join(out, "static/game.wasm"));
  cpSync(resolve("popstar/coach_bg.wasm"), join(out, "static/coach.wasm"));
}

function unzipped(ending: string) {
  const folder = mkdtempSync(join(project, "zip-"));
  const zip = readdirSync(project).find((name) => name.endsWith(ending));
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(project, zip))))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

async function playPlain({ newHost, page, player }) {
  const host = await newHost(project);
  await page.goto(host.page(pageWith("node_modules/popstar/dist/lib/pop-star.js")));
  await popAndHint(player);
}

async function playBundled(url, player) {
  await player.page.goto(url);
  await popAndHint(player);
  await useMenu(player);
  await expect(player.page.locator("output")).toHaveText(`${(await player.state()).score} 2100 1`);
  expect(player.page.workers()).toHaveLength(1);
}

const esbuildModule = (entry, out) => withEsbuild(entry, out, { format: "esm" });

test.describe("from a release", () => {
  test.describe.configure({ mode: "default" });
  test.afterAll(removeProject);
  test.beforeAll(() => {
    createProject();
    shell(`"${process.execPath}" scripts/release.mjs`, root);
    cpSync(join(root, "dist/release"), project, { recursive: true });
    const tarball = readdirSync(project).find((name) => name.endsWith(".tgz"));
    shell(`npm install --offline --no-audit ./${tarball}`);
  });

  test("it plays from a script tag", playPlain);

  test("the zips play, the site's in a portal's frame", async ({ newHost, host, page }) => {
    const [site, lib] = [await newHost(unzipped("-site.zip")), await newHost(unzipped("-lib.zip"))];
    const frame = `<iframe src="${site.url}index.html" width="420" height="660"></iframe>`;
    await page.goto(
      host.page(
        `<script type="module" src="${lib.url}pop-star.js"></script><div style="display: flex">${GAME}${frame}</div>`,
      ),
    );
    for (const player of [
      new Player(page),
      new Player(page, page.frameLocator("iframe").locator("pop-star")),
    ]) {
      await player.ready();
      expect((await player.pop()).score).toBeGreaterThan(0);
    }
  });

  for (const [name, bundler] of Object.entries(BUNDLERS)) {
    test(`popstar/inline fetches nothing under ${name}`, async ({ newHost, player }) => {
      const policy =
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; img-src data:";
      const headers = () => ({ "Content-Security-Policy": policy });
      const host = await newHost(await bundled(bundler, "inline.js"), { headers });
      await playBundled(host.url, player);
      expect(host.requests).toEqual(["/index.html", "/main.js"]);
    });
  }

  test("popstar/inline can be bundled for Node", async () => {
    const out = mkdtempSync(join(tmpdir(), "popstar-server-"));
    try {
      expect(await withEsbuild(join(project, "server.js"), out, { platform: "node" })).toEqual([]);
      expect(shell(`"${process.execPath}" main.js`, out).trim()).toBe("true level-passed");
    } finally {
      rmSync(out, { recursive: true });
    }
  });

  for (const name of ["webpack", "Vite"]) {
    test(`${name} brings the package's files along`, async ({ newHost, player }) => {
      await playBundled((await newHost(await bundled(BUNDLERS[name], "separate.js"))).url, player);
    });
  }

  test("so does Vite's development server", async ({ player }) => {
    writeFileSync(join(project, "index.html"), pageWith("/separate.js"));
    const server = await createServer({
      root: project,
      logLevel: "warn",
      optimizeDeps: { entries: "index.html" },
      server: { host: "127.0.0.1", port: 0 },
    });
    try {
      await playBundled((await server.listen()).resolvedUrls.local[0], player);
    } finally {
      await server.close();
    }
  });

  for (const [name, bundler] of Object.entries({
    esbuild: esbuildModule,
    Rollup: BUNDLERS.Rollup,
  })) {
    test(`under ${name}, one init gives the files to the engine and the element`, async ({
      newHost,
      player,
    }) => {
      const out = await bundled(bundler, "given.js");
      copyWasm(out);
      const host = await newHost(out);
      await playBundled(host.url, player);
      expect(host.requests.filter((path) => /_bg|worker/.test(path))).toEqual([]);
    });
  }

  test("a file left behind is named, and a late init starts the game", async ({
    newHost,
    page,
    player,
    errors,
  }) => {
    const out = await bundled(esbuildModule, "late.js");
    copyWasm(out);
    const { url } = await newHost(out);
    await page.goto(url);
    await expect(player.element.getByRole("alert")).toContainText(
      `${url}popstar_bg.wasm is missing`,
    );
    await page.locator("output").dispatchEvent("give");
    await expect(player.board).toBeVisible();
    await player.pop();
    await player.takeHelp("Hint");
    await expect(player.element.getByRole("alert")).toContainText(`${url}coach_bg.wasm is missing`);
    excuse(errors, /404/);
  });

  test("its types check in a project without a framework", () => {
    for (const module of ["nodenext", "preserve"]) checkTypes(`--module ${module} types.ts`);
  });

  test.describe("with React and Vue", () => {
    const linkOf = (name: string) => join(project, "node_modules", name);
    test.beforeAll(() => {
      mkdirSync(linkOf("@types"), { recursive: true });
      for (const name of FRAMEWORKS)
        symlinkSync(join(root, "node_modules", name), linkOf(name), "junction");
    });
    test.afterAll(() => {
      for (const name of FRAMEWORKS) rmSync(linkOf(name));
    });

    test("the tag and its events have types", () => {
      checkTypes("--module preserve --jsx react-jsx --skipLibCheck react.tsx vue.ts");
    });

    for (const entry of ["react.tsx", "vue.ts"]) {
      test(`${entry} sets properties and hears events`, async ({ newHost, page, player }) => {
        const options = { jsx: "automatic", alias: { vue: "vue/dist/vue.esm-browser.prod.js" } };
        const bundler = (file, out) => withEsbuild(file, out, options);
        await page.goto((await newHost(await bundled(bundler, entry, "<main></main>"))).url);
        await player.ready();
        expect((await player.state()).seed).toBe("first");
        await expect(player.element).not.toHaveAttribute("muted");
        // Nothing has called the engine's `init` here, and the element must not need that.
        await popAndHint(player);
        const { score } = await player.state();
        await expect(page.locator("output")).toHaveText(String(score));
        await page.getByRole("button", { name: "Another" }).click();
        await expect(page.locator("output")).toHaveText("0");
        expect((await player.state()).seed).toBe("second");
      });
    }
  });
});

test.describe("from a git URL", () => {
  test.afterAll(removeProject);
  test.beforeAll(() => {
    test.setTimeout(30 * 60_000);
    createProject();
    shell(`npm install --no-audit "git+${pathToFileURL(root)}"`);
  });

  test("it plays from a script tag", playPlain);
});
