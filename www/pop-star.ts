// The package's main entry. Importing it defines <pop-star>, once, and only in a browser.
import { PopStarElement } from "./element.ts";
import type { AppearanceDetail, EndDetail, PopDetail } from "./events.ts";

export type { Hint } from "./coach/coach.ts";
export type { AppearanceDetail, EndDetail, ErrorDetail, PopDetail } from "./events.ts";
export type { DailyState } from "./storage/profile.ts";
export type { Cell, GameOptions, RecordsState, State } from "./wasm.ts";
export { PopStarElement };

declare global {
  interface HTMLElementTagNameMap {
    "pop-star": PopStarElement;
  }
  interface GlobalEventHandlersEventMap {
    pop: CustomEvent<PopDetail>;
    levelend: CustomEvent<EndDetail>;
    gameover: CustomEvent<EndDetail>;
    appearance: CustomEvent<AppearanceDetail>;
  }
}

if (globalThis.customElements && !customElements.get("pop-star")) {
  customElements.define("pop-star", PopStarElement);
}
