import type { Strings } from "../i18n/en.ts";
import { h, setAttribute, setText } from "../util/dom.ts";
import type { Scene } from "../wasm/index.ts";
import { ICONS, icon, iconButton, nameButton } from "../widgets/icons.ts";
import { goalText } from "./heading.ts";
import type { Act } from "./intents.ts";

export interface HudFacts {
  text: Strings;
  heading: string;
  scene: Scene;
  isMuted: boolean;
}

/** The level, the score, the best score and the bar towards the target. */
export class Hud {
  readonly element: HTMLElement;
  readonly score = h("span");
  readonly badge = h("span", { class: "badge" }, icon(ICONS.star), icon(ICONS.tick));

  readonly #menu: HTMLButtonElement;
  readonly #mute: HTMLButtonElement;
  readonly #heading = h("span", { class: "heading" });
  /** The heading again, for when the page's own title has taken its place. */
  readonly #subheading = h("span", { hidden: true });
  readonly #best = h("span", { class: "best" });
  readonly #scoreLabel = h("span", { class: "unseen" });
  readonly #fill = h("span", { class: "fill" });
  readonly #goalText = h("span");
  readonly #goal = h(
    "div",
    { class: "goal" },
    h("span", { class: "bar" }, this.#fill),
    this.badge,
    this.#goalText,
  );
  #facts: HudFacts | undefined;
  #shownScore = 0;

  constructor(act: Act) {
    this.#menu = iconButton(ICONS.menu, "", () => act({ type: "toggleMenu" }));
    this.#mute = iconButton(ICONS.sound, "", () => act({ type: "toggleMute" }));
    this.#menu.dataset.control = "menu";
    this.#mute.dataset.control = "sound";
    const title = h("slot", { name: "title" }, this.#heading);
    title.addEventListener("slotchange", () => {
      this.#subheading.hidden = title.assignedNodes().length === 0;
    });
    const detail = h("div", { class: "detail" }, this.#subheading, this.#best);
    this.element = h(
      "div",
      { class: "hud" },
      this.#menu,
      h("div", { class: "standing" }, title, detail),
      this.#mute,
      h("div", { class: "score", part: "score" }, this.#scoreLabel, this.score),
      this.#goal,
    );
  }

  render(facts: HudFacts): void {
    const { text, heading, scene, isMuted } = facts;
    this.#facts = facts;
    nameButton(this.#menu, text.menu);
    nameButton(this.#mute, text.mute);
    setAttribute(this.#mute, "aria-pressed", isMuted);
    this.#mute.querySelector("path")?.setAttribute("d", isMuted ? ICONS.muted : ICONS.sound);
    setText(this.#heading, heading);
    setText(this.#subheading, heading);
    setText(this.#scoreLabel, `${text.score} `);
    setText(this.#goalText, goalText(scene.view.goal, text));
    this.#goal.classList.toggle("absent", !scene.view.goal);
    this.#renderScore();
  }

  /** Takes the score on show, which trails the real one while points are in flight. */
  roll(score: number): void {
    if (score === this.#shownScore) return;
    this.#shownScore = score;
    this.#renderScore();
  }

  #renderScore(): void {
    if (!this.#facts) return;
    const { text, scene } = this.#facts;
    const { state, view, best } = scene;
    const score = this.#shownScore;
    setText(this.score, text.number(score));
    // A level has one best score, with a hint or without.
    const describe = state.assisted && !state.marks ? text.bestAssisted : text.best;
    // A best is worth showing only while it is still to be beaten.
    setText(this.#best, best && best > state.score ? describe(best) : "");

    const { from, to } = view.goal ?? { from: 0, to: Infinity };
    const progress = score >= to ? 1 : Math.max(0, (score - from) / (to - from));
    this.#fill.style.translate = `${(progress - 1) * 100}%`;
    this.#goal.classList.toggle("reached", score >= to);
  }
}
