import { afterDelay } from "../../util/after-delay.ts";
import { h } from "../../util/dom.ts";
import type { Cue, Item } from "../../wasm/index.ts";
import { lettering } from "../../widgets/lettering.ts";
import type { Look } from "../../widgets/look.ts";

/** By rank. */
const PRAISE_MS = [950, 1500, 1700, 1900, 2100];
/** A chain of novas outranks any pop. */
const CHAIN_RANK = 5;
const ARRIVAL_MS = 260;
const EXIT_MS = 220;
const LEAP = ["scale(0.4)", "scale(1.12)", "none"];
const RISE = ["translateY(6em) scale(0.4)", "translateY(-0.4em) scale(1.12)", "none"];
/** The line for an item goes before the praise does. */
const EARNED_MS = 1200;
/** The praise makes way so much faster for a player who has gone on. */
const HURRY = 2;

/** The word and the total of a good pop, and the item that it has earned. */
export class Praise {
  readonly #layer: HTMLElement;
  readonly #look: Look;
  readonly #hasSky: () => boolean;
  #shout: HTMLElement | undefined;
  #prize: HTMLElement | undefined;

  /** Where the game `hasSky` enough over the board, the praise goes there and hides no star. */
  constructor(layer: HTMLElement, look: Look, hasSky: () => boolean) {
    this.#hasSky = hasSky;
    this.#layer = layer;
    this.#look = look;
  }

  show({ rank, points }: Extract<Cue, { kind: "total" }>): void {
    this.#cheer(this.#look.text.praise[rank - 1], rank, points);
  }

  showChain({ novas, points }: Extract<Cue, { kind: "chain" }>): void {
    this.#cheer(this.#look.text.chain(novas), CHAIN_RANK, points);
  }

  #cheer(words: string, rank: number, points: number): void {
    const { text, isCalm } = this.#look;
    const word = h("div", { class: "word" }, lettering(words));
    const total =
      rank > 1 && points > 0 && h("div", { class: "sum" }, lettering(`+${text.number(points)}`));
    const shout = h("div", { class: "shout", "data-rank": rank }, word, total);
    const isAloft = this.#hasSky();
    this.clear();
    shout.classList.toggle("aloft", isAloft);
    this.#layer.parentElement?.classList.toggle("praising", isAloft);
    this.#shout = shout;
    this.#layer.append(shout);

    const arrive = { opacity: [0, 1, 1], ...(!isCalm && { transform: isAloft ? RISE : LEAP }) };
    shout.animate(arrive, ARRIVAL_MS);
    const leave = { opacity: 0, ...(!isCalm && { transform: "translateY(-1.5em)" }) };
    afterDelay(shout, PRAISE_MS[rank - 1], () => {
      shout.animate(leave, EXIT_MS).onfinish = () => shout === this.#shout && this.clear();
    });
  }

  addEarned(item: Item): void {
    const { text } = this.#look;
    const line = h("div", { class: "prize" }, text.earned(text.items[item]));
    this.#prize?.remove();
    this.#prize = line;
    this.#layer.append(line);
    afterDelay(line, EARNED_MS, () => line.remove());
  }

  hurry(): void {
    for (const part of [this.#shout, this.#prize]) {
      for (const animation of part?.getAnimations() ?? []) animation.playbackRate = HURRY;
    }
  }

  clear(): void {
    this.#shout?.remove();
    this.#prize?.remove();
    this.#layer.parentElement?.classList.toggle("praising", false);
    this.#shout = this.#prize = undefined;
  }
}
