// The way into everything behind the menu, which loads on first use.
import type { App } from "../app.ts";
import { adoptStyles } from "../ui/dom.ts";
import { menuScreen } from "./menu.ts";
import { Replay } from "./replay.ts";
import { ReviewScreen } from "./review.ts";
import styles from "./screens.css?inline";
import { shareChallenge, shareDaily } from "./share.ts";

export class Screens {
  readonly #app: App;
  #review: ReviewScreen | undefined;
  /** Whether the game being visited was picked in the review. */
  #returnsToReview = false;

  constructor(app: App) {
    this.#app = app;
    if (app.host.element.shadowRoot) adoptStyles(app.host.element.shadowRoot, styles);
  }

  menu(): void {
    const { dialog } = this.#app;
    // The button may have been pressed twice while this was loading.
    if (!dialog.screen || dialog.screen.isFinal) dialog.push(menuScreen(this.#app, this));
  }

  /** Reviews the board on screen if it is finished, else the last one that was. */
  review(): void {
    const app = this.#app;
    const { state, game, visiting, profile } = app.session;
    const isFinished = state.status !== "playing" && state.moves > 0 && !visiting;
    const save = isFinished ? game.save() : profile.lastBoard;
    if (save === undefined || (this.#review && app.dialog.screen === this.#review)) return;
    if (this.#review?.save !== save) {
      this.#review = new ReviewScreen(app, save, (lesson) => {
        this.#returnsToReview = true;
        new Replay(app, lesson);
      });
    }
    this.#review.open();
  }

  watchRival(): void {
    const game = this.#app.session.game.rival();
    this.#returnsToReview = false;
    if (game) new Replay(this.#app, { game }).watch();
  }

  leaveVisit(): void {
    if (!this.#app.session.visiting) return;
    this.#app.session.leave();
    if (this.#returnsToReview) this.#review?.open();
  }

  shareChallenge(): void {
    shareChallenge(this.#app, this.#app.session.game);
  }

  shareDaily(): void {
    shareDaily(this.#app, this.#app.session.state.date);
  }
}
