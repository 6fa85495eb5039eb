import type { PressCounter } from "./double-press.ts";

const CONTROLS = "button, input[type=checkbox]";

function controlOf({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/**
 * Makes a double tap on any control within `root` one press, and a tap count while another finger
 * rests on the screen. A control marked `data-repeats`, such as Undo, also takes a third tap on.
 */
export function steadyButtons(root: HTMLElement, counter: PressCounter, signal: AbortSignal): void {
  const isStray = (control: HTMLElement, event: Event): boolean => {
    // A screen that is drawn again has new controls in the same places.
    const place = [...root.querySelectorAll(CONTROLS)].indexOf(control);
    const count = counter.count(place, event.timeStamp);
    return "repeats" in control.dataset ? count === 2 : count > 1;
  };

  const onClick = (event: MouseEvent): void => {
    const control = controlOf(event);
    // A key or a screen reader clicks with no count, and does not stutter.
    if (!control || event.detail === 0 || !isStray(control, event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("click", onClick, { capture: true, signal });

  // A browser makes no click of a second finger's tap.
  const onLift = (event: PointerEvent): void => {
    const control = controlOf(event);
    if (event.isPrimary || !control) return;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (x >= left && x <= right && y >= top && y <= bottom && !isStray(control, event))
      control.click();
  };
  root.addEventListener("pointerup", onLift, { signal });
}
