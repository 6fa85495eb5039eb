import { focusedNear } from "../util/dom.ts";

export interface FocusNeeds {
  /** Gives the keyboard to the open screen, or else to the board. */
  focus(): void;
  /** Whether the board is what a player would use next. */
  isBoardInPlay(): boolean;
}

/**
 * Sees to it that the keys work after any click within `root`, on a control or beside one.
 * Returns its listener, for a click that is stopped on its way.
 */
export function keepFocus(
  root: HTMLElement,
  needs: FocusNeeds,
  signal: AbortSignal,
): (event: MouseEvent) => void {
  // A click on what cannot take the focus then leaves it here, where the keys are heard.
  root.tabIndex = -1;
  const onClick = (event: MouseEvent): void => {
    if (!event.isTrusted) return;
    const hasFocus = focusedNear(root) !== null;
    // The control may have gone, and the focus with it. What the page has taken, it keeps.
    const page = root.ownerDocument;
    const isLost = !hasFocus && page.activeElement === page.body;
    const isByPointer = event.detail > 0;
    if (isLost || (hasFocus && isByPointer && needs.isBoardInPlay())) needs.focus();
  };
  root.addEventListener("click", onClick, { signal });
  return onClick;
}
