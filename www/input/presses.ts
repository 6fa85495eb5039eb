export const DOUBLE_PRESS_MS = 450;
/** Nobody reads a new screen and aims at something on it faster than this. */
export const REACTION_MS = 350;
export const PRESSING_KEYS = ["Enter", " "];

/** A pointer that ends this near to where it began, in CSS pixels, has not moved. */
const DRIFT = 10;
/** Of several fingers, one that stays down for longer is resting. */
const LONGEST_TAP_MS = 700;

/**
 * When an event happened, on the clock of `performance.now()`. Its own stamp counts from the opening
 * of its window, and the game may have been moved to another.
 */
export function timeOf(event: Event): number {
  const view = (event.target as Node | null)?.ownerDocument?.defaultView ?? window;
  return event.timeStamp + (view.performance.timeOrigin - performance.timeOrigin);
}

export function hasStayed(down: PointerEvent, up: PointerEvent): boolean {
  return Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) <= DRIFT;
}

export function isBrief(down: PointerEvent, up: PointerEvent): boolean {
  return up.timeStamp - down.timeStamp <= LONGEST_TAP_MS;
}

/** Counts the presses that follow each other closely on one target. */
export class PressCounter {
  #last = { target: undefined as unknown, at: -Infinity, count: 0 };

  /** 1 for a press by itself, 2 for the second of a double tap, and so on. */
  count(target: unknown, at: number): number {
    const last = this.#last;
    const isRun = target === last.target && at - last.at < DOUBLE_PRESS_MS;
    this.#last = { target, at, count: isRun ? last.count + 1 : 1 };
    return this.#last.count;
  }

  /** The next press is a first one, wherever it lands. */
  reset(): void {
    this.#last.target = undefined;
  }
}
