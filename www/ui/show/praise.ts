import { h } from "../../util/dom.ts";
import type { Cue, Item } from "../../wasm/index.ts";
import { lettering } from "../lettering.ts";
import type { Look } from "../look.ts";

/** By rank. */
const PRAISE_MS = [1100, 1700, 1900, 2100];
const ARRIVAL_MS = 260;
const EXIT_MS = 220;
/** The line for an item comes after the praise, and goes before it. */
const EARNED = { delay: 150, duration: 1050, fill: "both" } as const;
/** The praise makes way so much faster for a player who has gone on. */
const HURRY = 2;

/** The word and the total of a good pop, and the item that it has earned. */
export class Praise {
  readonly #layer: HTMLElement;
  readonly #look: Look;
  #shout: HTMLElement | undefined;

  constructor(layer: HTMLElement, look: Look) {
    this.#layer = layer;
    this.#look = look;
  }

  show({ rank, points }: Extract<Cue, { kind: "total" }>): void {
    const { text, isCalm } = this.#look;
    const word = h("div", { class: "word" }, lettering(text.praise[rank - 1]));
    const total = rank > 1 && h("div", { class: "sum" }, lettering(`+${text.number(points)}`));
    const shout = h("div", { class: "shout", "data-rank": rank }, word, total);
    this.clear();
    this.#shout = shout;
    this.#layer.append(shout);

    const duration = PRAISE_MS[rank - 1];
    const [arrived, leaving] = [ARRIVAL_MS / duration, 1 - EXIT_MS / duration];
    const fade = { opacity: [0, 1, 1, 1, 0], offset: [0, arrived / 2, arrived, leaving, 1] };
    const leap = { transform: ["scale(0.4)", "scale(1.12)", "none", "none", "translateY(-1.5em)"] };
    shout.animate(isCalm ? fade : { ...fade, ...leap }, duration).onfinish = () => shout.remove();
  }

  addEarned(item: Item): void {
    const { text } = this.#look;
    const line = h("div", { class: "earned" }, text.earned(text.items[item]));
    this.#shout?.append(line);
    line.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.1, 0.9, 1] }, EARNED).onfinish = () =>
      line.remove();
  }

  hurry(): void {
    for (const animation of this.#shout?.getAnimations({ subtree: true }) ?? []) {
      animation.playbackRate = HURRY;
    }
  }

  clear(): void {
    this.#shout?.remove();
    this.#shout = undefined;
  }
}
