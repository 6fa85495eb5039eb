// The way into everything behind the menu, which loads on first use.

import type { HelpCommand } from "../game/messages.ts";
import { adoptStyles } from "../util/dom.ts";
import type { Choice } from "../wasm/index.ts";
import coachStyles from "./coach.css?inline";
import { confirm } from "./confirm.ts";
import homeStyles from "./home/home.css?inline";
import { menuScreen } from "./home/menu.ts";
import { type InstallOffer, offerInstall } from "./install.ts";
import journeyStyles from "./journey/journey.css?inline";
import { playLevel, starMapScreen } from "./journey/star-map.ts";
import styles from "./menus.css?inline";
import { MODES } from "./modes/index.ts";
import { Replay } from "./replay.ts";
import { ChartScreen } from "./review/chart-screen.ts";
import { LessonView } from "./review/lesson.ts";
import { ReviewScreen } from "./review/review.ts";
import type { Services } from "./services.ts";
import { shareChallenge } from "./share.ts";
import trendStyles from "./trend.css?inline";

/** Those of an ending's choices that need a screen of the menus. */
type ScreenChoice = Exclude<
  Choice,
  { kind: "restart" | "tryAgain" | "retry" | "undo" | "open" | "sameDeal" | "today" }
>;

/** The menu, and each of an ending's choices that needs a screen. */
export class Menus {
  readonly #services: Services;
  #review: ReviewScreen | undefined;
  /** The screens from which the game being visited was picked, the topmost last. */
  #returnsTo: { open(): void }[] = [];

  constructor(services: Services) {
    this.#services = services;
    const root = services.dialog.element.getRootNode();
    if (root instanceof ShadowRoot)
      adoptStyles(root, styles + journeyStyles + coachStyles + homeStyles + trendStyles);
  }

  choose(choice: ScreenChoice): unknown {
    const services = this.#services;
    const { send, scene, dialog } = services;
    switch (choice.kind) {
      case "nextLevel":
        return playLevel(services, choice.level);
      case "nextPuzzle":
        return send({ type: "start", options: { mode: "puzzle", grade: choice.grade } });
      case "goBack":
        while (scene().state.moves > choice.moves) send({ type: "undo" });
        return;
      case "starMap":
      case "beginJourney":
        return dialog.push(starMapScreen(services));
      default:
        return this[choice.kind]();
    }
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
    if (this.#review?.save !== save) this.#review = this.#reviewOf(save);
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
    this.#returnsTo = [];
    if (link) new Replay(this.#services, { link, from: 0 }, () => this.leave()).watch();
  }

  offerInstall(offer: InstallOffer): void {
    offerInstall(this.#services, offer);
  }

  /** How many screens lie under a replay or a practice, and come back when it is left. */
  get waitingCount(): number {
    return this.#returnsTo.length;
  }

  leave(): void {
    if (!this.#services.send({ type: "leave" })) return;
    for (const screen of this.#returnsTo) screen.open();
  }

  challenge(): void {
    shareChallenge(this.#services, this.#services.archive.boardToSend);
  }

  shareResult(): void {
    MODES[this.#services.scene().state.mode].shareResult?.(this.#services);
  }

  #reviewOf(save: string): ReviewScreen {
    const services = this.#services;
    const leave = (): void => this.leave();
    const chart = new ChartScreen(services, save, (recording) => {
      this.#returnsTo = [review, chart];
      new Replay(services, recording, leave);
    });
    const review = new ReviewScreen(services, save, {
      openChart: () => chart.open(),
      tryLesson: (lesson) => {
        this.#returnsTo = [review];
        new LessonView(services, lesson, leave);
      },
    });
    return review;
  }
}
