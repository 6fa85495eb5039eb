import type { Grid } from "../play/grid.ts";
import type { Act, Intent } from "../play/intents.ts";
import { includesCell } from "../util/cells.ts";
import type { Cell, Scene, Spot } from "../wasm/index.ts";
import { steadyButtons } from "./buttons.ts";
import { keepFocus } from "./focus.ts";
import { listenForGestures } from "./gestures.ts";
import { listenForKeys } from "./keyboard.ts";
import { BoardPointer } from "./pointer.ts";
import { PressCounter, timeOf } from "./presses.ts";
import { type NewScene, SceneGuard } from "./scene-guard.ts";

export interface InputNeeds {
  /** The element that holds the whole game. */
  root: HTMLElement;
  grid: Grid;
  moveCursor(cell: Cell): void;
  hover(spot: Spot | undefined): void;
  scene(): Scene;
  hasDialog(): boolean;
  popsAtOnce(): boolean;
  /** Gives the keyboard to the open screen, or else to the board. */
  focus(): void;
  onGesture(): void;
  act: Act;
  lifetime: AbortSignal;
}

/** Turns pointers and keys into intents, and drops those that cannot have been meant. */
export class Input {
  readonly #needs: InputNeeds;
  readonly #guard: SceneGuard;
  readonly #pointer: BoardPointer;
  readonly #counter = new PressCounter();

  constructor(needs: InputNeeds) {
    const { root, grid, moveCursor, hover, scene, hasDialog, focus, act, lifetime } = needs;
    this.#needs = needs;
    const { element } = grid;
    const press = this.#pressStar.bind(this);
    const groups = (): Cell[][] => scene().groups;
    const isSuspended = (): boolean => hasDialog() || scene().role === "replay";

    this.#guard = new SceneGuard(root, element, () => act({ type: "skipAhead" }), lifetime);
    root.append(this.#guard.element);
    lifetime.addEventListener("abort", () => this.#guard.element.remove());
    const areInOneGroup = (first: Cell, second: Cell): boolean =>
      String(first) === String(second) ||
      groups().some((group) => includesCell(group, first) && includesCell(group, second));
    const locate = grid.locate.bind(grid);
    this.#pointer = new BoardPointer({ element, locate, areInOneGroup, press, hover }, lifetime);
    const board = { element, cursor: () => grid.cursor, moveCursor, groups, press };
    listenForGestures(root, needs.onGesture, lifetime);
    listenForKeys(root, { board, isSuspended, leaveField: focus, act: this.#onShortcut }, lifetime);
    const onDropped = keepFocus(root, { focus, isBoardInPlay: () => !isSuspended() }, lifetime);
    steadyButtons(root, { counter: this.#counter, onDropped }, lifetime);
  }

  /** Call when another board or screen has taken the place of what was there. */
  onNewScene(scene: NewScene): void {
    this.#guard.onNewScene(scene);
    this.#pointer.forget();
    this.#counter.reset();
  }

  #pressStar(event: Event, cell: Cell, spot?: Spot): void {
    const { grid, popsAtOnce, act } = this.#needs;
    grid.moveCursor(cell);
    // Where one tap pops, the second of a double tap would pop whatever fell into its place.
    if (this.#counter.count(`star ${cell}`, timeOf(event)) > 1 && popsAtOnce()) return;
    const time = this.#guard.timeOfAim(event);
    act({ type: "press", target: spot ? { at: spot } : { cell }, time });
  }

  /** The key of an item is a button like any other: twice in a hurry is once. */
  readonly #onShortcut = (intent: Intent): void => {
    const isSecond = this.#counter.count(intent, performance.now()) > 1;
    if (!isSecond || intent.type !== "takeItem") this.#needs.act(intent);
  };
}
