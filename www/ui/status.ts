import type { App } from "../app.ts";
import { noonOf } from "../calendar.ts";
import { button, h, setText } from "./dom.ts";

/** With so few stars left, a player starts to think about the bonus. */
const LATE_STARS = 20;

/** What the game on screen is called. */
export function headingOf({ session, text, preferences }: App): string {
  const { mode, level, date } = session.state;
  if (session.visiting) return text[session.visiting];
  if (level !== undefined) return text.level(level);
  if (date === undefined) return text.modes[mode];
  const day = noonOf(date).toLocaleDateString(preferences.language, {
    month: "short",
    day: "numeric",
  });
  return `${text.modes.daily} · ${day}`;
}

/** The two lines beside the board: what a tap will do, and an aside about the board. */
export class Status {
  readonly element: HTMLElement;

  readonly #main = h("p", { class: "preview" });
  readonly #aside = h("span");
  readonly #review: HTMLButtonElement;

  constructor(onReview: () => void) {
    this.#review = button("", onReview, "small");
    const aside = h("p", { class: "aside" }, this.#aside, this.#review);
    this.element = h("div", { class: "status" }, aside, this.#main);
  }

  render(app: App): void {
    const { session, text, par, guide } = app;
    const aside = guide?.aside ?? asideOf(app);
    const last =
      aside === undefined && session.state.status === "playing" && !session.visiting && par.last;
    setText(this.#main, guide?.caption ?? mainOf(app));
    setText(
      this.#aside,
      last ? `${text.lastBoard(last.score)} · ${text.par(last.par)}` : (aside ?? ""),
    );
    setText(this.#review, text.review);
    this.#review.hidden = !last;
  }
}

function mainOf({ session, play, text }: App): string {
  const { selection, selectionPoints } = session.state;
  if (play.armed) return play.armed === "hammer" ? text.pickForHammer : text.pickForBrush;
  if (selection.length > 0) return text.preview(selection.length, selectionPoints);
  // A new button alone would not tell a newcomer what they have won.
  const earned = session.game.lastMove?.earned ?? [];
  return earned.map((item) => text.earned(text.items[item])).join(" ");
}

function asideOf({ session, play, text }: App): string | undefined {
  const { status, starsLeft, bonus } = session.state;
  if (play.isThinking) return text.thinking;
  if (play.hint) return text.promise(play.hint.remaining, play.hint.total);
  if (status === "playing" && starsLeft <= LATE_STARS) {
    return `${text.starsLeft(starsLeft)} · ${text.bonus(bonus)}`;
  }
  return undefined;
}
