import type { Strings } from "../i18n/en.ts";
import { h } from "../util/dom.ts";
import type { Dialog } from "./dialog.ts";

export interface ConfirmNeeds {
  words(): Strings;
  dialog: Dialog;
  button(label: string, act: () => void, style?: string): HTMLButtonElement;
}

export interface Confirmation {
  draw(text: Strings): { title: string; warning: string; no: string; yes: string };
  onYes(): void;
}

/** Asks before something that cannot be taken back. The safe answer is the main button. */
export function confirm({ words, dialog, button }: ConfirmNeeds, question: Confirmation): void {
  dialog.push({
    layout: "card",
    draw() {
      const { title, warning, no, yes } = question.draw(words());
      const answers = [button(no, () => dialog.back(), "primary"), button(yes, question.onYes)];
      return {
        title,
        body: [h("p", { id: "dialog-warning" }, warning)],
        foot: [h("div", { class: "choices" }, ...answers)],
      };
    },
  });
}
