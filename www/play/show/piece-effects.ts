// What is seen when a stone breaks, a rocket flies or a comet leaves.
import type { Particle } from "../../canvas/effects/particles.ts";
import { PIECES, paintPiece } from "../../canvas/pieces.ts";
import { boxAround, type Point } from "../../canvas/shapes.ts";
import type { Cue } from "../../wasm/index.ts";
import type { Stage } from "../stage.ts";

const RED = 1;
const BLUE = 3;
const RUBBLE = ["#bcc2d4", "#8b92a8", "#6a7189"];
const CHIPS = 8;
const TRAIL_FADE_MS = 260;

type PieceCue = Extract<Cue, { kind: "break" | "rocket" | "comet" }>;

export function showPieceCue(cue: PieceCue, stage: Stage): void {
  const { effects, grid } = stage;
  const { at, cell } = stage.locateSpot(cue);
  if (cue.kind === "rocket") {
    effects.add(flight(at, cell, cue.pace, -1, cue.x + 0.5));
    effects.add(flight(at, cell, cue.pace, 1, grid.columns - cue.x - 0.5));
    effects.ring(at, cell * 1.3, "#ffe566");
  } else if (cue.kind === "comet") {
    effects.add(dive(at, cell));
    effects.rocket(at, BLUE, cell * 1.8);
  } else if (cue.piece === "stone") {
    effects.ring(at, cell * 0.9, RUBBLE[0]);
    effects.add(rubble(at, cell));
  } else {
    effects.burst(at, RED, cell);
  }
}

/** Heavy chips, which fall where sparks would float. */
function rubble({ x, y }: Point, cell: number): Particle {
  const chip = new Path2D("M-12-8 2-14 14-3 8 11-9 10Z");
  const turn = Math.random() * Math.PI;
  return {
    age: 0,
    life: 620,
    bounds: boxAround({ x, y: y + cell }, 3.5 * cell),
    draw(pen, progress) {
      pen.globalAlpha = Math.min(1, 4 * (1 - progress));
      for (let index = 0; index < CHIPS; index++) {
        const angle = turn + (2 * Math.PI * index) / CHIPS;
        const reach = cell * (0.25 + progress * (0.7 + 0.3 * (index % 3)));
        const drop = cell * progress * (3.6 * progress - 1.1);
        const scale = (cell * (1.5 - 0.3 * (index % 3))) / 100;
        const [left, top] = [x + reach * Math.cos(angle), y + reach * Math.sin(angle) + drop];
        pen.save();
        pen.transform(scale, 0, 0, scale, left, top);
        pen.rotate(angle + 5 * progress);
        pen.fillStyle = RUBBLE[index % RUBBLE.length];
        pen.fill(chip);
        pen.restore();
      }
    },
  };
}

/** Half of a rocket's run: `cells` to the left or the right, ahead of a trail of fire. */
function flight(
  { x, y }: Point,
  cell: number,
  pace: number,
  side: number,
  cells: number,
): Particle {
  const life = cells * pace + TRAIL_FADE_MS;
  return {
    age: 0,
    life,
    // It flies on past the board, for as long as its trail fades.
    bounds: { left: -Infinity, top: y - cell, right: Infinity, bottom: y + cell },
    draw(pen, progress) {
      const scale = cell / 100;
      const flown = (100 * progress * life) / pace;
      const trail = Math.min(flown, 100 * cells);
      const strength = Math.min(1, ((1 - progress) * life) / TRAIL_FADE_MS);
      pen.transform(side * scale, 0, 0, scale, x, y);
      pen.globalAlpha = strength;
      for (const [colour, height] of [
        ["#ff8a1f99", 56],
        ["#ffe566", 28],
        ["#fff", 10],
      ] as const) {
        pen.fillStyle = colour;
        pen.fillRect(0, (-height * strength) / 2, trail, height * strength);
      }
      pen.translate(flown, 0);
      paintPiece(pen, PIECES.rocket.code);
    },
  };
}

/** The comet drops out of the board, and stretches as it gathers speed. */
function dive({ x, y }: Point, cell: number): Particle {
  return {
    age: 0,
    life: 520,
    bounds: boxAround({ x, y: y + 2 * cell }, 3 * cell),
    draw(pen, progress) {
      const scale = cell / 100;
      const top = y + 4 * cell * progress ** 2;
      pen.transform(scale, 0, 0, scale * (1 + progress), x, top);
      pen.globalAlpha = Math.min(1, 3 * (1 - progress));
      paintPiece(pen, PIECES.comet.code);
    },
  };
}
