import { pitch } from "../util/notes.ts";
import { chips } from "./chips.ts";
import { type PieceStyle, paintLayers } from "./piece.ts";

const FROST = ["#fff", "#c9f3ff", "#8fd8f7"];
const SHARD = "M-4-16 9 2-2 15-8-2Z";
const BLOCK = "M-41-47H41L47-41V41L41 47H-41L-47 41V-41Z";

function paint(pen: CanvasRenderingContext2D, paintStar: () => void): void {
  pen.scale(0.96, 0.96);
  paintLayers(pen, [
    ["#5fb4e6", BLOCK],
    ["#bfeeff", "M-41-47H41L44-44-44 44-47 41V-41Z"],
  ]);
  pen.save();
  pen.translate(0, 3);
  pen.scale(0.84, 0.84);
  paintStar();
  pen.restore();
  // The glaze is thin, so that the colour under it can be told at a glance.
  pen.fillStyle = "#c9f3ff29";
  pen.fill(new Path2D(BLOCK));
  pen.fillStyle = "#ffffff66";
  pen.fill(new Path2D("M-47 8 8-47H28L-47 28ZM47 6V16L16 47H6Z"));
  paintLayers(pen, [
    [
      "#fff",
      "M-41-47H41L47-41V-30L39-16 33-33 22-26 13-35-2-33-9-22-16-34-29-33-37-12-43-30-47-28V-41Z",
    ],
  ]);
}

export const ice: PieceStyle = {
  symbol: "a",
  code: 17,
  holdsStar: true,
  plural: "ice",
  paint,
  show(_, { at, cell, effects }) {
    effects.ring(at, cell * 0.8, FROST[1]);
    effects.add(chips(at, cell, SHARD, FROST));
  },
  // A crack, and the tinkle of glass.
  tones(cue) {
    const degree = 17 + (cue.kind === "act" ? cue.step % 4 : 0);
    return [
      { hertz: 6000, glideTo: 3500, wave: "noise", seconds: 0.07, gain: 0.2 },
      { hertz: pitch(degree), run: [pitch(degree + 2)], delay: 0.02, seconds: 0.2, gain: 0.1 },
    ];
  },
};
