// What is said of items, on screen and to a screen reader.

import type { Strings } from "../i18n/en.ts";
import type { Scene } from "../wasm/index.ts";

/** What popping the selection would earn. */
export function prizeWords({ view }: Scene, text: Strings): string {
  return view.prizes
    .map(({ item, fits }) => (fits ? `+ ${text.items[item]}` : text.itemNotes.full[item]))
    .join(" · ");
}

export function itemNoteWords({ hand: { itemNote } }: Scene, text: Strings): string {
  if (itemNote?.kind === "sameColour") return text.itemNotes.sameColour;
  return itemNote ? text.itemNotes[itemNote.kind][itemNote.item] : "";
}
