/** Reports the gestures that let a page make sound, and marks `element` while keys are in use. */
export function listenForGestures(
  element: HTMLElement,
  onGesture: () => void,
  signal: AbortSignal,
): void {
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    // These two keys do not let a page start sound.
    if (key !== "Escape" && key !== "Tab") onGesture();
  };
  for (const type of ["pointerup", "touchend", "click"]) {
    element.addEventListener(type, (event) => event.isTrusted && onGesture(), { signal });
  }
  element.addEventListener("keydown", onKeyDown, { signal });
  // The keyboard's cursor shows only to those who use it.
  element.addEventListener("keyup", () => element.classList.add("keyed"), { signal });
  element.addEventListener("pointerdown", () => element.classList.remove("keyed"), { signal });
}
