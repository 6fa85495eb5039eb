import { h } from "../../util/dom.ts";
import type { Item } from "../../wasm/index.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Needs } from "../services.ts";
import { type FinalBoardNeeds, lookAtBoard } from "./final-board.ts";
import { line, ribbon } from "./parts.ts";
import { levelTrail } from "./run.ts";

/** Comes before the ending of a level that was lost with `item` in hand. */
export function lastChanceScreen(
  item: Item,
  needs: FinalBoardNeeds & Needs<"act" | "announce" | "button">,
): Screen {
  const { scene, words, act, announce, button } = needs;
  const shortfall = scene().ending?.verdicts.find((verdict) => verdict.kind === "shortOfLevel");
  return {
    isFinal: true,
    layout: "ending",
    draw() {
      const { ending, useItem, itemNotes } = words();
      const offer = ending.offerItem[item](shortfall?.points ?? 0);
      announce(`${ending.lastChance} ${offer}`);
      const summary = h(
        "div",
        { class: "summary" },
        h(
          "div",
          { class: "offered" },
          h("span", { class: `item-tile ${item}` }, icon(ICONS[item])),
        ),
        line(offer, "offer"),
        levelTrail(scene()),
        line(itemNotes.first[item], "quiet"),
      );
      const choices = h(
        "div",
        { class: "ways-on" },
        button(useItem[item], () => act({ type: "takeLastChance" }), "primary"),
        h(
          "div",
          { class: "other-ways" },
          button(ending.noThanks, () => act({ type: "giveUp" }), "decline"),
        ),
      );
      const title = ribbon(ending.lastChance, false);
      return { title, corner: lookAtBoard(needs), body: [summary], foot: [choices] };
    },
  };
}
