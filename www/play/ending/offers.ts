// Which of an ending's ways on are offered, and in what words.
import type { Scene } from "../../game/messages.ts";
import type { Strings } from "../../i18n/en.ts";
import type { Choice, Ending, Item } from "../../wasm/index.ts";
import type { Look } from "../../widgets/look.ts";
import { isAllowed } from "../intents.ts";

export function choiceLabel(choice: Choice, { view }: Scene, text: Strings): string {
  switch (choice.kind) {
    case "restart":
      return text[view.offers.restart ?? "playAgain"];
    case "sameDeal":
      return text.playAgain;
    case "open":
      return text.modes[choice.mode];
    default:
      return text.choices[choice.kind];
  }
}

/** Those that the page allows. If it has taken every way to play on, the board can be played again. */
export function allowedChoices({ choices }: Ending, look: Look): Choice[] {
  const allowed = choices.filter((choice) => isAllowed({ type: "choose", choice }, look));
  const goesOn = allowed.some(({ kind }) => ["restart", "tryAgain", "leave"].includes(kind));
  return goesOn || look.allows("menu") ? allowed : [{ kind: "restart" }, ...allowed];
}

/** The item to offer on a lost level. */
export function lastChanceOf({ view }: Scene, look: Look): Item | undefined {
  return look.allows("items") ? view.offers.rescue : undefined;
}
