// A tab of the first release that is still open beside this one. It cannot be patched.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Coach } from "../../www/coach/coach.ts";
import { Core } from "../../www/game/core.ts";
import { exportStore, importStore } from "../../www/storage/backup.ts";
import { Saves } from "../../www/storage/saves.ts";
import { changeSettings, readSettings } from "../../www/storage/settings.ts";
import { Store } from "../../www/storage/store.ts";
import { Game, init } from "../../www/wasm/index.ts";

await init();

/** Popping the largest groups loses its second level with a hammer in hand. */
const SEED = "rescue 158";

function open(store = new Store(null)) {
  const coach = { ask: async () => undefined } as Pick<Coach, "ask">;
  const core = new Core({ store, coach, onError: assert.ifError });
  core.subscribe(() => {});
  core.send({ type: "arrive", options: { seed: SEED } });
  const pop = (): void => {
    const [[cell]] = core.scene.groups.toSorted((a, b) => b.length - a.length);
    for (const _ of [1, 2]) core.send({ type: "tap", cell });
    core.send({ type: "animationEnded" });
  };
  return { core, store, pop };
}

function storedSaves(store: Store): (string | undefined)[] {
  const saves = new Saves(store);
  return saves.ids().map((id) => saves.get(id)?.text);
}

/** A run that both tabs had open as it was lost, and that this one has rescued. */
function rescuedBesideOldTab() {
  const tab = open();
  const { core, store } = tab;
  while (!core.scene.ending) tab.pop();
  const [name, lost] = [`game:${new Saves(store).ids()[0]}`, core.archive.save];
  core.send({ type: "rescue" });
  core.send({ type: "hammer", cell: [0, 0] });
  // The old tab finds its game gone, and stores it again.
  store.storage.set(name, lost);
  core.send({ type: "externalWrite", name });
  const retried = Game.restore(lost);
  retried.retry();
  return { ...tab, name, rescued: core.archive.save, retried: retried.save() };
}

test("the lost run that the old tab stores again is no second game", () => {
  const { core, store, rescued } = rescuedBesideOldTab();
  assert.deepEqual([core.archive.save, storedSaves(store)], [rescued, [rescued]]);
});

test("if the old tab retries that run, each goes on with its own", () => {
  const { core, store, pop, name, rescued, retried } = rescuedBesideOldTab();
  store.storage.set(name, retried);
  core.send({ type: "externalWrite", name });
  assert.equal(core.archive.save, rescued);
  pop();
  assert.deepEqual(storedSaves(store), [core.archive.save, retried]);
  core.send({ type: "restart" });
  assert.equal(store.storage.get(name), retried);
});

test("both are kept if this tab was closed by then", () => {
  const { core, store, name, rescued, retried } = rescuedBesideOldTab();
  core.dispose();
  store.storage.set(name, retried);
  open(store);
  assert.deepEqual(storedSaves(store), [retried, rescued]);
});

test("the import of a run that was rescued elsewhere leaves no second game", () => {
  const [here, there] = [open(), open()];
  here.pop();
  there.core.send({ type: "imported", ids: importStore(there.store, exportStore(here.store)[0]) });
  while (!there.core.scene.ending) there.pop();
  there.core.send({ type: "rescue" });
  importStore(here.store, exportStore(there.store)[0]);
  assert.deepEqual(storedSaves(here.store), [there.core.archive.save]);
});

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
