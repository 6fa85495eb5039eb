// The lines of an ending that only boards with a goal have.
import type { Strings } from "../../i18n/en.ts";
import { type Child, h } from "../../util/dom.ts";
import { borrow, type Cell, Game, type Verdict } from "../../wasm/index.ts";
import { boardPicture } from "../../widgets/board-picture.ts";
import type { Needs } from "../services.ts";
import { goalPicture } from "./picture.ts";
import { goalWords, progressWords } from "./words.ts";

export type VerdictNeeds = Needs<"words" | "palette" | "archive">;

export function verdictLine(needs: VerdictNeeds, verdict: Verdict): Child {
  const text = needs.words();
  const { journey } = text;
  switch (verdict.kind) {
    case "goal": {
      const picture = goalPicture(verdict.aim, needs.palette());
      return h(
        "p",
        { class: verdict.missing === 0 ? "goal-verdict cheer" : "goal-verdict" },
        h("span", { class: "goal-picture", "aria-hidden": "true" }, ...picture),
        h(
          "span",
          {},
          h("small", {}, `${goalWords(verdict.aim, text)} `),
          progressWords(verdict, text),
        ),
      );
    }
    case "hintCap":
      return h("p", { class: "quiet" }, journey.hintCap);
    case "constellation":
      return h("p", { class: "cheer" }, journey.finished(journey.constellations[verdict.index]));
    case "finale":
      return h("p", { class: "cheer" }, journey.finales[verdict.finale].line);
    case "lostAt":
      return losingMove(needs, verdict.moves);
    case "rating": {
      const { rating, change, outcome } = verdict;
      const moved = change !== 0 && ` (${change > 0 ? "+" : "−"}${Math.abs(change)})`;
      const style = change > 0 ? "cheer" : "quiet";
      const reason = outcome === "solved" ? [] : [" ", h("br"), journey.ratingReasons[outcome]];
      return h("p", { class: style }, `${journey.rating} ${text.number(rating)}`, moved, ...reason);
    }
    default:
      return undefined;
  }
}

/** A pop, and the board on which it was made. */
export interface Turn {
  board: string[];
  cells: Cell[];
}

/** The pop that came after so many moves of a saved game. */
export function turnAfter(save: string, moves: number): Turn | undefined {
  const { board, move } = borrow(Game.restore(save), (game) => game.history()[moves]);
  return move ? { board, cells: move.cells } : undefined;
}

/** The colour, size and place of the group. */
export function groupWords({ board, cells }: Turn, text: Strings): string {
  const [column, row] = cells[0];
  const colour = text.colours[Number(board[board.length - 1 - row][column]) - 1];
  return text.groupCell(colour, cells.length, text.place(column + 1, board.length - row));
}

/** The board as it stood after so many moves, with the next one picked out. */
function losingMove({ words, palette, archive }: VerdictNeeds, moves: number): Child {
  const turn = turnAfter(archive.save, moves);
  if (!turn) return undefined;
  const text = words();
  const group = h("span", { class: "unseen" }, ` ${groupWords(turn, text)}`);
  return h(
    "div",
    { class: "losing-move" },
    boardPicture(turn.board, palette(), turn.cells),
    h("p", {}, text.journey.lostAt(moves + 1), group),
  );
}
