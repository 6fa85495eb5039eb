import type { Strings } from "../i18n/en.ts";
import { type Child, focusedNear, h, setChildren } from "../util/dom.ts";
import { ICONS, iconButton } from "./icons.ts";
import { lettering } from "./lettering.ts";

const CONTROLS = "button, input, select, textarea, [tabindex]";

/** Screens with these layouts lie on a card over the board. Any other has the whole box to itself. */
const CARDS = ["card", "ending", "final-board"];

export interface Drawing {
  /** Plain words are lettered. */
  title: Child;
  /** A control beside the title, across from Back. */
  corner?: Child;
  /** It scrolls if it lacks room. */
  body: Child[];
  /** Buttons that stay in view, however long the body is. */
  foot?: Child[];
}

/** One page of the dialog. It is drawn afresh whenever something that it shows may have changed. */
export interface Screen {
  draw(): Drawing;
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
  /** Whether one of its own buttons closes it, so that it needs none beside its title. */
  hasOwnExit?: boolean;
  /** Whether Back from a game that was picked on it returns to it. */
  picksGames?: boolean;
  /** The name by which the styles know it. Without one, its body is a single plate. */
  layout?: string;
}

function isCard({ layout }: Screen): boolean {
  return layout !== undefined && CARDS.includes(layout);
}

/**
 * A stack of screens over the game. It is not a modal `<dialog>`, which would
 * freeze the page around it.
 */
export class Dialog {
  readonly element = h("div", { class: "dialog", hidden: true });

  readonly #text: () => Strings;
  readonly #onToggle: (isOpen: boolean, hadFocus: boolean) => void;
  #stack: Screen[] = [];
  /** The screens on which the open game was picked. They lie under it, and are not closed. */
  #shelf: Screen[] = [];
  /** For each covered screen, the place of the control that led on from it. */
  readonly #exits = new WeakMap<Screen, number>();

  constructor(text: () => Strings, onToggle: (isOpen: boolean, hadFocus: boolean) => void) {
    this.#text = text;
    this.#onToggle = onToggle;
  }

  get screen(): Screen | undefined {
    return this.#stack.at(-1);
  }

  /** Whether an ending is in sight, or a card that was opened from it. */
  get isOnEnding(): boolean {
    return this.#stack[0]?.isFinal === true && this.#stack.every(isCard);
  }

  /** How many screens `back` would close. */
  get depth(): number {
    return this.#stack.filter((screen) => !screen.isFinal).length;
  }

  /** The steps from the open game back through the screens on which it was picked. */
  get shelfDepth(): number {
    return this.#shelf.length && this.#shelf.length + 1;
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

  /** Makes way for a game. If that was picked on these screens, `unshelve` brings them back. */
  shelve(): void {
    const picker = this.#stack.findLast((screen) => !isCard(screen));
    if (picker?.picksGames) {
      if (picker === this.screen) this.#exits.set(picker, this.#focusedPlace());
      this.dropShelf();
      this.#shelf = this.#stack.filter((screen) => screen.picksGames);
      this.#stack = this.#stack.filter((screen) => !screen.picksGames);
      if (!this.screen) this.#turnPage();
    }
    this.close();
  }

  unshelve(): void {
    this.#stack.push(...this.#shelf.splice(0));
    this.#turnPage(this.screen && this.#exits.get(this.screen));
  }

  dropShelf(): void {
    for (const screen of this.#shelf.splice(0)) screen.onClose?.();
  }

  /** Draws the screen again, keeping the focus and the scroll where they were. */
  refresh(): void {
    const panel = this.element.querySelector(".panel");
    if (!panel) return;
    const focused = this.#focusedPlace();
    const scrolled = panel.querySelector(".body")?.scrollTop ?? 0;
    this.#fill(panel);
    panel.querySelector(".body")?.scrollTo(0, scrolled);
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
    const app = this.element.closest(".app");
    const cover = this.#stack.every(isCard) ? "board" : "all";
    app?.setAttribute("data-cover", isOpen ? cover : "");
    app?.setAttribute("data-screen", isOpen ? (this.screen?.layout ?? "page") : "");
    this.#onToggle(isOpen, hadFocus);
    if (isOpen && hadFocus) this.focus(exit);
  }

  #fill(panel: Element): void {
    const { screen } = this;
    if (!screen) return;
    const { title, corner, body, foot } = screen.draw();
    const text = this.#text();
    panel.classList.toggle("tall", screen.isTall === true);
    panel.classList.toggle("plate", isCard(screen));
    const isInner = this.#stack.length > 1;
    const [drawing, label] = isInner ? [ICONS.back, text.back] : [ICONS.close, text.close];
    const isLettered = typeof title === "string" && !isCard(screen);
    const top = h(
      "div",
      { class: "top" },
      !screen.isFinal && !screen.hasOwnExit && iconButton(drawing, label, () => this.back()),
      h("h2", { id: "dialog-title", tabindex: -1 }, isLettered ? lettering(title) : title),
      !screen.isFinal && corner,
    );
    const style = screen.layout ? "body" : "body plate";
    setChildren(panel, [
      top,
      h("div", { class: style, tabindex: screen.isReading && 0 }, ...body),
      foot && h("div", { class: "foot" }, ...foot),
      // It comes last, so that the first Tab always reaches an ending's main button.
      screen.isFinal && corner,
    ]);
  }
}
