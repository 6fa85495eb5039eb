import type { Scene } from "../game/messages.ts";
import type { Strings } from "../i18n/en/index.ts";
import { button, h } from "../util/dom.ts";
import type { Choice, Ending, Item } from "../wasm/index.ts";
import type { Screen } from "./dialog.ts";
import { type Act, isAllowed } from "./intents.ts";
import type { Look } from "./look.ts";

export interface EndingNeeds {
  /** The game as it stands, since a day's stars may arrive while the ending shows. */
  scene(): Scene;
  look: Look;
  act: Act;
  announce(words: string): void;
}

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

/** Stands in for the ending of `screens/ending/` while that is on its way, or cannot be had. */
export function plainEnding(ending: Ending, { scene, look, act, announce }: EndingNeeds): Screen {
  return {
    isFinal: true,
    draw() {
      const { text } = look;
      const [title, total] = [text[ending.title], text.number(scene().state.score)];
      const item = lastChanceOf(scene(), look);
      const choices = allowedChoices(ending, look).map((choice) =>
        button(choiceLabel(choice, scene(), text), () => act({ type: "choose", choice })),
      );
      if (item) choices.unshift(button(text.useItem[item], () => act({ type: "takeLastChance" })));
      choices[0].className = "primary";
      announce(`${title} · ${total}`);
      const body = [
        h("p", { class: "total" }, total),
        h("slot", { name: "end" }),
        h("div", { class: "choices" }, ...choices),
      ];
      return { title, body };
    },
  };
}
