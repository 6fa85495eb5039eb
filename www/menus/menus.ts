// The way into everything behind the menu, which loads on first use.

import { adoptStyles } from "../util/dom.ts";
import type { Choice, PackNews, ReviewBoard } from "../wasm/index.ts";
import { backupScreen, pasteExportScreen } from "./backup.ts";
import { menuScreen } from "./home/menu.ts";
import { homeScreenSteps } from "./install.ts";
import { starMapScreen } from "./journey/star-map.ts";
import { MODES } from "./modes/index.ts";
import { showMap, showPack } from "./packs/routes.ts";
import { Replay } from "./replay.ts";
import { ChartScreen } from "./review/chart-screen.ts";
import { LessonView } from "./review/lesson.ts";
import { ReviewScreen } from "./review/review.ts";
import type { Services } from "./services.ts";
import { shareChallenge } from "./share.ts";
import { STYLES } from "./styles.ts";

/** The menu, and each of an ending's choices that needs a screen. */
export class Menus {
  readonly #services: Services;
  #review: ReviewScreen | undefined;
  /** The screens from which the game being visited was picked, the topmost last. */
  #returnsTo: { open(): void }[] = [];

  constructor(services: Services) {
    this.#services = services;
    const root = services.dialog.element.getRootNode() as ShadowRoot;
    adoptStyles(root, STYLES);
  }

  /** Takes those of an ending's choices that are no command. */
  choose({ kind }: Choice): void {
    switch (kind) {
      case "starMap":
      case "beginJourney":
        this.#services.dialog.push(starMapScreen(this.#services));
        break;
      case "packMap":
        showMap(this.#services);
        break;
      case "review":
      case "challenge":
      case "shareResult":
      case "watchRival":
      case "leave":
        this[kind]();
    }
  }

  menu(): void {
    const { dialog } = this.#services;
    const actions = { review: () => this.review(), challenge: () => this.challenge() };
    if (this.#services.scene().role === "own") this.#returnsTo = [];
    // The button may have been pressed twice while this was loading.
    if (!dialog.screen || dialog.screen.isFinal) dialog.push(menuScreen(this.#services, actions));
  }

  review(): void {
    const { archive, dialog } = this.#services;
    const board = archive.boardToReview;
    if (!board || (this.#review && dialog.screen === this.#review)) return;
    if (this.#review?.save !== board.save) this.#review = this.#reviewOf(board);
    this.#review.open();
  }

  watchRival(): void {
    const link = this.#services.archive.rivalLink;
    this.#returnsTo = [];
    if (link) new Replay(this.#services, { link, from: 0 }, () => this.leave()).watch();
  }

  showPack(key: string, news: PackNews): void {
    showPack(this.#services, key, news);
  }

  backup(): void {
    this.#services.dialog.push(backupScreen(this.#services));
  }

  pasteExport(): void {
    this.#services.dialog.push(pasteExportScreen(this.#services));
  }

  homeScreenSteps(): void {
    this.#services.dialog.push(homeScreenSteps(this.#services));
  }

  /** How many screens lie under a replay or a practice, and come back when it is left. */
  get waitingCount(): number {
    return this.#returnsTo.length;
  }

  leave(): void {
    if (!this.#services.send({ type: "leave" })) return;
    for (const screen of this.#returnsTo.splice(0)) screen.open();
  }

  challenge(): void {
    shareChallenge(this.#services, this.#services.archive.boardToSend);
  }

  shareResult(): void {
    MODES[this.#services.scene().state.mode].shareResult?.(this.#services);
  }

  #reviewOf(board: ReviewBoard): ReviewScreen {
    const services = this.#services;
    const leave = (): void => this.leave();
    const chart = new ChartScreen(services, board, (recording) => {
      this.#returnsTo = [review, chart];
      new Replay(services, recording, leave);
    });
    const review = new ReviewScreen(services, board, {
      openChart: () => chart.open(),
      tryLesson: (lesson) => {
        this.#returnsTo = [review];
        new LessonView(services, lesson, leave);
      },
    });
    return review;
  }
}
