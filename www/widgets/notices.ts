import type { Strings } from "../i18n/en.ts";
import { button, h, setChildren } from "../util/dom.ts";
import { ICONS, iconButton } from "./icons.ts";

/** Words that are put into whichever language is current when they are drawn. */
export type Words = (text: Strings) => string;

export interface Notice {
  words: Words;
  action?: { label: Words; run(): void };
  /** An offer that matters little is one plain line, with no frame. */
  isQuiet?: boolean;
  picture?: Element;
  /** Whether the next move or screen clears it. No notice runs out by the clock. */
  isPassing?: boolean;
  /** The code of the problem that it reports. */
  cause?: string;
}

/** Messages, one at a time, the newest first. */
export class Notices {
  readonly element = h("div", { class: "notices", role: "alert" });

  readonly #text: () => Strings;
  #waiting: Notice[] = [];

  constructor(text: () => Strings) {
    this.#text = text;
  }

  add(notice: Notice): void {
    const text = this.#text();
    const isKept = (other: Notice) => !other.isPassing && other.words(text) !== notice.words(text);
    this.#waiting = [notice, ...this.#waiting.filter(isKept)];
    this.render();
  }

  remove(notice: Notice | undefined): void {
    if (!notice || !this.#waiting.includes(notice)) return;
    this.#waiting = this.#waiting.filter((other) => other !== notice);
    this.render();
  }

  clearPassing(): void {
    this.remove(this.#waiting.find((notice) => notice.isPassing));
  }

  /** Call when that which had failed has worked. */
  clearCause(cause: string): void {
    this.remove(this.#waiting.find((notice) => notice.cause === cause));
  }

  render(): void {
    const [notice] = this.#waiting;
    const text = this.#text();
    const answer = (): void => {
      this.remove(notice);
      notice.action?.run();
    };
    const box =
      notice &&
      h(
        "div",
        { class: notice.isQuiet ? "notice quiet-offer" : "notice plate" },
        notice.picture,
        h("p", {}, notice.words(text)),
        notice.action && button(notice.action.label(text), answer, "primary"),
        iconButton(ICONS.close, text.close, () => this.remove(notice)),
      );
    setChildren(this.element, [box]);
    this.element.closest(".root")?.classList.toggle("has-notice", notice !== undefined);
  }
}
