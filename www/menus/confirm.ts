import type { Strings } from "../i18n/en.ts";
import { h } from "../util/dom.ts";
import type { Needs } from "./services.ts";

export type ConfirmNeeds = Needs<"words" | "dialog" | "button">;

export interface Question {
  draw(text: Strings): { title: string; warning: string; no: string; yes: string };
  onYes(): void;
}

/** Asks before something that cannot be taken back. The safe answer is the main button. */
export function confirm({ words, dialog, button }: ConfirmNeeds, question: Question): void {
  dialog.push({
    draw() {
      const { title, warning, no, yes } = question.draw(words());
      const answers = [button(no, () => dialog.back(), "primary"), button(yes, question.onYes)];
      return { title, body: [h("p", {}, warning), h("div", { class: "choices" }, ...answers)] };
    },
  });
}
