// The offer to install the game, and the help that an iPhone's separate storage calls for.

import { h } from "../util/dom.ts";
import type { Screen } from "../widgets/dialog.ts";
import { type BackupNeeds, copyExport, pasteExportScreen } from "./backup.ts";
import type { Needs } from "./services.ts";

export type InstallNeeds = BackupNeeds & Needs<"subscribe" | "archive">;

/** What the site has found that its browser can do. */
export type InstallOffer =
  /** The browser asks the player itself. */
  | { kind: "prompt"; prompt(): void }
  /** On iOS, the player has to be told how. */
  | { kind: "by-hand" }
  /** The game runs from the home screen of iOS, where it started with nothing. */
  | { kind: "moved-in" };

/** Stored once the offer has been made. */
const OFFERED = "install-offered";
/** Whoever has finished so many boards seems to like the game. */
const BOARDS_TO_EARN_IT = 3;

export function offerInstall(needs: InstallNeeds, offer: InstallOffer): void {
  const { archive, dialog, notices, store, guard } = needs;
  const { boardsPlayed } = archive.records;
  const install = () => needs.words().install;
  const opening = (screen: (needs: BackupNeeds) => Screen) => (): void =>
    guard(() => dialog.push(screen(needs)));

  if (offer.kind === "moved-in") {
    const action = { label: () => install().bring, run: opening(pasteExportScreen) };
    if (boardsPlayed === 0) notices.add({ words: () => install().leftInBrowser, action });
    return;
  }

  if (boardsPlayed < BOARDS_TO_EARN_IT) return;
  const action =
    offer.kind === "prompt"
      ? { label: () => install().install, run: offer.prompt }
      : { label: () => install().showHow, run: opening(homeScreenSteps) };
  // An ending has enough to say, so the offer waits for the next game.
  const waiting = new AbortController();
  needs.subscribe(({ type, scene }) => {
    if (type !== "game" || scene.role !== "own" || scene.state.moves > 0) return;
    waiting.abort();
    if (store.storage.get(OFFERED)) return;
    store.storage.set(OFFERED, "yes");
    notices.add({ words: () => install().offer, action });
  }, waiting.signal);
}

function homeScreenSteps(needs: BackupNeeds): Screen {
  return {
    draw() {
      const { backup, install } = needs.words();
      const copyButton = needs.button(backup.copyData, () => copyExport(needs), "primary");
      return {
        title: install.homeScreenTitle,
        body: [
          h(
            "ol",
            { class: "steps" },
            h("li", {}, install.steps.copy, copyButton),
            h("li", {}, install.steps.add),
            h("li", {}, install.steps.bring(install.bring)),
          ),
        ],
      };
    },
  };
}
