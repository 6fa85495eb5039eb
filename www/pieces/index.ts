import type { Piece } from "../wasm/index.ts";
import { comet } from "./comet.ts";
import type { PieceCue, PieceStyle } from "./piece.ts";
import { rocket } from "./rocket.ts";
import { stone } from "./stone.ts";

/** In the order of their codes. */
export const PIECES: Record<Piece, PieceStyle> = { stone, rocket, comet };

export function pieceOf(symbol: string): Piece | undefined {
  return (Object.keys(PIECES) as Piece[]).find((piece) => PIECES[piece].symbol === symbol);
}

export function pieceOfCue(cue: PieceCue): PieceStyle {
  return PIECES[cue.kind === "break" ? cue.piece : cue.kind];
}
