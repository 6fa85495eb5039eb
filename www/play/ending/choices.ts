import { button, h } from "../../util/dom.ts";
import type { Choice, Ending } from "../../wasm/index.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Needs } from "../services.ts";
import { allowedChoices, choiceLabel } from "./offers.ts";

const AGAIN = "M19.5 13A7.5 7.5 0 1 1 18 7.5M19 3.5V8h-4.5";
const PLAY = "M8 5v14l11-7Z";
const SEND = "M21 3 3 10.5l7.5 3 3 7.5ZM10.5 13.5 21 3";
const CONSTELLATION =
  "M6.5 16.5 9 9M11.5 8l5 3M5.5 17a2 2 0 1 0 .01 0M9.5 5a2 2 0 1 0 .01 0M18.5 10a2 2 0 1 0 .01 0";

const DRAWINGS: Record<Choice["kind"], string> = {
  restart: AGAIN,
  sameDeal: AGAIN,
  tryAgain: AGAIN,
  retry: AGAIN,
  undo: ICONS.undo,
  goBack: ICONS.undo,
  leave: ICONS.back,
  review: ICONS.hint,
  challenge: SEND,
  shareResult: SEND,
  watchRival: PLAY,
  today: PLAY,
  nextLevel: PLAY,
  nextPuzzle: PLAY,
  open: ICONS.star,
  starMap: CONSTELLATION,
  beginJourney: CONSTELLATION,
};

/** One large button for the next step, and the other choices small beneath it. */
export function choiceButtons(
  ending: Ending,
  { scene, look, act }: Needs<"scene" | "look" | "act">,
): HTMLElement {
  const [first, ...others] = allowedChoices(ending, look).map((choice, place) => {
    const label = h("span", {}, choiceLabel(choice, scene(), look.text));
    const choose = (): void => act({ type: "choose", choice });
    const control = button(label, choose, place === 0 ? "primary" : undefined);
    if (place > 0) control.prepend(icon(DRAWINGS[choice.kind]));
    return control;
  });
  const rest = others.length > 0 && h("div", { class: "other-ways" }, ...others);
  return h("div", { class: "ways-on" }, first, rest);
}
