// The board as it ended, before its stars were swept away.

import type { Strings } from "../../i18n/en.ts";
import { tileOf } from "../../pieces/index.ts";
import { type Child, h } from "../../util/dom.ts";
import { boardPicture } from "../../widgets/board-picture.ts";
import type { Dialog, Screen } from "../../widgets/dialog.ts";
import { ICONS, iconButton } from "../../widgets/icons.ts";
import { tileName } from "../piece-words.ts";
import type { Needs } from "../services.ts";

export type FinalBoardNeeds = Needs<"scene" | "words" | "palette" | "guard"> & { dialog: Dialog };

/** The button for an ending's corner. A cleared board has nothing to show. */
export function lookAtBoard(needs: FinalBoardNeeds): Child {
  const { scene, words, dialog, guard } = needs;
  const look = (): void => guard(() => dialog.push(finalBoardScreen(needs)));
  return scene().state.starsLeft > 0 && iconButton(ICONS.eye, words().ending.seeBoard, look);
}

function finalBoardScreen({ scene, words, palette }: FinalBoardNeeds): Screen {
  return {
    layout: "final-board",
    draw() {
      const { board, starsLeft, rise } = scene().state;
      const tiles = h("ul", { class: "unseen" }, ...tileNames(board, words()));
      const title = rise ? words().rise.passedTheLine : words().starsLeft(starsLeft);
      return { title, body: [boardPicture(board, palette()), tiles] };
    },
  };
}

/** What the picture shows, for a screen reader. */
function tileNames(board: string[], text: Strings): Child[] {
  return board.flatMap((row, fromTop) =>
    [...row].map((symbol, column) => {
      const tile = tileOf(symbol);
      if (!tile) return false;
      const name = tileName(tile, text);
      return h("li", {}, text.pieceCell(name, text.place(column + 1, board.length - fromTop)));
    }),
  );
}
