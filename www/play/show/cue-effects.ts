// Marks each of a frame's cues with sparks and motion.

import { GOLD } from "../../canvas/effects/effects.ts";
import { pieceOfCue } from "../../pieces/index.ts";
import type { Cue, Item } from "../../wasm/index.ts";
import type { Stage } from "../stage.ts";

const SHAKE_PIXELS_A_RANK = 1.5;
const SALVOS_FOR_A_PASS = 4;
/** A bonus earns one more salvo of fireworks for each so many points. */
const POINTS_A_SALVO = 700;

/** The places off the board that effects fly to or mark. */
export interface Landmarks {
  score: HTMLElement;
  badge: HTMLElement;
  status: HTMLElement;
  items: Record<Item, HTMLElement>;
}

export class CueEffects {
  readonly #stage: Stage;
  readonly #landmarks: Landmarks;
  /** How long the big pop that is under way still has to go. */
  #hushMs = 0;
  #wasHushed = false;
  #hasPassed = false;

  constructor(stage: Stage, landmarks: Landmarks) {
    this.#stage = stage;
    this.#landmarks = landmarks;
  }

  /** Not in the first frame, which answers the tap and should have little to draw. */
  get isHushed(): boolean {
    return this.#hushMs > 0 && this.#wasHushed;
  }

  follow(cues: Cue[], elapsedMs: number): void {
    this.#wasHushed = this.#hushMs > 0;
    for (const cue of cues) this.#show(cue);
    // A hush that starts in this frame started with its tap, when the frame's time did.
    this.#hushMs -= elapsedMs;
  }

  reset(): void {
    this.#hushMs = 0;
    this.#hasPassed = false;
  }

  #show(cue: Cue): void {
    const stage = this.#stage;
    const { effects } = stage;
    const { score, badge, items } = this.#landmarks;
    switch (cue.kind) {
      case "hush":
        this.#hushMs = cue.ms;
        effects.gather(stage.locateSpot(cue).at);
        break;
      case "burst":
      case "sweep": {
        const { at, cell } = stage.locateSpot(cue);
        if (this.#hushMs > 0) {
          // A big pop's points are shown as one total.
          effects.crackle(at, cue.colour);
        } else {
          effects.pop(at, cue.colour, cell);
          const goal = stage.locate(score);
          if (cue.points > 0 && goal.width > 0) effects.fly(cue.points, at, goal);
        }
        break;
      }
      case "total":
        if (cue.rank > 1) shake(stage.board.canvas, cue.rank * SHAKE_PIXELS_A_RANK);
        if (cue.rank > 2) {
          this.#hushMs = 0;
          effects.climax(stage.locateSpot(cue).at, cue.colour);
        }
        break;
      case "target": {
        // A board with a goal has no bar of this kind.
        const mark = stage.locate(badge).width > 0 ? badge : score;
        if (stage.locate(mark).width === 0) break;
        swell(badge, 1.9);
        swell(score, 1.25);
        effects.rocket(stage.locate(mark), GOLD, stage.locate(score).height * 1.5);
        break;
      }
      case "break":
      case "rocket":
      case "comet":
      case "act":
      case "birth":
        pieceOfCue(cue).show(cue, {
          ...stage.locateSpot(cue),
          columns: stage.grid.columns,
          effects,
          shake: (pixels) => shake(stage.board.canvas, pixels),
        });
        break;
      case "chain":
        effects.climax(stage.locateSpot(cue).at, GOLD);
        effects.fireworks(Math.min(cue.novas - 1, SALVOS_FOR_A_PASS));
        break;
      case "earn": {
        const tool = stage.locate(items[cue.item]);
        swell(items[cue.item], 1.35);
        if (tool.width > 0) effects.burst(tool, GOLD, tool.width);
        break;
      }
      case "passed":
        this.#hasPassed = true;
        effects.fireworks(SALVOS_FOR_A_PASS);
        break;
      case "bonus":
        // More rockets among those of the pass would crowd the sky, and flash too often.
        if (!this.#hasPassed) effects.fireworks(Math.ceil(cue.points / POINTS_A_SALVO));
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
  // Jumps of whole pixels, since a picture between pixels has to be resampled in every frame.
  const translate = swings.map((swing) => `${Math.round(swing * pixels)}px 0`);
  element.animate({ translate, easing: "step-start" }, 260);
}
