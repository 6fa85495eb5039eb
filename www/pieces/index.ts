import type { Piece } from "../wasm/index.ts";
import { comet } from "./comet.ts";
import { ice } from "./ice.ts";
import { nova } from "./nova.ts";
import type { PieceCue, PieceStyle } from "./piece.ts";
import { prism } from "./prism.ts";
import { rocket } from "./rocket.ts";
import { shower } from "./shower.ts";
import { stone } from "./stone.ts";

/** In the order of their codes. */
export const PIECES: Record<Piece, PieceStyle> = { stone, rocket, comet, nova, prism, ice, shower };

/** One thing that a cell can hold: a star, a piece, or a star inside a piece. */
export interface Tile {
  /** How a board's rows write it. */
  symbol: string;
  /** The number of its sprite. */
  code: number;
  piece?: Piece;
  colour?: number;
}

function inEachColour(first: Tile): Tile[] {
  return Array.from({ length: 7 }, (_, step) => ({
    ...first,
    symbol: String.fromCharCode(first.symbol.charCodeAt(0) + step),
    code: first.code + step,
    colour: 1 + step,
  }));
}

/** In the order of their codes. */
export const TILES: Tile[] = [
  ...inEachColour({ symbol: "1", code: 1 }),
  ...(Object.keys(PIECES) as Piece[]).flatMap((piece) => {
    const { symbol, code, holdsStar } = PIECES[piece];
    return holdsStar ? inEachColour({ symbol, code, piece }) : [{ symbol, code, piece }];
  }),
];

/** `undefined` for an empty cell. */
export function tileOf(symbol: string): Tile | undefined {
  return TILES.find((tile) => tile.symbol === symbol);
}

export function pieceOfCue(cue: PieceCue): PieceStyle {
  return PIECES["piece" in cue ? cue.piece : cue.kind];
}
