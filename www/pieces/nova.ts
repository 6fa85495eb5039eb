import { melody, pitch, type Tone } from "../util/notes.ts";
import type { Particle } from "../util/particle.ts";
import { boxAround, type Point } from "../util/shapes.ts";
import { type PieceStyle, paintGlow, paintLayers } from "./piece.ts";

const GOLD = 4;
const PURPLE = 5;
/** Later links of a chain look and sound no bigger than this one. */
const LOUDEST_LINK = 6;

const RAYS =
  "M0-47Q5-13 13-13 13-5 47 0 13 5 13 13 5 13 0 47-5 13-13 13-13 5-47 0-13-5-13-13-5-13 0-47Z";
const SHORT_RAYS = "M-29-29 0-14 29-29 14 0 29 29 0 14-29 29-14 0Z";
const HEART = "M0-30Q4-4 30 0 4 4 0 30-4 4-30 0-4-4 0-30Z";

function paint(pen: CanvasRenderingContext2D): void {
  paintGlow(pen, 50, ["#ffd1f4", "#ff5ad1", "#d02bd8e6", "#7a2bff80", "#7a2bff00"]);
  paintLayers(pen, [
    ["#ff8a3d", SHORT_RAYS],
    ["#ffd83d", RAYS],
  ]);
  paintGlow(pen, 25, ["#fff", "#fff", "#fff6c400"]);
  pen.fillStyle = "#fff";
  pen.fill(new Path2D(HEART));
}

export const nova: PieceStyle = {
  symbol: "+",
  code: 11,
  plural: "novas",
  paint,
  show(cue, { at, cell, effects, shake }) {
    if (cue.kind !== "act") {
      effects.add(condense(at, cell));
      return;
    }
    const link = Math.min(cue.step, LOUDEST_LINK);
    const reach = cell * (link === 0 ? 1.9 : 2.8);
    effects.add(flare(at, reach));
    effects.ring(at, reach * 1.1, "#ff9be0");
    effects.rocket(at, link % 2 === 0 ? GOLD : PURPLE, reach * (1.2 + 0.12 * link));
    shake(4 + 2 * link);
  },
  tones(cue) {
    if (cue.kind !== "act") return melody([10, 13, 15, 18], 0.05, 0.5, 0.16);
    return boom(Math.min(cue.step, LOUDEST_LINK));
  },
  vibration: (cue) => (cue.kind === "act" ? 35 + 10 * Math.min(cue.step, LOUDEST_LINK) : undefined),
};

/** A thud and a rush of air, under a chord that climbs with each link. */
function boom(link: number): Tone[] {
  return [
    { hertz: 240, glideTo: 45, wave: "triangle", seconds: 0.45, gain: 0.5 },
    { hertz: 2600, glideTo: 300, wave: "noise", seconds: 0.5, gain: 0.45 },
    ...[5, 8].map((degree) => ({ hertz: pitch(degree + 2 * link), seconds: 0.6, gain: 0.16 })),
  ];
}

/** A ball of light that swells to the edge of the blast, behind the nova's own rays. */
function flare(at: Point, reach: number): Particle {
  return {
    age: 0,
    life: 560,
    bounds: boxAround(at, 1.5 * reach),
    draw(pen, progress) {
      const scale = (reach / 50) * (1 - 0.75 * (1 - progress) ** 3);
      pen.transform(scale, 0, 0, scale, at.x, at.y);
      pen.globalAlpha = Math.min(1, 1.4 * (1 - progress));
      paintGlow(pen, 50, ["#fff3b8", "#ffc93de6", "#ff4dc4b3", "#9a3dff66", "#7a2bff00"]);
      pen.rotate(0.5 * progress);
      // The rays draw in, since white that only fades turns grey.
      pen.scale(2.4 * (1 - progress ** 2), 2.4 * (1 - progress ** 2));
      pen.fillStyle = "#fff";
      pen.fill(new Path2D(HEART));
    },
  };
}

/** Light that closes in on the cell where a nova is born. */
function condense(at: Point, cell: number): Particle {
  return {
    age: 0,
    life: 300,
    bounds: boxAround(at, 2 * cell),
    draw(pen, progress) {
      const scale = (cell / 100) * (3.8 - 2.8 * progress);
      pen.transform(scale, 0, 0, scale, at.x, at.y);
      pen.globalAlpha = Math.min(1, 3 * progress, 4 * (1 - progress));
      paintGlow(pen, 50, ["#ff5ad100", "#ff5ad100", "#ff5ad126", "#ffe9a8b3", "#ffe9a800"]);
    },
  };
}
