import {
  DOUBLE_PRESS_MS,
  hasStayed,
  isBrief,
  PRESSING_KEYS,
  type PressCounter,
  timeOf,
} from "./presses.ts";

const CONTROLS = "button, input[type=checkbox]";

export interface ButtonNeeds {
  counter: PressCounter;
  /** A click has been dropped, though its control may have taken the focus. */
  onDropped(event: MouseEvent): void;
}

function controlOf({ target }: Event): HTMLElement | null {
  return (target as Element).closest(CONTROLS);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Makes a double press on any control within `root` one press, and a tap count while another finger
 * rests on the screen. A control marked `data-repeats`, such as Undo, takes every press.
 */
export function steadyButtons(root: HTMLElement, needs: ButtonNeeds, signal: AbortSignal): void {
  const early = { capture: true, signal };
  const isStray = (control: HTMLElement, event: Event): boolean => {
    // A screen that is drawn again has new controls in the same places.
    const place = [...root.querySelectorAll(CONTROLS)].indexOf(control);
    const count = needs.counter.count(place, timeOf(event));
    return count > 1 && !("repeats" in control.dataset);
  };

  const onClick = (event: MouseEvent): void => {
    const control = controlOf(event);
    // A key or a screen reader clicks with no count.
    if (!control || event.detail === 0 || !isStray(control, event)) return;
    drop(event);
    needs.onDropped(event);
  };
  root.addEventListener("click", onClick, early);

  // The second key is dropped wherever it lands, since the first may have moved the focus.
  let keyedAt = -Infinity;
  const onKey = (event: KeyboardEvent): void => {
    const isPress = PRESSING_KEYS.includes(event.key);
    const isSecond = isPress && event.timeStamp - keyedAt < DOUBLE_PRESS_MS;
    const control = isPress ? controlOf(event) : null;
    const isOnce = control !== null && !("repeats" in control.dataset);
    keyedAt = isSecond || isOnce ? event.timeStamp : -Infinity;
    if (isSecond || (isOnce && event.repeat)) drop(event);
  };
  root.addEventListener("keydown", onKey, early);

  // A browser makes no click of a second finger's tap.
  let down: PointerEvent | undefined;
  const onDown = (event: PointerEvent): void => {
    down = event;
  };
  const onLift = (up: PointerEvent): void => {
    const control = controlOf(up);
    if (up.isPrimary || !control || down?.pointerId !== up.pointerId) return;
    if (hasStayed(down, up) && isBrief(down, up) && !isStray(control, up)) control.click();
  };
  root.addEventListener("pointerdown", onDown, { signal });
  root.addEventListener("pointerup", onLift, { signal });
}
