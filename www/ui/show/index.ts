// All that celebrates. The game plays without it, so it is fetched once the game is ready.
import { Effects } from "../../canvas/effects/effects.ts";
import { type GameEvent, isNewPosition, type Scene } from "../../game/messages.ts";
import { adoptStyles } from "../../util/dom.ts";
import type { Frame } from "../../wasm/index.ts";
import type { Look } from "../look.ts";
import type { Stage } from "../stage.ts";
import { CueEffects, type Landmarks } from "./cue-effects.ts";
import hourStyles from "./hours.css?inline";
import { Hours } from "./hours.ts";
import { Praise } from "./praise.ts";
import styles from "./show.css?inline";
import { Tally } from "./tally.ts";

export class Show {
  readonly effects = new Effects();

  readonly #look: Look;
  readonly #cueEffects: CueEffects;
  readonly #praise: Praise;
  readonly #tally: Tally;
  readonly #hours: Hours;

  constructor(stage: Stage, landmarks: Landmarks, look: Look, lifetime: AbortSignal) {
    const root = stage.well.getRootNode() as ShadowRoot;
    adoptStyles(root, styles + hourStyles);
    this.#look = look;
    this.#cueEffects = new CueEffects(stage, this.effects, landmarks);
    this.#praise = new Praise(stage.banners.headlines, look);
    this.#tally = new Tally(stage.banners.headlines, look);
    this.#hours = new Hours(root, lifetime);
  }

  /** Whether a big pop is under way, for which the other stars step back. */
  get isHushed(): boolean {
    return this.#cueEffects.isHushed && !this.#look.isCalm;
  }

  onEvent({ type, scene }: GameEvent): void {
    if (isNewPosition(type) && type !== "move") {
      this.#cueEffects.reset();
      this.#praise.clear();
      this.#tally.clear();
    }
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
    this.#tally.follow(frame, scene);
    if (this.#tally.isShown) this.#praise.clear();
  }
}
