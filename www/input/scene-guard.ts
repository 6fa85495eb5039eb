import { h } from "../util/dom.ts";
import { PRESSING_KEYS, REACTION_MS, timeOf } from "./presses.ts";

/** A run of presses is over once it has paused for so long. */
const PAUSE_MS = 500;

/** Whoever presses one of these is looking at the screen. */
const DELIBERATE_KEYS = ["Tab", "Escape"];

/** A board that was only behind a dialog is `"familiar"`, and holds off no more than a double tap. */
export type NewScene = "board" | "dialog" | "familiar";

/**
 * Keeps the presses that were meant for one scene from doing anything on the next: a run that began
 * on it, and one that a busy browser delivers late.
 */
export class SceneGuard {
  /** It covers the game while a run is being held off, and takes its pointer presses. */
  readonly element = h("div", { class: "shield" });

  #lastPress = -Infinity;
  #sceneBegan = -Infinity;
  /** Whether the run that is going on began on an earlier scene. */
  #isRunStale = false;
  #isFamiliar = false;
  #covering: Animation | undefined;

  /** `onHeldOff` is called for each press that is, since it may still skip ahead. */
  constructor(root: HTMLElement, board: HTMLElement, onHeldOff: () => void, signal: AbortSignal) {
    const holdOff = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
      if (this.#isFamiliar) return;
      this.#cover(PAUSE_MS);
      onHeldOff();
    };
    const isLate = (event: Event): boolean => timeOf(event) < this.#sceneBegan;
    const onPointer = (event: PointerEvent): void => {
      this.#lastPress = performance.now();
      this.#isRunStale = event.target === this.element;
      if (this.#isRunStale && event.type === "pointerdown") holdOff(event);
    };
    const onKey = (event: KeyboardEvent): void => {
      const isDeliberate = DELIBERATE_KEYS.includes(event.key);
      this.#isRunStale &&= !isDeliberate && !this.#isFamiliar && this.#pauseSoFar() < PAUSE_MS;
      this.#lastPress = isDeliberate ? -Infinity : performance.now();
      const isPress = PRESSING_KEYS.includes(event.key);
      // The game judges a press on its board, by `timeOfAim`.
      if (isDeliberate || (isPress && event.target === board)) return;
      if (isPress ? this.#isRunStale || isLate(event) : isLate(event) && !this.#isFamiliar) {
        holdOff(event);
      }
    };
    const onClick = (event: MouseEvent): void => {
      if (isLate(event)) holdOff(event);
    };
    const options = { capture: true, signal };
    root.addEventListener("pointerdown", onPointer, options);
    root.addEventListener("pointerup", onPointer, options);
    root.addEventListener("keydown", onKey, options);
    root.addEventListener("click", onClick, options);
  }

  /** When a press on the board was aimed. In a run from an earlier scene, that was before this one. */
  timeOfAim(event: Event): number {
    return this.#isRunStale && event instanceof KeyboardEvent ? 0 : timeOf(event);
  }

  /** Call when another board or screen has taken the place of what was there. */
  onNewScene(scene: NewScene): void {
    const isDialog = scene === "dialog";
    this.#isFamiliar = scene === "familiar";
    this.#sceneBegan = performance.now();
    const left = PAUSE_MS - this.#pauseSoFar();
    this.#isRunStale = left > 0;
    if (isDialog || left > 0) this.#cover(Math.max(left, isDialog ? REACTION_MS : 0));
  }

  #pauseSoFar(): number {
    return performance.now() - this.#lastPress;
  }

  /** By an animation's delay, which needs neither a timer nor frames. */
  #cover(ms: number): void {
    this.#covering?.cancel();
    const timing = { delay: ms, fill: "backwards" } as const;
    this.#covering = this.element.animate({ visibility: ["visible", "visible"] }, timing);
  }
}
