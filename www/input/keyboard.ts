// The keys. They reach this only while the focus is inside the game.
import type { App } from "../app.ts";
import { includesCell } from "../coach/coach.ts";
import { ITEMS } from "../ui/toolbar.ts";
import type { Cell } from "../wasm.ts";
import { pressCell } from "./press.ts";

type Command = () => void;

export function onKey(app: App, event: KeyboardEvent): void {
  const command = commandFor(app, event);
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  command();
}

function commandFor(app: App, event: KeyboardEvent): Command | undefined {
  const { play, dialog, stage, session, tools } = app;
  const key = event.key.toLowerCase();
  if (event.altKey || event.isComposing) return undefined;
  if (key === "escape") {
    return () => {
      if (dialog.screen && !dialog.screen.isFinal) dialog.back();
      else if (dialog.screen || !play.letGo())
        session.visiting ? app.leaveVisit() : app.toggleMenu();
    };
  }
  if (dialog.screen || session.visiting === "replay") return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return event.shiftKey ? tools.redo : tools.undo;
    return key === "y" ? tools.redo : undefined;
  }

  const anywhere: Record<string, Command> = {
    u: tools.undo,
    r: tools.redo,
    h: tools.hint,
    m: () => app.toggleMute(),
    ...Object.fromEntries(ITEMS.map((item, index) => [index + 1, () => tools.takeItem(item)])),
  };
  const isOnBoard = event.target === stage.grid.element;
  return anywhere[key] ?? (isOnBoard ? boardCommands(app, event)[key] : undefined);
}

function boardCommands(app: App, event: KeyboardEvent): Record<string, Command> {
  const { stage, session } = app;
  const [column, row] = stage.grid.cursor;
  const goTo = (cell: Cell | undefined): void => {
    if (cell) stage.grid.moveCursor(cell);
    stage.revealCursor();
  };
  // A key that is held down must not pop one group after another.
  const choose = (): void => (event.repeat ? undefined : pressCell(app, [column, row]));
  const jump = (step: 1 | -1): void => goTo(nextGroup(session.game.groups(), [column, row], step));
  return {
    arrowleft: () => goTo([column - 1, row]),
    arrowright: () => goTo([column + 1, row]),
    arrowup: () => goTo([column, row + 1]),
    arrowdown: () => goTo([column, row - 1]),
    home: () => goTo([0, row]),
    end: () => goTo([Infinity, row]),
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
