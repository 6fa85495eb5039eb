import { h, setChildren } from "../../util/dom.ts";
import type { Timer } from "../../util/timers.ts";
import type { Needs } from "../services.ts";

/** With reduced motion, the bar shortens in steps of about this length. */
const CALM_STEP_MS = 1000;

export type GaugeNeeds = Needs<"scene" | "timers" | "act" | "look">;

/** Shows how long the next row waits, and tells the game when the time of a rush is up. */
export class Gauge {
  readonly element = h("div", { class: "tide-gauge", "aria-hidden": "true" });

  readonly #needs: GaugeNeeds;
  #timer: Timer | undefined;

  constructor(needs: GaugeNeeds) {
    this.#needs = needs;
  }

  /** Call as soon as a scene has come, since its clock tells the time that was left just then. */
  update(): void {
    // Not the event's own scene: the menu that picked this game has closed since, and so started the clock.
    const { state, clock } = this.#needs.scene();
    this.#timer?.cancel();
    const { popsARow = 0, popsLeft = 0, msARow } = state.rise ?? {};
    if (!clock || !msARow) {
      const pip = (_: unknown, at: number) => h("i", { class: at < popsLeft ? "left" : undefined });
      setChildren(this.element, Array.from({ length: popsARow }, pip));
      return;
    }
    const { msLeft, isRunning } = clock;
    const bar = h("i", { class: "left" });
    bar.style.scale = `${msLeft / msARow} 1`;
    setChildren(this.element, [bar]);
    if (!isRunning) return;
    const { timers, act, look } = this.#needs;
    const easing = look.isCalm ? `steps(${Math.ceil(msLeft / CALM_STEP_MS) || 1})` : "linear";
    bar.animate({ scale: "0 1" }, { duration: msLeft, easing, fill: "forwards" });
    this.#timer = timers.after(msLeft, () => act({ type: "clockDue" }));
  }
}
