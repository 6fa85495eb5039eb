// The keys. They reach this only while the focus is inside the game.
import type { Act, Intent } from "../ui/intents.ts";
import { ITEMS } from "../ui/toolbar.ts";
import { includesCell } from "../util/cells.ts";
import type { Cell } from "../wasm/index.ts";

/** The board, as the keyboard moves about it. */
export interface KeyedBoard {
  element: HTMLElement;
  cursor(): Cell;
  moveCursor(cell: Cell): void;
  groups(): Cell[][];
  choose(cell: Cell): void;
}

export interface KeyboardNeeds {
  board: KeyedBoard;
  /** Whether a dialog or a replay has the keys, all but Escape. */
  isSuspended(): boolean;
  act: Act;
}

const SHORTCUTS: Record<string, Intent> = {
  u: { type: "stepBack" },
  r: { type: "stepForward" },
  h: { type: "askForHint" },
  m: { type: "toggleMute" },
  ...Object.fromEntries(ITEMS.map((item, index) => [index + 1, { type: "takeItem", item }])),
};

export function listenForKeys(
  element: HTMLElement,
  needs: KeyboardNeeds,
  signal: AbortSignal,
): void {
  const onKey = (event: KeyboardEvent): void => {
    const response = responseTo(event, needs);
    if (!response) return;
    event.preventDefault();
    event.stopPropagation();
    if (typeof response === "function") response();
    else needs.act(response);
  };
  element.addEventListener("keydown", onKey, { signal });
}

function responseTo(
  event: KeyboardEvent,
  { board, isSuspended }: KeyboardNeeds,
): Intent | (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (event.altKey || event.isComposing) return undefined;
  if (key === "escape") return { type: "escape" };
  if (isSuspended()) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return event.shiftKey ? SHORTCUTS.r : SHORTCUTS.u;
    return key === "y" ? SHORTCUTS.r : undefined;
  }
  const isOnBoard = event.target === board.element;
  return SHORTCUTS[key] ?? (isOnBoard ? boardKeys(board, event)[key] : undefined);
}

function boardKeys(board: KeyedBoard, event: KeyboardEvent): Record<string, () => void> {
  const [column, row] = board.cursor();
  // A key that is held down must not pop one group after another.
  const choose = (): void => (event.repeat ? undefined : board.choose([column, row]));
  const jump = (step: 1 | -1): void =>
    board.moveCursor(nextGroup(board.groups(), [column, row], step) ?? [column, row]);
  return {
    arrowleft: () => board.moveCursor([column - 1, row]),
    arrowright: () => board.moveCursor([column + 1, row]),
    arrowup: () => board.moveCursor([column, row + 1]),
    arrowdown: () => board.moveCursor([column, row - 1]),
    home: () => board.moveCursor([0, row]),
    end: () => board.moveCursor([Infinity, row]),
    n: () => jump(1),
    p: () => jump(-1),
    enter: choose,
    " ": choose,
  };
}

/** The first star of the group after or before the cursor's, going round at the ends. */
function nextGroup(groups: Cell[][], cursor: Cell, step: 1 | -1): Cell | undefined {
  const [column, row] = groups.find((group) => includesCell(group, cursor))?.[0] ?? cursor;
  const firsts = groups.map(([first]) => first);
  if (step < 0) firsts.reverse();
  return firsts.find((first) => step * (first[0] - column || first[1] - row) > 0) ?? firsts[0];
}
