// Starts the installed Firefox and WebKitGTK. Playwright drives only its own builds of them.
import { WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { which } from "../../scripts/lib/shell.mjs";

function installed(...names: string[]) {
  const path = which(...names);
  if (!path) throw new Error(`${names[0]} is not installed: see docs/development.md`);
  return path;
}

export const ENGINES = {
  async Firefox() {
    const options = new firefox.Options().addArguments("-headless");
    options.setBinary(installed("firefox-esr", "firefox"));
    const service = new firefox.ServiceBuilder(installed("geckodriver")).build();
    return firefox.Driver.createSession(options, service);
  },
  /** It has no headless mode, and so needs a display, such as that of `xvfb-run`. */
  async WebKit() {
    const port = await findFreePort("127.0.0.1");
    const options = { port, args: [`--port=${port}`], loopback: true };
    const service = new DriverService(installed("WebKitWebDriver"), options);
    const executor = new Executor(new HttpClient(await service.start()));
    return WebDriver.createSession(executor, { browserName: "MiniBrowser" }, () => service.kill());
  },
};
