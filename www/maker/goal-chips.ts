import { goalWords } from "../play/goal/words.ts";
import { h, setChildren } from "../util/dom.ts";
import { icon, nameButton } from "../widgets/icons.ts";
import { aimPicture, goalPage } from "./goal-page.ts";
import { DRAWINGS } from "./icons.ts";
import { pushPage } from "./page.ts";
import { rulesPage } from "./rules-page.ts";
import type { MakerNeeds } from "./services.ts";
import type { Workbench } from "./workbench.ts";

/** The goals and the limit, each a button that leads to its page. */
export class GoalChips {
  readonly element: HTMLElement;

  readonly #needs: MakerNeeds;
  readonly #bench: Workbench;
  readonly #goals: HTMLButtonElement[];
  readonly #limit: HTMLButtonElement;
  #shown = "";

  constructor(needs: MakerNeeds, bench: Workbench) {
    this.#needs = needs;
    this.#bench = bench;
    this.#goals = ([0, 1] as const).map((slot) =>
      needs.button("", () => pushPage(needs, bench, () => goalPage(needs, bench, slot))),
    );
    const openRules = (): void => pushPage(needs, bench, () => rulesPage(needs, bench));
    this.#limit = needs.button("", openRules, "limit");
    this.element = h("div", { class: "goal-chips" }, ...this.#goals, this.#limit);
  }

  restyle(): void {
    this.#shown = "";
    this.show();
  }

  show(): void {
    const [text, words] = [this.#needs.words(), this.#needs.words().maker];
    const { aims, pops, difference } = this.#bench.view;
    this.#limit.classList.toggle("changed", difference?.pops !== undefined);
    const shown = JSON.stringify([aims, pops]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.element.classList.toggle("two", aims.length > 1);
    this.#goals.forEach((chip, slot) => {
      const aim = aims.at(slot);
      const name = aim ? goalWords(aim, text) : "";
      chip.className = aim ? "aim-chip" : "add";
      nameButton(
        chip,
        aim ? `${[text.journey.goal, words.secondGoal][slot]}: ${name}` : words.secondGoal,
      );
      setChildren(
        chip,
        aim ? [aimPicture(aim, this.#needs), h("span", {}, name)] : [icon(DRAWINGS.plus)],
      );
    });
    const limit = pops ? String(pops) : "∞";
    nameButton(this.#limit, `${words.rules}: ${limit} ${words.pops}`);
    setChildren(this.#limit, [h("b", {}, limit), " ", h("small", {}, words.pops)]);
  }
}
