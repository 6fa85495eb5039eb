// Stones, rockets and comets, centred on (0, 0) in a cell that is 100 wide. None is a rounded
// square, so none can be taken for a star.
import type { Piece } from "../wasm/index.ts";

/** How a board's rows write each piece, and the number that a sprite has for it in place of a colour. */
export const PIECES: Record<Piece, { symbol: string; code: number }> = {
  stone: { symbol: "#", code: 8 },
  rocket: { symbol: "*", code: 9 },
  comet: { symbol: "@", code: 10 },
};

export function pieceOf(symbol: string): Piece | undefined {
  return (Object.keys(PIECES) as Piece[]).find((piece) => PIECES[piece].symbol === symbol);
}

type Layer = [fill: string, path: string];

/** Back to front, by code. */
const DRAWINGS: Record<number, Layer[]> = {
  8: [
    ["#4d5266", "M-28-44H22L44-26V28L28 44H-30L-44 26V-24Z"],
    ["#bcc2d4", "M-28-44H22L44-26 30-17 14-29H-20L-30-15V16L-44 26V-24Z"],
    ["#8b92a8", "M-20-29H14L30-17V17L19 28H-20L-30 16V-15Z"],
    ["#3a3e50", "M6-29-5-10 7 1-3 19 11 0-1-11ZM7 1 21 8 9 0Z"],
  ],
  9: [
    ["#ff8a1f", "M-24-12Q-40-13-47 0-40 13-24 12Z"],
    ["#ffe566", "M-24-5Q-33-5-37 0-33 5-24 5Z"],
    ["#f02849", "M0-17-18-36H-33L-24-12V12L-33 36H-18L0 17Z"],
    ["#fff", "M-25-14Q14-33 46 0 14 33-25 14Z"],
    ["#c3cbe6", "M-25 9Q10 22 40 5 12 32-25 14Z"],
    ["#f02849", "M24-16Q37-10 46 0 37 10 24 16 29 0 24-16Z"],
    ["#2b7be0", "M4-8a8 8 0 1 0 .1 0Z"],
  ],
  10: [
    ["#2f7fe8", "M-29 14Q-34-14-27-36L-15-20Q-10-36 0-46 10-36 15-20L27-36Q34-14 29 14Z"],
    ["#6fe3ff", "M-21 10-18-14-9-7 0-28 9-7 18-14 21 10Z"],
    ["#8ff0ff", "M0-13a29 29 0 1 0 .1 0Z"],
    ["#fff", "M0-5a21 21 0 1 0 .1 0Z"],
    ["#2f7fe8", "M-10 11 0 19 10 11V16L0 25-10 16Z"],
  ],
};

export function paintPiece(pen: CanvasRenderingContext2D, code: number): void {
  pen.lineWidth = 4;
  for (const [fill, drawing] of DRAWINGS[code]) {
    const path = new Path2D(drawing);
    pen.fillStyle = pen.strokeStyle = fill;
    pen.stroke(path);
    pen.fill(path);
  }
}
