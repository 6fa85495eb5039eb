// The little of W3C WebDriver that the smoke game needs. It drives the browsers that are installed,
// where Playwright drives only its own builds of Firefox and WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { findChromium, findFirefox, findWebKit } from "../../scripts/lib/browsers.mjs";
import { isRoot, isWindows, root } from "../../scripts/lib/shell.mjs";

const CHROME_ARGS = JSON.parse(readFileSync(`${root}/tests/webdriver.json`, "utf8"))[
  "goog:chromeOptions"
].args;

export const ENGINES = {
  Chromium: {
    find: findChromium,
    capabilities: (binary) => ({
      "goog:chromeOptions": {
        binary,
        args: [
          ...CHROME_ARGS,
          "--headless",
          "--disable-dev-shm-usage",
          ...(isRoot ? ["--no-sandbox"] : []),
        ],
      },
    }),
  },
  Firefox: {
    find: findFirefox,
    capabilities: (binary) => ({ "moz:firefoxOptions": { binary, args: ["-headless"] } }),
  },
  WebKit: {
    find: findWebKit,
    capabilities: (binary) => ({ "webkitgtk:browserOptions": { binary, args: ["--automation"] } }),
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function send(method: string, url: string, body?) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Runs `use` with a new browser, and leaves no process behind. */
export async function withBrowser(
  { find, capabilities },
  use: (browser: Browser) => Promise<void>,
) {
  const { binary, driver, xvfbRun } = find();
  const port = await freePort();
  const display = xvfbRun
    ? [xvfbRun, "--auto-servernum", "--server-args=-screen 0 1280x1024x24"]
    : [];
  const [program, ...args] = [...display, driver, `--port=${port}`];
  // In a process group of its own, so that the display and the browser end with it.
  const child = spawn(program, args, { stdio: "ignore", detached: !isWindows });
  const url = `http://127.0.0.1:${port}`;
  try {
    await expect(() => send("GET", `${url}/status`)).toPass({ timeout: 60_000 });
    const alwaysMatch = { ...capabilities(binary), timeouts: { script: 60_000 } };
    const { sessionId } = await send("POST", `${url}/session`, { capabilities: { alwaysMatch } });
    const session = `${url}/session/${sessionId}`;
    await use(new Browser(session)).finally(() => send("DELETE", session));
  } finally {
    process.kill(isWindows ? child.pid : -child.pid);
  }
}

export class Browser {
  readonly #session: string;

  constructor(session: string) {
    this.#session = session;
  }

  goto(url: string) {
    return this.#post("url", { url });
  }

  reload() {
    return this.#post("refresh", {});
  }

  /** Runs a function in the page, on the game once it is ready. */
  onGame(use, ...args) {
    const script = `return customElements.whenDefined("pop-star").then(async () => {
      const game = document.querySelector("pop-star");
      await game.ready;
      return (${use})(game, ...arguments);
    })`;
    return this.#post("execute/sync", { script, args });
  }

  /** A real click, at a place in the viewport. */
  click(x: number, y: number) {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return this.#post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Asks until there is one: a WebKit that has only just started may answer with an error. */
  async screenshot() {
    let png = "";
    await expect(async () => {
      png = await send("GET", `${this.#session}/screenshot`);
    }).toPass({ timeout: 60_000 });
    return Buffer.from(png, "base64");
  }

  #post(command: string, body) {
    return send("POST", `${this.#session}/${command}`, body);
  }
}
