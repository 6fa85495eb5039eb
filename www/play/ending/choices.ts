import type { Strings } from "../../i18n/en.ts";
import { button, h } from "../../util/dom.ts";
import type { Choice, Ending, Scene } from "../../wasm/index.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Needs } from "../services.ts";

const CONSTELLATION =
  "M6.5 16.5 9 9M11.5 8l5 3M5.5 17a2 2 0 1 0 .01 0M9.5 5a2 2 0 1 0 .01 0M18.5 10a2 2 0 1 0 .01 0";

const DRAWINGS: Record<Choice["kind"], string> = {
  restart: ICONS.again,
  sameDeal: ICONS.again,
  tryAgain: ICONS.again,
  retry: ICONS.again,
  undo: ICONS.undo,
  goBack: ICONS.undo,
  leave: ICONS.back,
  review: ICONS.hint,
  challenge: ICONS.send,
  shareResult: ICONS.send,
  watchRival: ICONS.play,
  today: ICONS.play,
  nextLevel: ICONS.play,
  nextInPack: ICONS.play,
  nextPuzzle: ICONS.play,
  open: ICONS.star,
  starMap: CONSTELLATION,
  packMap: CONSTELLATION,
  beginJourney: CONSTELLATION,
};

function choiceLabel(choice: Choice, { view }: Scene, text: Strings): string {
  switch (choice.kind) {
    case "restart":
      return text[view.offers.restart ?? "playAgain"];
    case "sameDeal":
      return text.playAgain;
    case "nextInPack":
      return text.choices.nextLevel;
    case "packMap":
      return text.choices.starMap;
    case "open":
      return text.modes[choice.mode];
    default:
      return text.choices[choice.kind];
  }
}

/** One large button for the next step, and the other choices small beneath it. */
export function choiceButtons(
  ending: Ending,
  { scene, look, act }: Needs<"scene" | "look" | "act">,
): HTMLElement {
  const [first, ...others] = ending.choices.map((choice, place) => {
    const label = h("span", {}, choiceLabel(choice, scene(), look.text));
    const choose = (): void => act({ type: "choose", choice });
    const control = button(label, choose, place === 0 ? "primary" : undefined);
    if (place > 0) control.prepend(icon(DRAWINGS[choice.kind]));
    return control;
  });
  const rest = others.length > 0 && h("div", { class: "other-ways" }, ...others);
  return h("div", { class: "ways-on" }, first, rest);
}
