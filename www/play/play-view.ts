import { Animator } from "../canvas/animator.ts";
import type { Marks } from "../canvas/board.ts";
import { afterPaint } from "../util/after-paint.ts";
import { includesCell } from "../util/cells.ts";
import { focusedNear, h, setChildren } from "../util/dom.ts";
import type { HostWindow } from "../util/host-window.ts";
import type { App, Cell, Frame, Scene, Spot } from "../wasm/index.ts";
import { type GameEvent, isNewPosition } from "../wasm/messages.ts";
import { logo } from "../widgets/logo.ts";
import { invitingGroup } from "./first-cue.ts";
import { ForesightView } from "./foresight/view.ts";
import { pictureCells } from "./goal/mosaic.ts";
import { GoalPanel } from "./goal/panel.ts";
import { headingText } from "./heading.ts";
import { Hud } from "./hud.ts";
import { TideView } from "./rise/tide.ts";
import type { PlayServices } from "./services.ts";
import { Show } from "./show/show.ts";
import { Sky } from "./sky/sky.ts";
import { Stage } from "./stage.ts";
import { type Captions, Status } from "./status.ts";
import { Toolbar } from "./toolbar.ts";
import { warmUp } from "./warm-up.ts";

/** What a replay or a lesson shows in place of the status lines and the tools. */
export interface Guide extends Captions {
  controls: HTMLElement;
  advised: Cell[];
  played: Cell[];
  lit?: Cell[];
}

export interface PlayViewNeeds extends PlayServices {
  animation: Pick<App, "tick" | "hit">;
  /** It lies behind the play view, and is there before the game has loaded. */
  sky: HTMLElement;
  /** With each frame, once it is drawn. */
  onFrame(frame: Frame, elapsedMs: number): void;
  /** A control that had the focus has gone. */
  onFocusLost(): void;
  hostWindow: HostWindow;
  lifetime: AbortSignal;
}

/** The screen on which a game is played: the score, the board and the tools. */
export class PlayView {
  readonly element = h("div", { class: "app" });
  readonly stage: Stage;
  readonly goal: GoalPanel;

  readonly #needs: PlayViewNeeds;
  readonly #hud: Hud;
  readonly #status: Status;
  readonly #toolbar: Toolbar;
  readonly #toolSlot = h("div", { class: "tool-slot" });
  readonly #brand = h("div", { class: "brand", "aria-hidden": "true" });
  readonly #animator: Animator;
  readonly #show: Show;
  readonly #foresight: ForesightView;
  readonly #sky: Sky;
  readonly #tide: TideView;
  #scene: Scene | undefined;
  #guideOf: (() => Guide) | undefined;
  #guide: Guide | undefined;
  /** The group that a newcomer is invited to pop. */
  #invited: Cell[] = [];
  #picture: Cell[] = [];
  #pointer: Spot | undefined;
  #hovered: Cell[] | undefined;
  #isInTap = false;
  /** Whether the next frame is the answer to a popping tap. */
  #isAnswering = false;
  /** Whether the words on screen and the names of the cells are those of an earlier position. */
  #areWordsBehind = false;
  /** What waits for them. */
  readonly #dueWithWords: (() => void)[] = [];

