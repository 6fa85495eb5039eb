import type { PopStarElement } from "../element/element.ts";

/**
 * Asks the browser not to clear the storage when space runs short. Some browsers put that to the
 * player, so it waits until a board has been finished and there is something to lose.
 */
export function keepStorage(element: PopStarElement): void {
  const ask = (): unknown => navigator.storage?.persist?.().catch(() => {});
  element.addEventListener("levelend", ask, { once: true });
}
