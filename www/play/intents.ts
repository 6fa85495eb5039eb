import { today } from "../util/calendar.ts";
import type { Choice, Command } from "../wasm/index.ts";
import { CONTROLS, type Look } from "../widgets/look.ts";

/** What a player asks for, by any means. The parts only say so; the element sees to it. */
export type Intent =
  | Command
  | { type: "toggleMenu" | "toggleMute" | "escape" }
  /** One of an ending's choices, wherever it was offered. */
  | { type: "choose"; choice: Choice };

export type Act = (intent: Intent) => void;

/** `undefined` for a choice that leads to a screen of the menus. */
export function commandFor(choice: Choice): Command | undefined {
  switch (choice.kind) {
    case "restart":
    case "tryAgain":
    case "sameDeal":
      return { type: "restart", sameDeal: choice.kind === "sameDeal" };
    case "retry":
      return { type: "retryLevel" };
    case "undo":
      return { type: "stepBack" };
    case "goBack":
      return { type: "goBack", moves: choice.moves };
    case "open":
      return { type: "play", options: { mode: choice.mode } };
    case "nextLevel":
      return { type: "play", options: { level: choice.level } };
    case "nextInPack":
      return { type: "playInPack", level: choice.level };
    case "nextPuzzle":
      return { type: "play", options: { mode: "puzzle" } };
    case "today":
      return { type: "open", options: { date: today() } };
    default:
      return undefined;
  }
}

/** Has the styles hide each part of `app` whose `data-control` the page does not allow. */
export function hideForbidden(app: HTMLElement, look: Look): void {
  for (const control of CONTROLS) app.classList.toggle(`no-${control}`, !look.allows(control));
}
