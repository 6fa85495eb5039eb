// Marks each of a frame's cues with something to see.

import type { Cue, Item } from "../wasm/index.ts";
import type { Look } from "./look.ts";
import type { Stage } from "./stage.ts";

const SHAKE_PIXELS_A_RANK = 1.5;
const GOLD = 4;
/** A bonus earns one more salvo of fireworks for each so many points. */
const POINTS_A_SALVO = 700;

/** The places off the board that effects fly to or mark. */
export interface Landmarks {
  score: HTMLElement;
  badge: HTMLElement;
  items: Record<Item, HTMLElement>;
}

export function showCues(
  cues: Cue[],
  stage: Stage,
  { score, badge, items }: Landmarks,
  { text, isCalm }: Look,
): void {
  const { effects, banners, well } = stage;
  for (const cue of cues) {
    if (cue.kind === "praise") banners.shout(text.praise[cue.rank - 1], cue.rank, isCalm);
  }
  if (isCalm) return;

  for (const cue of cues) {
    switch (cue.kind) {
      case "burst":
      case "sweep": {
        const { at, cell } = stage.locateSpot(cue);
        effects.pop(at, cue.colour, cell);
        if (cue.points > 0) effects.fly(cue.points, at, stage.locate(score));
        break;
      }
      case "praise":
        if (cue.rank > 1) shake(well, cue.rank * SHAKE_PIXELS_A_RANK);
        break;
      case "target": {
        // A board with a goal has no bar of this kind.
        const mark = stage.locate(badge).width > 0 ? badge : score;
        swell(badge, 1.9);
        swell(score, 1.25);
        effects.rocket(stage.locate(mark), GOLD, stage.locate(score).height * 1.5);
        break;
      }
      case "earn": {
        const tool = stage.locate(items[cue.item]);
        swell(items[cue.item], 1.35);
        if (tool.width > 0) effects.burst(tool, GOLD, tool.width);
        break;
      }
      case "bonus":
        effects.fireworks(
          stage.locate(well),
          Math.ceil(cue.points / POINTS_A_SALVO),
          cue.perfect ? 3 : 2,
        );
        break;
    }
  }
}

function swell(element: Element, scale: number): void {
  element.animate(
    { scale: [1, scale, 1], offset: [0, 0.3, 1] },
    { duration: 520, easing: "ease-out" },
  );
}

function shake(element: Element, pixels: number): void {
  const swings = [0, 1, -0.8, 0.5, -0.25, 0];
  element.animate({ translate: swings.map((swing) => `${swing * pixels}px 0`) }, 260);
}
