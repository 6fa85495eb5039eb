import type { Wish } from "../coach/protocol.ts";
import { focusedNear, h } from "../util/dom.ts";
import { ICONS } from "../widgets/icons.ts";
import { Action } from "./controls.ts";
import { DRAWINGS } from "./icons.ts";
import type { MakerNeeds } from "./services.ts";
import { VerdictLine } from "./verdict-line.ts";
import type { Standing } from "./verdict-words.ts";
import type { Workbench } from "./workbench.ts";

/** The verdict, with what can be done about it. */
export class VerdictPlate {
  readonly element: HTMLElement;

  readonly #needs: MakerNeeds;
  readonly #bench: Workbench;
  readonly #line: VerdictLine;
  readonly #wishes: Record<Wish, Action>;
  readonly #watch: Action;
  readonly #fill: Action;

  constructor(needs: MakerNeeds, bench: Workbench, onWatch: () => void) {
    this.#needs = needs;
    this.#bench = bench;
    this.#line = new VerdictLine(needs, bench);
    const wish = (wish: Wish, drawing: string, style?: string): Action =>
      new Action(needs, drawing, () => bench.tweak(wish), style);
    this.#wishes = {
      easier: wish("easier", DRAWINGS.down),
      harder: wish("harder", DRAWINGS.up),
      winnable: wish("winnable", DRAWINGS.wand, "primary"),
    };
    this.#watch = new Action(needs, ICONS.eye, onWatch);
    this.#fill = new Action(needs, DRAWINGS.dice, () => bench.fill());
    const { easier, harder, winnable } = this.#wishes;
    const actions = [this.#fill, winnable, easier, this.#watch, harder].map((it) => it.element);
    this.element = h(
      "div",
      { class: "plate verdict-plate", tabindex: -1 },
      this.#line.element,
      h("div", { class: "remedies" }, ...actions),
    );
  }

  get offersRepair(): boolean {
    return !this.#wishes.winnable.element.hidden;
  }

  show(): void {
    const words = this.#needs.words().maker;
    const { search } = this.#bench.advice;
    this.#line.show();
    const { standing } = this.#line;
    const isIdle = !search && standing !== "thinking";
    for (const [wish, action] of Object.entries(this.#wishes) as [Wish, Action][]) {
      action.show(words.wishes[wish], isIdle);
      action.element.classList.toggle("searching", search?.wish === wish);
      action.element.style.setProperty("--done", String(search?.progress ?? 0));
    }
    this.#watch.show(words.watch, isIdle);
    this.#fill.show(words.fillAtRandom, standing === "blank");
    // While the coach thinks, the buttons that were there stay, so that they do not flicker.
    if (standing !== "thinking" || !this.element.querySelector("[hidden]")) this.#offer(standing);
  }

  #offer(standing: Standing): void {
    const { easier, harder, winnable } = this.#wishes;
    const offers: Partial<Record<Standing, Action[]>> = {
      blank: [this.#fill],
      won: [easier, this.#watch, harder],
      lost: [winnable],
      open: [winnable],
    };
    const focused = focusedNear(this.element);
    for (const action of [this.#fill, winnable, easier, this.#watch, harder]) {
      const isGone = !offers[standing]?.includes(action);
      if (isGone && action.element === focused) this.element.focus({ preventScroll: true });
      action.element.hidden = isGone;
    }
  }
}
