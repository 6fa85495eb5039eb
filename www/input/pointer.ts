import { focusedNear } from "../util/dom.ts";
import type { Cell, Spot } from "../wasm/index.ts";
import { hasStayed, isBrief } from "./presses.ts";

/** The board, as a pointer meets it. */
export interface PointedBoard {
  element: HTMLElement;
  /** The cell of an event, and the exact place in it. */
  locate(event: MouseEvent): { cell: Cell; spot: Spot } | undefined;
  areInOneGroup(first: Cell, second: Cell): boolean;
  /** Without a `spot`, a screen reader has chosen the cell. */
  press(event: Event, cell: Cell, spot?: Spot): void;
  hover(spot: Spot | undefined): void;
}

/**
 * Finds the taps on the board. A browser's click would not do: there is none while another finger
 * is down, and none on a cell if the pointer drifts to the next. A swipe cancels its pointer.
 */
export class BoardPointer {
  readonly #board: PointedBoard;
  readonly #downs = new Map<number, { event: PointerEvent; cell: Cell; spot: Spot }>();
  /** Whether a click that comes now belongs to a pointer that has been dealt with. */
  #isClickSpent = false;
  /** When a finger last joined another. */
  #crowdedAt = -Infinity;

  constructor(board: PointedBoard, signal: AbortSignal) {
    this.#board = board;
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => board.element.addEventListener(type, listener, { signal });
    const onAnyDown = ({ isPrimary, timeStamp }: PointerEvent): void => {
      if (!isPrimary) this.#crowdedAt = timeStamp;
    };
    board.element.ownerDocument.addEventListener("pointerdown", onAnyDown, {
      capture: true,
      signal,
    });
    listen("pointerdown", (event) => this.#onDown(event));
    listen("pointerup", (event) => this.#onUp(event));
    listen("pointercancel", (event) => this.#downs.delete(event.pointerId));
    listen("touchend", (event) => this.#onTouchEnd(event));
    listen("click", (event) => this.#onClick(event));
    listen("pointermove", (event) => {
      if (event.pointerType === "mouse") board.hover(board.locate(event)?.spot);
    });
    listen("pointerleave", (event) => {
      this.#downs.delete(event.pointerId);
      board.hover(undefined);
    });
  }

  /** Call when the board gives way to another: a press that began on it was not meant for that. */
  forget(): void {
    this.#downs.clear();
  }

  #onDown(event: PointerEvent): void {
    const place = event.button === 0 && this.#board.locate(event);
    if (place) this.#downs.set(event.pointerId, { event, ...place });
  }

  #onUp(event: PointerEvent): void {
    this.#isClickSpent = true;
    const down = this.#downs.get(event.pointerId);
    if (!down) return;
    // A finger that was down before this one and still is has only been resting.
    for (const [id, other] of this.#downs) {
      if (other.event.timeStamp <= down.event.timeStamp) this.#downs.delete(id);
    }
    if (this.#isTap(down.event, down.cell, event)) this.#board.press(event, down.cell, down.spot);
  }

  #isTap(down: PointerEvent, cell: Cell, up: PointerEvent): boolean {
    if (this.#crowdedAt >= down.timeStamp && !isBrief(down, up)) return false;
    if (hasStayed(down, up)) return true;
    const end = this.#board.locate(up)?.cell;
    return end !== undefined && this.#board.areInOneGroup(cell, end);
  }

  /** The mouse events that imitate a tap would cost a slow phone a frame, only to move the focus. */
  #onTouchEnd(event: TouchEvent): void {
    const { element } = this.#board;
    if (!event.cancelable || focusedNear(element) !== element) return;
    event.preventDefault();
    this.#isClickSpent = false;
  }

  /** Screen readers click without a pointer. */
  #onClick(event: MouseEvent): void {
    const isSpent = this.#isClickSpent && event.detail > 0;
    this.#isClickSpent = false;
    const place = !isSpent && this.#board.locate(event);
    if (place) this.#board.press(event, place.cell);
  }
}
