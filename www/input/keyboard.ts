// The keys. They reach this only while the focus is inside the game.
import type { Act, Intent } from "../play/intents.ts";
import { ITEMS } from "../play/toolbar.ts";
import { includesCell } from "../util/cells.ts";
import { isComposing, nameOfKey } from "../util/keys.ts";
import type { Cell } from "../wasm/index.ts";
import { PRESSING_KEYS } from "./presses.ts";

/** The board, as the keyboard moves about it. */
interface KeyedBoard {
  element: HTMLElement;
  cursor(): Cell;
  moveCursor(cell: Cell): void;
  groups(): Cell[][];
  press(event: Event, cell: Cell): void;
}

export interface KeyboardNeeds {
  board: KeyedBoard;
  /** Whether a dialog or a replay has the keys, all but Escape. */
  isSuspended(): boolean;
  /** Takes the focus out of a text box, and leaves its screen open. */
  leaveField(): void;
  act: Act;
}

type Response = () => void;

const UNDO: Intent = { type: "stepBack" };
const REDO: Intent = { type: "stepForward" };
const JUMPS: Record<string, 1 | -1 | undefined> = { n: 1, p: -1 };
const SHORTCUTS: Record<string, Intent | undefined> = {
  u: UNDO,
  r: REDO,
  h: { type: "askForHint" },
  m: { type: "toggleMute" },
  ...Object.fromEntries(ITEMS.map((item, index) => [index + 1, { type: "takeItem", item }])),
};

export function listenForKeys(root: HTMLElement, needs: KeyboardNeeds, signal: AbortSignal): void {
  const { board } = needs;
  /** Where N or P left the cursor, if that was the last key. */
  let jumpedTo: Cell | undefined;
  const onKey = (event: KeyboardEvent): void => {
    if (jumpedTo && PRESSING_KEYS.includes(event.key)) renewJump(board, jumpedTo);
    const response = responseTo(event, needs);
    if (!response) return;
    event.preventDefault();
    event.stopPropagation();
    response();
    jumpedTo = JUMPS[nameOfKey(event)] && board.cursor();
  };
  root.addEventListener("keydown", onKey, { signal });
}

/** A jump asks for a group. If another board has come since, the cursor goes on to one of that. */
function renewJump(board: KeyedBoard, jumpedTo: Cell): void {
  const [groups, cursor] = [board.groups(), board.cursor()];
  if (String(cursor) !== String(jumpedTo) || includesCell(groups.flat(), cursor)) return;
  board.moveCursor(nextGroup(groups, cursor, 1) ?? cursor);
}

function responseTo(event: KeyboardEvent, needs: KeyboardNeeds): Response | undefined {
  const key = nameOfKey(event);
  const respond = (intent: Intent) => (): void => {
    // A key that is held down must not spend one item after another.
    if (!event.repeat || intent === UNDO || intent === REDO) needs.act(intent);
  };

  if (event.altKey || isComposing(event)) return undefined;
  if (key === "escape") return hasTypedText(event) ? needs.leaveField : respond({ type: "escape" });
  if (needs.isSuspended()) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return respond(event.shiftKey ? REDO : UNDO);
    return key === "y" ? respond(REDO) : undefined;
  }
  const shortcut = SHORTCUTS[key];
  if (shortcut) return respond(shortcut);

  const { board } = needs;
  const isPress = PRESSING_KEYS.includes(event.key) && !(event.target as Element).matches("button");
  const cell = isPress ? board.cursor() : destination(key, board);
  if (!cell) return undefined;
  return () => {
    // From a tool, too, these keys lead straight to the board.
    board.element.focus({ preventScroll: true });
    if (!isPress) board.moveCursor(cell);
    else if (!event.repeat) board.press(event, cell);
  };
}

function hasTypedText({ target }: KeyboardEvent): boolean {
  const box = target as HTMLInputElement;
  return box.matches(":is(input, textarea):read-write") && box.value !== "";
}

/** Where a key takes the cursor, which stops at the edges. */
function destination(key: string, board: KeyedBoard): Cell | undefined {
  const [column, row] = board.cursor();
  const jump = JUMPS[key];
  if (jump) return nextGroup(board.groups(), [column, row], jump) ?? [column, row];
  const steps: Record<string, Cell | undefined> = {
    arrowleft: [column - 1, row],
    arrowright: [column + 1, row],
    arrowup: [column, row + 1],
    arrowdown: [column, row - 1],
    home: [0, row],
    end: [Infinity, row],
  };
  return steps[key];
}

/** The first star of the group after or before the cursor's, going round at the ends. */
function nextGroup(groups: Cell[][], cursor: Cell, step: 1 | -1): Cell | undefined {
  const [column, row] = groups.find((group) => includesCell(group, cursor))?.[0] ?? cursor;
  const firsts = groups.map(([first]) => first);
  if (step < 0) firsts.reverse();
  return firsts.find((first) => step * (first[0] - column || first[1] - row) > 0) ?? firsts[0];
}