  constructor(needs: PlayViewNeeds) {
    const { act, guard, hostWindow, lifetime } = needs;
    this.#needs = needs;
    this.#hud = new Hud(act);
    this.#status = new Status(act);
    this.#toolbar = new Toolbar(act, () => this.stage.toggleZoom());
    this.stage = new Stage(this.element, () => guard(() => this.#redraw()), hostWindow, lifetime);
    this.#animator = new Animator(
      this.element,
      (elapsedMs) => guard(() => this.#drawFrame(elapsedMs)),
      hostWindow,
      lifetime,
    );
    const { score, badge } = this.#hud;
    const landmarks = { score, badge, status: this.#status.element, items: this.#toolbar.items };
    this.#show = new Show(this.stage, landmarks, needs.look);
    this.#sky = new Sky(needs.sky, lifetime);
    this.goal = new GoalPanel(needs);
    this.#foresight = new ForesightView(needs);
    this.#tide = new TideView(needs);

    const { well, banners, effects, probe } = this.stage;
    this.#showBrand();
    this.#hud.element.append(this.#sky.levelFigure, this.goal.element);
    this.#status.element.prepend(this.#foresight.besideBoard);
    banners.element.before(this.#foresight.overBoard);
    this.stage.board.canvas.before(this.#tide.line);
    well.append(this.#tide.below);
    this.element.append(
      ...this.#sky.patches,
      this.#brand,
      this.#hud.element,
      this.#status.element,
      well,
      effects.canvas,
      this.#show.headlines,
      this.#toolSlot,
      probe.element,
    );
    afterPaint(this.element).then(() => lifetime.aborted || guard(warmUp));
    // Before and after the listener that makes the move.
    for (const capture of [true, false]) {
      well.addEventListener(
        "pointerup",
        () => {
          this.#isInTap = capture;
        },
        { capture },
      );
    }
  }

  /** Puts dialogs and the like over the board. */
  overlay(...layers: HTMLElement[]): void {
    this.stage.probe.element.before(...layers);
  }

  show(event: GameEvent): void {
    const { type, scene } = event;
    this.#scene = scene;
    if (type === "game") this.#guideOf = undefined;
    if (["game", "level", "standing", "ending"].includes(type)) {
      this.#sky.show(scene, this.#needs.archive.journey);
    }
    if (isNewPosition(type)) this.#picture = pictureCells(scene, this.#sky.constellation);
    this.#tide.onEvent(event);
    this.#areWordsBehind ||= isNewPosition(type);
    if (type === "move" && this.#isInTap) this.#showStarsFirst();
    else this.#catchUp();
    if (type === "hint") this.#pointAt(scene.hand.hint?.cells[0]);
    if (type === "selection" && scene.hand.rescueCell) this.#pointAt(scene.hand.rescueCell);
    if (type === "move" && scene.lastMove?.kind === "rise") this.#liftCursor(scene);
    this.#show.onEvent(event);
  }

  /** A tap is answered sooner by a frame with only its own stars. Words and effects come after it. */
  #showStarsFirst(): void {
    const { guard, lifetime } = this.#needs;
    this.#invited = [];
    this.#isAnswering = true;
    this.wake();
    afterPaint(this.element).then(() => {
      if (this.#areWordsBehind && !lifetime.aborted) guard(() => this.#catchUp());
    });
  }

  #catchUp(): void {
    if (this.#scene && this.#areWordsBehind) this.#showBoard(this.#scene);
    this.#areWordsBehind = false;
    this.#render();
    for (const work of this.#dueWithWords.splice(0)) work();
  }

  /** Runs `work` as soon as the words on screen are up to date. */
  withWords(work: () => void): void {
    if (this.#areWordsBehind) this.#dueWithWords.push(work);
    else work();
  }

  get isGuided(): boolean {
    return this.#guideOf !== undefined;
  }

  /** Hands the captions and the tools to a replay, until another game comes on screen. */
  showGuide(guideOf: () => Guide): void {
    this.#guideOf = guideOf;
    this.#render();
  }

  /** Call when the language, the theme or a setting has changed. */
  restyle(): void {
    this.#showBrand();
    if (!this.#scene) return;
    this.#showBoard(this.#scene);
    this.stage.fit();
    this.#render();
  }

  /** While a dialog is open, all but the score is out of reach. */
  setCovered(isCovered: boolean): void {
    for (const part of [this.#status.element, this.stage.well, this.#toolSlot]) {
      part.inert = isCovered;
    }
  }

  /** While the menus are being loaded. */
  setWaiting(isWaiting: boolean): void {
    this.element.classList.toggle("waiting", isWaiting);
  }

  /** Asks for a frame. */
  wake(): void {
    this.stage.forgetPlaces();
    this.#animator.wake();
  }

  #showBrand(): void {
    const { text, hostTitle } = this.#needs.look;
    setChildren(this.#brand, [hostTitle === undefined && logo(text)]);
  }

  #showBoard({ state, view, groups, role, isNewcomer, popsAtOnce }: Scene): void {
    const { stage } = this;
    const { text } = this.#needs.look;
    const [columns, rows] = [state.board[0].length, state.board.length];
    const isCueDue = isNewcomer && state.moves === 0 && role === "own";
    // On a board with a goal, the cue would cover the tip and the pieces.
    this.#invited = isCueDue && !view.goalCard ? invitingGroup(groups, columns, rows) : [];
    this.element.classList.toggle("first-visit", this.#invited.length > 0);
    const cue = popsAtOnce ? text.firstCueOneTap : text.firstCue;
    stage.banners.pointAt(this.#invited[0], cue);
    this.element.classList.toggle("rising", state.rise !== undefined);
    stage.setSize(columns, rows);
    stage.grid.describe(state, groups, text);
  }

  /** Brings the text and the buttons up to date. */
  #render(): void {
    const scene = this.#scene;
    if (!scene) return;
    const { look, onFocusLost } = this.#needs;
    const { text, isMuted } = look;
    const { isZoomed, palette, grid } = this.stage;
    const hadFocus = focusedNear(this.element) !== null;
    const heading = headingText(scene.view.heading, look);
    this.element.dataset.role = scene.role;
    this.#guide = this.#guideOf?.();
    this.#hud.render({ text, scene, heading, isMuted });
    this.goal.render(scene);
    this.#foresight.render(scene);
    this.#tide.render();
    this.#status.render(scene, text, this.#guide ?? { aside: this.goal.aside(scene) });
    this.#toolbar.render({ text, scene, isZoomed, palette });
    const tools = this.#guide?.controls ?? this.#toolbar.element;
    if (this.#toolSlot.firstChild !== tools) setChildren(this.#toolSlot, [tools]);
    const aside = this.#status.element.querySelector(".aside > span:not(:empty)");
    this.element.classList.toggle("has-aside", aside !== null);
    this.element.classList.toggle("has-figure", this.#sky.constellation !== undefined);
    this.element.classList.toggle("sees-ahead", !this.#foresight.besideBoard.hidden);
    this.element.classList.toggle("scoreless", !scene.view.hasScore);
    this.element.classList.toggle("in-lesson", tools.matches(".lesson-tools"));
    grid.select(scene.state.selection);
    if (hadFocus && !focusedNear(this.element)?.matches(":not([hidden])")) onFocusLost();
    this.wake();
  }

  /** Draws at once, for a canvas that has just been emptied and must not be seen so. */
  #redraw(): void {
    this.#render();
    if (this.#scene) this.#draw(this.#scene, 0);
  }

  #drawFrame(elapsedMs: number): "stars" | "sparks" | undefined {
    if (!this.#scene) return undefined;
    const { isPaused } = this.#needs.scene();
    const { frame, isSparkling } = this.#draw(this.#scene, isPaused ? 0 : elapsedMs);
    if (isPaused) return undefined;
    if (frame.phase === "ended") this.#needs.act({ type: "animationEnded" });
    return frame.busy ? "stars" : isSparkling ? "sparks" : undefined;
  }

  #draw(scene: Scene, elapsedMs: number): { frame: Frame; isSparkling: boolean } {
    const { stage } = this;
    const { animation, onFrame } = this.#needs;
    const frame = animation.tick(elapsedMs, performance.now());
    this.#show.follow(frame, scene, elapsedMs);
    this.#hud.roll(frame.score);
    this.goal.follow(frame);
    this.#tide.follow(frame, scene);
    const isAnswer = this.#isAnswering && frame.busy;
    this.#isAnswering = false;
    stage.board.draw(frame.sprites, this.#marks(scene), !isAnswer && this.#show.isHushed);
    const isSparkling = !isAnswer && stage.effects.draw();
    onFrame(frame, elapsedMs);
    return { frame, isSparkling };
  }

  #marks(scene: Scene): Marks {
    const { state, hand } = scene;
    this.#hovered = this.#groupUnderPointer();
    const { reason, rescueCell } = hand;
    return {
      selected: state.selection,
      hovered: this.#hovered ?? [],
      invited: this.#invited,
      // High contrast dims nothing that can be played.
      picture: hand.hint || this.stage.palette.isFlat ? [] : this.#picture,
      advised: this.#guide?.advised ?? hand.hint?.cells ?? (rescueCell ? [rescueCell] : []),
      lit: this.#guide?.lit ?? (hand.hint ? reason?.purposeCells : reason?.ideaCells) ?? [],
      played: this.#guide?.played ?? this.goal.losingMove(scene) ?? [],
    };
  }

  hover(spot: Spot | undefined): void {
    this.#pointer = spot;
    if (this.#groupUnderPointer() !== this.#hovered) this.wake();
  }

  #groupUnderPointer(): Cell[] | undefined {
    if (!this.#scene || !this.#pointer) return undefined;
    const { view, hand, groups } = this.#scene;
    const cell = view.offers.press && !hand.armed && this.#needs.animation.hit(...this.#pointer);
    return cell ? groups.find((group) => includesCell(group, cell)) : undefined;
  }

  /** A row that the clock raises must not take the keyboard off the star that it was on. */
  #liftCursor({ state }: Scene): void {
    const [column, row] = this.stage.grid.cursor;
    this.stage.moveCursor([column, Math.min(row + 1, state.board.length - 1)]);
  }

  #pointAt(cell: Cell | undefined): void {
    // A newcomer must not be pointed at two groups at once.
    this.#invited = [];
    this.stage.banners.pointAt(undefined, "");
    if (cell) this.stage.moveCursor(cell);
  }
}
