// A level that is a picture.
import type { Cell, Scene } from "../../wasm/index.ts";
import { ART } from "../../widgets/figures/index.ts";

/** The tiles that make up the picture, until the first pop breaks it. */
export function pictureCells({ state, view }: Scene, constellation: number | undefined): Cell[] {
  if (constellation === undefined || view.goalCard?.tip !== "picture" || state.moves > 0) return [];
  const backdrop = String(ART[constellation].backdrop);
  return state.board.flatMap((tiles, down) =>
    [...tiles].flatMap((tile, column): Cell[] =>
      tile === backdrop ? [] : [[column, state.board.length - 1 - down]],
    ),
  );
}
