import { h, windowOf } from "../util/dom.ts";
import { field } from "./fields.ts";
import type { Needs } from "./services.ts";
import { type ToastNeeds, toast } from "./toast.ts";

export type CopyNeeds = ToastNeeds & Needs<"words" | "guard" | "button">;

/** Puts `contents` on the clipboard or, where the browser will not, shows it for copying by hand. */
export function copy(needs: CopyNeeds, contents: string): void {
  const { navigator } = windowOf(needs.dialog.element);
  const copying = navigator.clipboard?.writeText(contents) ?? Promise.reject();
  copying.then(
    () => needs.guard(() => toast(needs, needs.words().copied)),
    () => needs.guard(() => offerByHand(needs, contents)),
  );
}

function offerByHand(needs: CopyNeeds, contents: string): void {
  const { dialog, words, button } = needs;
  const box = h("textarea", { rows: 6, readonly: true, onfocus: () => box.select() }, contents);
  const copySelection = (): void => {
    box.focus();
    box.setSelectionRange(0, contents.length);
    // In-app browsers that refuse the clipboard's own interface still obey this.
    if (!box.ownerDocument.execCommand("copy")) return;
    dialog.back();
    toast(needs, words().copied);
  };
  dialog.push({
    draw() {
      const text = words();
      return {
        title: text.copy,
        body: [field(text.copyByHand, box), button(text.copy, copySelection, "primary")],
      };
    },
  });
}
