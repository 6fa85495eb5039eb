// All that celebrates. The game plays without it, so it is fetched once the game is ready.
import { Effects } from "../../canvas/effects/effects.ts";
import { type GameEvent, isNewPosition, type Scene } from "../../game/messages.ts";
import { adoptStyles, h } from "../../util/dom.ts";
import type { Frame } from "../../wasm/index.ts";
import type { Look } from "../look.ts";
import type { Stage } from "../stage.ts";
import { Cards } from "./cards.ts";
import { CueEffects, type Landmarks } from "./cue-effects.ts";
import { Hours } from "./hours.ts";
import letterStyles from "./letters.css?inline";
import { Praise } from "./praise.ts";
import sceneryStyles from "./scenery.css?inline";
import { furnish } from "./scenery.ts";
import styles from "./show.css?inline";
import { warmUp } from "./warm-up.ts";

export { drawLetters } from "./letters.ts";

/** The sky has room for praise if it is so high for its width. */
const SKY_FOR_PRAISE = 0.44;

/** Whether `gap` lies over the board, and not beside it, and has room for praise. */
function hasSky(stage: Stage, gap: Element): boolean {
  const { x, width, height } = stage.locate(gap);
  return Math.abs(x - stage.locate(stage.well).x) < width / 2 && height > SKY_FOR_PRAISE * width;
}

export class Show {
  readonly effects = new Effects();

  readonly #look: Look;
  readonly #cueEffects: CueEffects;
  readonly #praise: Praise;
  readonly #cards: Cards;
  readonly #hours: Hours;

  constructor(stage: Stage, landmarks: Landmarks, look: Look, lifetime: AbortSignal) {
    warmUp();
    const root = stage.well.getRootNode() as ShadowRoot;
    adoptStyles(root, letterStyles + styles + sceneryStyles);
    const sky = root.querySelector(".sky");
    if (sky) furnish(sky);
    // Beside the board and not in it, so that they stay in view however it is zoomed.
    const headlines = h("div", { class: "banners headlines", "aria-hidden": "true" });
    stage.well.after(this.effects.canvas, headlines);
    this.#look = look;
    this.#cueEffects = new CueEffects(stage, this.effects, landmarks);
    this.#praise = new Praise(headlines, look, () => hasSky(stage, landmarks.status));
    this.#cards = new Cards(headlines, look);
    this.#hours = new Hours(sky, lifetime);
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
    if (scene.role === "own") this.#hours.show(scene.state.level ?? 1);
  }

  follow(frame: Frame, scene: Scene, elapsedMs: number): void {
    this.effects.advance(elapsedMs);
    if (this.#look.isCalm) this.effects.clear();
    else this.#cueEffects.follow(frame.cues, elapsedMs);

    for (const cue of frame.cues) {
      if (cue.kind === "total") this.#praise.show(cue);
      else if (cue.kind === "select") this.#praise.hurry();
      // What a board's last move earns is on its card.
      else if (cue.kind === "earn" && frame.phase === "playing") this.#praise.addEarned(cue.item);
    }
    this.#cards.follow(frame, scene);
    if (this.#cards.isShown) this.#praise.clear();
  }
}
