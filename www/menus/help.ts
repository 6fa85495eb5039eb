import { PIECES } from "../pieces/index.ts";
import { ITEMS } from "../play/toolbar.ts";
import { type Child, h } from "../util/dom.ts";
import type { Piece } from "../wasm/index.ts";
import { boardPicture } from "../widgets/board-picture.ts";
import type { Screen } from "../widgets/dialog.ts";
import { ICONS, icon } from "../widgets/icons.ts";
import { plate } from "./plate.ts";
import type { Needs } from "./services.ts";

function terms(rows: [Child, string][], style = "terms"): HTMLElement {
  return h(
    "dl",
    { class: style },
    ...rows.flatMap(([term, meaning]) => [h("dt", {}, term), h("dd", {}, meaning)]),
  );
}

export function helpScreen(needs: Needs<"words" | "palette">): Screen {
  return {
    layout: "plates",
    isReading: true,
    draw() {
      const text = needs.words();
      const { help, keys } = text;
      const items = ITEMS.map((item): [Child, string] => [
        h(
          "span",
          { class: "item" },
          h("span", { class: `item-tile ${item}` }, icon(ICONS[item])),
          text.items[item],
        ),
        help[item],
      ]);
      const pieces = (Object.keys(PIECES) as Piece[]).map((piece): [Child, string] => [
        h(
          "span",
          { class: "item" },
          boardPicture([PIECES[piece].symbol], needs.palette()),
          text.pieces[piece],
        ),
        text.journey.pieceHelp[piece],
      ]);
      return {
        title: text.moreHelp,
        body: [
          plate(
            h("h3", {}, text.modes.classic),
            h("p", {}, help.levels),
            terms(items, "terms legend"),
            h("p", {}, help.assisted),
          ),
          plate(
            h("h3", {}, text.modes.journey),
            h("p", {}, text.journey.help),
            h("p", {}, text.journey.northHelp),
            h("h3", {}, text.modes.puzzle),
            h("p", {}, text.journey.puzzleHelp),
          ),
          h(
            "div",
            { class: "plate long" },
            h("h3", {}, text.journey.piecesTitle),
            terms(pieces, "terms legend"),
          ),
          plate(
            h("h3", {}, text.modes.rise),
            h("p", {}, text.rise.rule),
            h("p", {}, text.rise.help),
          ),
          plate(
            h("h3", {}, text.keyboard),
            terms([
              ["← ↑ ↓ →", keys.move],
              ["Enter, Space", keys.pop],
              ["N, P", keys.jump],
              ["U, R", keys.undo],
              ["H", text.hint],
              ["1, 2, 3", keys.items],
              ["M", text.mute],
              ["Esc", keys.escape],
            ]),
          ),
        ],
      };
    },
  };
}
