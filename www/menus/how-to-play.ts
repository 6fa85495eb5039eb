import { type Child, h } from "../util/dom.ts";
import { borrow, type Cell, Game } from "../wasm/index.ts";
import { boardPicture } from "../widgets/board-picture.ts";
import type { Screen } from "../widgets/dialog.ts";
import { ICONS, icon } from "../widgets/icons.ts";
import { helpScreen } from "./help.ts";
import type { Needs } from "./services.ts";

type HowToPlayNeeds = Needs<"words" | "palette" | "dialog" | "button">;

/** A board, and the pops that the engine makes on it for the picture after. */
interface Example {
  rows: string[];
  pops: Cell[];
  /** Whether the first group stands out. */
  isLit?: boolean;
}

const EXAMPLES = {
  pop: { rows: ["34254", "21135", "41123"], pops: [[1, 0]], isLit: true },
  join: { rows: ["32225", "41113", "52224"], pops: [[1, 1]] },
  save: {
    rows: ["13311", "11441", "21112"],
    pops: [
      [1, 2],
      [2, 1],
    ],
  },
  bonus: {
    rows: ["3....", "344..", "13355"],
    pops: [
      [3, 0],
      [1, 1],
      [1, 0],
      [0, 1],
    ],
  },
} satisfies Record<string, Example>;
const SIZES = [["11"], ["22.", "222"], ["33333", "33333"]];

/** The rules and the strategy, as a few pictures with a sentence each. */
export function howToPlayScreen(needs: HowToPlayNeeds): Screen {
  const picture = (rows: string[], lit?: Cell[]): HTMLElement => {
    const canvas = boardPicture(rows, needs.palette(), lit);
    canvas.style.setProperty("--across", String(rows[0].length));
    return canvas;
  };
  const beforeAndAfter = ({ rows, pops, isLit }: Example): Child[] =>
    borrow(new Game({ board: rows }), (game) => {
      for (const cell of pops.flatMap((cell) => [cell, cell])) game.tap(...cell);
      const lit = isLit ? game.history()[0].move?.cells : undefined;
      return [picture(rows, lit), icon(ICONS.back), picture(game.state.board)];
    });
  const figure = (pictures: Child[], words: string): HTMLElement =>
    h("figure", { class: "example plate" }, h("div", {}, ...pictures), h("figcaption", {}, words));
  return {
    layout: "plates",
    isReading: true,
    draw() {
      const text = needs.words();
      const { help } = text;
      const sizes = SIZES.map((rows) => picture(rows));
      return {
        title: text.howToPlay,
        body: [
          figure(beforeAndAfter(EXAMPLES.pop), help.pop),
          figure(sizes, help.size),
          figure(beforeAndAfter(EXAMPLES.join), text.howToJoin),
          figure(beforeAndAfter(EXAMPLES.save), text.howToSave),
          figure(beforeAndAfter(EXAMPLES.bonus), help.bonus),
          needs.button(text.moreHelp, () => needs.dialog.push(helpScreen(needs))),
        ],
      };
    },
  };
}
