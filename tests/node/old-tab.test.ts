// A tab of the first release that is still open beside this one. It cannot be patched.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changeSettings, readSettings } from "../../www/storage/settings.ts";
import { Store } from "../../www/storage/store.ts";

test("a setting that the old tab changes leaves those that it does not know", () => {
  const store = new Store(null);
  const changeInOldTab = (changes: object): void =>
    store.storage.set("settings", JSON.stringify({ version: 1, language: "auto", ...changes }));
  changeSettings(store, { language: "de", seeAhead: "on", themePicked: "yes" });
  const before = readSettings(store);
  changeInOldTab({ sound: "off" });
  assert.deepEqual(readSettings(store), { ...before, language: "de", sound: "off" });
  changeInOldTab({ language: "zh-Hant" });
  assert.deepEqual(readSettings(store), { ...before, language: "zh-Hant", seeAhead: "on" });
});
