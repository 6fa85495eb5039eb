// The way into everything behind the menu, which loads on first use.

import type { HelpCommand } from "../game/messages.ts";
import { adoptStyles } from "../util/dom.ts";
import { confirm } from "./confirm.ts";
import { menuScreen } from "./menu.ts";
import { MODES } from "./modes/index.ts";
import { Replay } from "./replay.ts";
import { ReviewScreen } from "./review.ts";
import styles from "./screens.css?inline";
import type { Services } from "./services.ts";
import { shareChallenge } from "./share.ts";

/** A method for the menu, and one for each of an ending's choices that needs a screen. */
export class Screens {
  readonly #services: Services;
  #review: ReviewScreen | undefined;
  /** Whether the game being visited was picked in the review. */
  #returnsToReview = false;

  constructor(services: Services) {
    this.#services = services;
    const root = services.dialog.element.getRootNode();
    if (root instanceof ShadowRoot) adoptStyles(root, styles);
  }

  menu(): void {
    const { dialog } = this.#services;
    const actions = { review: () => this.review(), challenge: () => this.challenge() };
    // The button may have been pressed twice while this was loading.
    if (!dialog.screen || dialog.screen.isFinal) dialog.push(menuScreen(this.#services, actions));
  }

  review(): void {
    const { archive, dialog } = this.#services;
    const save = archive.boardToReview;
    if (save === undefined || (this.#review && dialog.screen === this.#review)) return;
    if (this.#review?.save !== save) {
      this.#review = new ReviewScreen(this.#services, save, (lesson) => {
        this.#returnsToReview = true;
        new Replay(this.#services, lesson, () => this.leave());
      });
    }
    this.#review.open();
  }

  confirmHelp(command: HelpCommand): void {
    const { dialog, send } = this.#services;
    if (dialog.screen) return;
    confirm(this.#services, {
      draw: (text) => ({
        title: text.voidTitle,
        warning: text.voidWarning,
        no: text.keepPlaying,
        yes: text.helpAnyway[command.type],
      }),
      onYes() {
        dialog.close();
        send({ ...command, isAgreed: true });
      },
    });
  }

  watchRival(): void {
    const link = this.#services.archive.rivalLink;
    this.#returnsToReview = false;
    if (link) new Replay(this.#services, { link, from: 0 }, () => this.leave()).watch();
  }

  leave(): void {
    if (this.#services.send({ type: "leave" }) && this.#returnsToReview) this.#review?.open();
  }

  challenge(): void {
    shareChallenge(this.#services, this.#services.archive.boardToSend);
  }

  shareResult(): void {
    MODES[this.#services.scene().state.mode].shareResult?.(this.#services);
  }
}
