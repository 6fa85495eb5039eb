// Opens the maker, and sees to what comes out of it: drafts, trials and finished levels.
import { h } from "../../util/dom.ts";
import { loadChunk } from "../../util/load-chunk.ts";
import type { Level, MakerSource, PackView } from "../../wasm/index.ts";
import { codedError, isProblem } from "../../wasm/problem.ts";
import type { Dialog, Screen } from "../../widgets/dialog.ts";
import { Replay } from "../replay.ts";
import type { Services } from "../services.ts";
import { action, boardButton, DRAWINGS, packTitle } from "./parts.ts";

/** The dialogs in which a maker is open, on top or not. */
const withMaker = new WeakSet<Dialog>();

export function openMaker(services: Services, source: MakerSource): void {
  const { dialog, guard, watch } = services;
  const from = dialog.screen;
  const loading = loadChunk(() => import("../../maker/maker.ts")).catch((cause: unknown) => {
    throw isProblem(cause) ? cause : codedError("load", `the maker could not be loaded: ${cause}`);
  });
  // The player may have left, or have pressed twice, while it was loading.
  watch(
    loading.then((maker) => guard(() => dialog.screen === from && show(services, maker, source))),
  );
}

function show(
  services: Services,
  { makerScreen }: typeof import("../../maker/maker.ts"),
  source: MakerSource,
): void {
  const { archive, dialog, send } = services;
  // A maker that waits under a trial or another screen would write into this one's draft.
  dialog.dropShelf();
  if (withMaker.has(dialog)) dialog.close();
  withMaker.add(dialog);
  send({ type: "openMaker", source });
  const closed = new AbortController();
  const visit = (begin: () => void): void => visitAndReturn(services, begin, closed.signal);
  const screen: Screen = makerScreen(services, {
    ...archive.makerStart,
    openLevel: () => archive.levelToCopy,
    onChange: (text) => send({ type: "keepDraft", text }),
    onTry: (level) => visit(() => send({ type: "tryLevel", level })),
    onWatch: (link) =>
      visit(() => new Replay(services, { link, from: 0 }, () => send({ type: "leave" })).watch()),
    onDone(level, isWinnable) {
      if (isWinnable) send({ type: "noteWinnable", level });
      save(services, screen, level);
    },
    onPack: (pack) => send({ type: "receivePack", pack }),
  });
  const onClose = screen.onClose?.bind(screen);
  screen.onClose = () => {
    withMaker.delete(dialog);
    closed.abort();
    onClose?.();
  };
  dialog.push(screen);
}

/** Puts a game on the board in place of the screens, which come back when that is left. */
function visitAndReturn(services: Services, begin: () => void, closed: AbortSignal): void {
  const { dialog, scene, subscribe } = services;
  const { key } = scene();
  const over = new AbortController();
  closed.addEventListener("abort", () => over.abort(), { signal: over.signal });
  begin();
  subscribe((event) => {
    if (event.type !== "game" || event.scene.role !== "own") return;
    over.abort();
    // Otherwise the page has begun another game.
    if (event.scene.key === key) dialog.unshelve();
  }, over.signal);
}

/** It asks which pack the level is for only if there is a choice. */
function save(services: Services, maker: Screen, level: Level): void {
  const { archive, dialog, send, words } = services;
  const finish = (pack?: string): void => {
    send({ type: "finishLevel", level, pack });
    if (dialog.screen !== maker) dialog.back();
    dialog.back();
  };
  const packs = (): PackView[] => archive.packs.filter((it) => it.origin === "made" && it.hasRoom);
  if (archive.makerPack || packs().length === 0) {
    finish();
    return;
  }
  dialog.push({
    draw() {
      const text = words();
      const choice = (pack: PackView): HTMLElement =>
        boardButton(
          services,
          pack.levels[0].board,
          [packTitle(pack, text), text.packs.levels(pack.levels.length)],
          () => finish(pack.key),
        );
      return {
        title: text.packs.whichPack,
        body: [
          action(services, DRAWINGS.add, text.packs.newPack, () => finish(), "primary"),
          h("div", { class: "stack" }, ...packs().map(choice)),
        ],
      };
    },
  });
}
