import { h } from "../../util/dom.ts";
import type { Frame, Scene } from "../../wasm/index.ts";
import { type GameEvent, isNewPosition } from "../../wasm/messages.ts";
import type { Look } from "../../widgets/look.ts";
import type { Stage } from "../stage.ts";
import { Cards } from "./cards.ts";
import { CueEffects, type Landmarks } from "./cue-effects.ts";
import { Praise } from "./praise.ts";

/** The sky has room for praise if it is so high for its width. */
const SKY_FOR_PRAISE = 0.44;

/** Whether `gap` lies over the board, and not beside it, and has room for praise. */
function hasSky(stage: Stage, gap: Element): boolean {
  const { x, width, height } = stage.locate(gap);
  return Math.abs(x - stage.locate(stage.well).x) < width / 2 && height > SKY_FOR_PRAISE * width;
}

/** All that celebrates: sparks, praise and the cards between boards. */
export class Show {
  /** Beside the board and not in it, so that they stay in view however it is zoomed. */
  readonly headlines = h("div", { class: "banners headlines", "aria-hidden": "true" });

  readonly #stage: Stage;
  readonly #look: Look;
  readonly #cueEffects: CueEffects;
  readonly #praise: Praise;
  readonly #cards: Cards;

  constructor(stage: Stage, landmarks: Landmarks, look: Look) {
    this.#stage = stage;
    this.#look = look;
    this.#cueEffects = new CueEffects(stage, landmarks);
    this.#praise = new Praise(this.headlines, look, () => hasSky(stage, landmarks.status));
    this.#cards = new Cards(this.headlines, look);
  }

  /** Whether a big pop is under way, for which the other stars step back. */
  get isHushed(): boolean {
    return this.#cueEffects.isHushed && !this.#look.isCalm;
  }

  onEvent({ type, scene }: GameEvent): void {
    if (isNewPosition(type) && type !== "move") {
      this.#cueEffects.reset();
      this.#praise.clear();
    }
    if (isNewPosition(type)) this.#cards.onNewPosition(type);
    // The words of a hint go where the praise may be.
    if (scene.hand.isThinking || type === "hint") this.#praise.clear();
  }

  follow(frame: Frame, scene: Scene, elapsedMs: number): void {
    this.#stage.effects.advance(elapsedMs);
    if (this.#look.isCalm) this.#stage.effects.clear();
    else this.#cueEffects.follow(frame.cues, elapsedMs);

    for (const cue of frame.cues) {
      if (cue.kind === "total") this.#praise.show(cue);
      else if (cue.kind === "chain") this.#praise.showChain(cue);
      else if (cue.kind === "select") this.#praise.hurry();
      // What a board's last move earns is on its card.
      else if (cue.kind === "earn" && frame.phase === "playing") this.#praise.addEarned(cue.item);
    }
    this.#cards.follow(frame, scene);
    if (this.#cards.isShown) this.#praise.clear();
  }
}
