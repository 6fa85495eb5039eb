import type { Strings } from "../i18n/en.ts";
import { type Child, focusedNear, h, setChildren } from "../util/dom.ts";
import { ICONS, iconButton } from "./icons.ts";

const CONTROLS = "button, input, select, textarea, [tabindex]";

/** One page of the dialog. It is drawn afresh whenever something that it shows may have changed. */
export interface Screen {
  draw(): { title: Child; body: Child[] };
  /** Called when par is known. Unlike a redraw, it replaces no button under a finger. */
  update?(): void;
  /** Called when the screen is closed for good. */
  onClose?(): void;
  /** Whether it stays until the player picks one of its buttons. */
  isFinal?: boolean;
  /** Whether it has no controls, so that a keyboard must be able to reach its text to scroll it. */
  isReading?: boolean;
  /** Whether it takes all the room, so that its controls stay put while its contents change. */
  isTall?: boolean;
  /** The name by which the styles know a screen with a layout of its own. */
  layout?: string;
}

/**
 * A stack of screens over the board. It is not a modal `<dialog>`, which would
 * cover the score and freeze the page around the game.
 */
export class Dialog {
  readonly element = h("div", { class: "dialog", hidden: true });

  readonly #text: () => Strings;
  readonly #onToggle: (isOpen: boolean, hadFocus: boolean) => void;
  #stack: Screen[] = [];
  /** For each covered screen, the place of the control that led on from it. */
  readonly #exits = new WeakMap<Screen, number>();

  constructor(text: () => Strings, onToggle: (isOpen: boolean, hadFocus: boolean) => void) {
    this.#text = text;
    this.#onToggle = onToggle;
  }

  get screen(): Screen | undefined {
    return this.#stack.at(-1);
  }

  /** How many screens `back` would close. */
  get depth(): number {
    return this.#stack.filter((screen) => !screen.isFinal).length;
  }

  push(screen: Screen): void {
    if (this.screen) this.#exits.set(this.screen, this.#focusedPlace());
    this.#stack.push(screen);
    this.#turnPage();
  }

  back(): void {
    if (!this.screen || this.screen.isFinal) return;
    this.#stack.pop()?.onClose?.();
    this.#turnPage(this.screen && this.#exits.get(this.screen));
  }

  close(): void {
    if (!this.screen) return;
    for (const screen of this.#stack.splice(0)) screen.onClose?.();
    this.#turnPage();
  }

  /** Draws the screen again, keeping the focus and the scroll where they were. */
  refresh(): void {
    const panel = this.element.querySelector(".panel");
    if (!panel) return;
    const focused = this.#focusedPlace();
    const scrolled = panel.lastElementChild?.scrollTop ?? 0;
    this.#fill(panel);
    panel.lastElementChild?.scrollTo(0, scrolled);
    if (focused >= 0) this.focus(focused);
  }

  /** The title, unless another control is named by its place. */
  focus(place?: number): void {
    const control = this.element.querySelectorAll<HTMLElement>(CONTROLS)[place ?? -1];
    (control ?? this.element.querySelector("h2"))?.focus({ preventScroll: true });
  }

  #focusedPlace(): number {
    const controls = [...this.element.querySelectorAll(CONTROLS)];
    return controls.indexOf(focusedNear(this.element) as Element);
  }

  #turnPage(exit?: number): void {
    // The focus moves only if the game had it: a dialog must not take it from the page.
    const hadFocus = focusedNear(this.element) !== null;
    const isOpen = this.screen !== undefined;
    const panel = h("div", { class: "panel", role: "dialog", "aria-labelledby": "dialog-title" });
    this.#fill(panel);
    // A screen reader reads it out with the title.
    if (panel.querySelector("#dialog-warning"))
      panel.setAttribute("aria-describedby", "dialog-warning");
    setChildren(this.element, isOpen ? [panel] : []);
    this.element.hidden = !isOpen;
    this.element.parentElement?.setAttribute("data-screen", this.screen?.layout ?? "");
    this.#onToggle(isOpen, hadFocus);
    if (isOpen && hadFocus) this.focus(exit);
  }

  #fill(panel: Element): void {
    const { screen } = this;
    if (!screen) return;
    const { title, body } = screen.draw();
    const text = this.#text();
    panel.classList.toggle("tall", screen.isTall === true);
    const isInner = this.#stack.length > 1;
    const [drawing, label] = isInner ? [ICONS.back, text.back] : [ICONS.close, text.close];
    const top = h(
      "div",
      { class: "top" },
      !screen.isFinal && iconButton(drawing, label, () => this.back()),
      h("h2", { id: "dialog-title", tabindex: -1 }, title),
    );
    panel.replaceChildren(
      top,
      h("div", { class: "body", tabindex: screen.isReading && 0 }, ...body),
    );
  }
}
