// Turns a finger, a mouse or keys on the grid into strokes.
import { PRESSING_KEYS, REACTION_MS, timeOf } from "../input/presses.ts";
import { nameOfKey } from "../util/keys.ts";
import { type Brush, type Cell, Maker } from "../wasm/index.ts";
import type { PaintGrid } from "./grid.ts";

export interface Painter {
  /** With the brush in hand, unless another is given. */
  paint(cell: Cell, brush?: Brush): void;
  /** `isSpoken` if the painter may not see where the tiles land. */
  lift(isSpoken: boolean): void;
  takeColour(colour: number): void;
}

const STEPS: Record<string, Cell | undefined> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, 1],
  arrowdown: [0, -1],
  home: [-Infinity, 0],
  end: [Infinity, 0],
};

export function listenForStrokes(grid: PaintGrid, painter: Painter): void {
  listenToPointer(grid, painter);
  listenToKeys(grid, painter);
}

function listenToPointer(grid: PaintGrid, painter: Painter): void {
  const { element } = grid;
  /** The one that paints. A palm beside it does nothing. */
  let pointer: number | undefined;
  // A busy browser may deliver the second tap on the button that opened the maker.
  const seenAt = performance.now() + REACTION_MS;
  element.addEventListener("pointerdown", (event) => {
    const cell = grid.cellOf(event.target);
    const isBusy = pointer !== undefined && element.hasPointerCapture(pointer);
    if (!cell || event.button !== 0 || isBusy || timeOf(event) < seenAt) return;
    pointer = event.pointerId;
    element.setPointerCapture(pointer);
    painter.paint(cell);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId === pointer && event.target === element) {
      painter.paint(grid.cellUnder(event));
    }
  });
  // Otherwise a quick stroke counts as a fling, and the next tap only stops that.
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  for (const type of ["pointerup", "pointercancel"] as const) {
    element.addEventListener(type, ({ pointerId }) => {
      if (pointerId !== pointer) return;
      pointer = undefined;
      painter.lift(false);
    });
  }
  // A screen reader clicks with no count, and with no pointer.
  element.addEventListener("click", ({ target, detail }) => {
    const cell = grid.cellOf(target);
    if (!cell || detail > 0) return;
    painter.paint(cell);
    painter.lift(true);
  });
}

function listenToKeys(grid: PaintGrid, painter: Painter): void {
  const { element } = grid;
  const { stars, eraser } = Maker.brushes(1);
  /** Whether Shift has been held since it began a stroke. */
  let isDrawing = false;
  const lift = (): void => {
    isDrawing = false;
    painter.lift(true);
  };
  const dab = (brush?: Brush): void => {
    painter.paint(grid.cursor, brush);
    lift();
  };
  const move = ([right, up]: Cell, isPainting: boolean): void => {
    if (isPainting) painter.paint(grid.cursor);
    grid.moveCursor([grid.cursor[0] + right, grid.cursor[1] + up]);
    if (isPainting) painter.paint(grid.cursor);
    isDrawing ||= isPainting;
  };
  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = nameOfKey(event);
    const step = STEPS[key];
    if (step) move(step, event.shiftKey);
    else if (PRESSING_KEYS.includes(event.key)) dab();
    else if (key === "delete" || key === "backspace") dab(eraser);
    else if (stars.includes(key)) {
      painter.takeColour(Number(key));
      dab();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });
  element.addEventListener("keyup", ({ shiftKey }) => isDrawing && !shiftKey && lift());
  element.addEventListener("blur", () => isDrawing && lift());
}
