import { build } from "vite";

/**
 * Bundles a module to the text of one classic script.
 * @param {string} input
 * @param {Record<string, unknown>} [constants] the values of the globals that it declares
 * @param {string} [target]
 */
export async function classicScript(input, constants = {}, target = "es2022") {
  const values = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const result = await build({
    configFile: false,
    logLevel: "warn",
    define: Object.fromEntries(values),
    build: {
      write: false,
      target,
      rolldownOptions: { input, checks: { pluginTimings: false }, output: { format: "iife" } },
    },
  });
  return /** @type {import("vite").Rolldown.RolldownOutput} */ (result).output[0].code.trim();
}
