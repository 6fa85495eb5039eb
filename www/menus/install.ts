// The offer to install the game, and the help that an iPhone's separate storage calls for.

import { h } from "../util/dom.ts";
import type { Screen } from "../widgets/dialog.ts";
import { type BackupNeeds, copyExport } from "./backup.ts";

/** What the site has found that its browser can do. */
export type InstallOffer =
  /** The browser asks the player itself. */
  | { kind: "prompt"; prompt(): void }
  /** On iOS, the player has to be told how. */
  | { kind: "by-hand" }
  /** The game runs from the home screen of iOS, where it started with nothing. */
  | { kind: "moved-in" };

export function homeScreenSteps(needs: BackupNeeds): Screen {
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
