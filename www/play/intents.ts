import type { Command } from "../game/messages.ts";
import type { Choice } from "../wasm/index.ts";
import type { Control, Look } from "../widgets/look.ts";

/** What a player asks for, by any means. The parts only say so; the element sees to it. */
export type Intent =
  | Command
  | { type: "toggleMenu" | "toggleMute" | "escape" }
  /** One of an ending's choices, wherever it was offered. */
  | { type: "choose"; choice: Choice };

export type Act = (intent: Intent) => void;

/** What the page must allow for each intent or choice. The others are always there. */
const CONTROLS: Partial<Record<Intent["type"] | Choice["kind"], Control>> = {
  toggleMute: "sound",
  stepBack: "undo",
  stepForward: "undo",
  undo: "undo",
  retry: "undo",
  goBack: "undo",
  askForHint: "hint",
  review: "hint",
  takeItem: "items",
  dipBrush: "items",
  takeLastChance: "items",
  challenge: "share",
  shareResult: "share",
  toggleMenu: "menu",
  today: "menu",
  open: "menu",
  nextLevel: "menu",
  nextPuzzle: "menu",
  starMap: "menu",
  beginJourney: "menu",
};

/** Has the styles hide each part of `app` whose `data-control` the page does not allow. */
export function hideForbidden(app: HTMLElement, look: Look): void {
  for (const control of Object.values(CONTROLS)) {
    app.classList.toggle(`no-${control}`, !look.allows(control));
  }
}

export function isAllowed(intent: Intent, look: Look): boolean {
  const control = CONTROLS[intent.type === "choose" ? intent.choice.kind : intent.type];
  return !control || look.allows(control);
}
