// A page cannot see that a field inside a shadow root has the focus, so its shortcuts would take
// what is typed there. This keeps that from the page.
import { focusedNear, windowOf } from "../util/dom.ts";

const KEY_EVENTS = ["keydown", "keypress", "keyup"] as const;
const EDITING_EVENTS = ["beforeinput", "input", "copy", "cut", "paste"];
/** The game's own listeners need to hear these from a text box. */
const COMMAND_KEYS = ["Enter", "Escape"];

export function keepFieldKeys(root: HTMLElement, signal: AbortSignal): void {
  const stopIn = (fields: string, keysLetBy: string[]) => (event: Event) => {
    // A page's focus trap needs the Tab key.
    const isLetBy = ["Tab", ...keysLetBy].includes((event as KeyboardEvent).key);
    if (!isLetBy && focusedNear(root)?.matches(fields)) event.stopPropagation();
  };
  for (const type of [...KEY_EVENTS, ...EDITING_EVENTS]) {
    root.addEventListener(type, stopIn("input, textarea, select", []), { signal });
  }
  // For a page that captures keys on their way in. The browser still types them.
  const early = { capture: true, signal };
  for (const type of KEY_EVENTS) {
    windowOf(root).addEventListener(type, stopIn(":read-write", COMMAND_KEYS), early);
  }
}
