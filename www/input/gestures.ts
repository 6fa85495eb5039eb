import type { App } from "../app.ts";
import { onKey } from "./keyboard.ts";

/** Listens on the game as a whole: for keys, and for the gestures that let a page make sound. */
export function listenForGestures(app: App): void {
  const { element, lifetime: signal } = app;
  const onGesture = (): void => {
    app.hasBeenTouched = true;
    if (!app.preferences.isMuted && !signal.aborted) app.speaker.unlock();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    app.guard(() => onKey(app, event));
    // These two keys do not let a page start sound.
    if (event.key !== "Escape" && event.key !== "Tab") onGesture();
  };
  element.addEventListener("click", (event) => event.isTrusted && onGesture(), { signal });
  element.addEventListener("keydown", onKeyDown, { signal });
  // The keyboard's cursor shows only to those who use it.
  element.addEventListener("keyup", () => element.classList.add("keyed"), { signal });
  element.addEventListener("pointerdown", () => element.classList.remove("keyed"), { signal });
}
