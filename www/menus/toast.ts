import { h } from "../util/dom.ts";
import type { Needs } from "./services.ts";

export type ToastNeeds = Needs<"dialog" | "announce">;

const SHOWN_MS = 2200;

/** A word that something has been done. It needs no answer, and goes by itself. */
export function toast({ dialog, announce }: ToastNeeds, words: string): void {
  const element = h("div", { class: "toast", "aria-hidden": "true" }, words);
  const overlay = dialog.element.parentElement;
  overlay?.querySelector(".toast")?.remove();
  // It stands clear of the buttons at the foot of a screen. An ending has its own place for it.
  const foot = !dialog.screen?.isFinal && dialog.element.querySelector<HTMLElement>(".foot");
  if (foot) element.style.marginBottom = `${foot.offsetHeight}px`;
  overlay?.append(element);
  const fade = { opacity: [0, 1, 1, 0], offset: [0, 0.06, 0.88, 1] };
  element.animate(fade, SHOWN_MS).onfinish = () => element.remove();
  announce(words);
}
