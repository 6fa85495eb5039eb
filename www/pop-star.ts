// The package's main entry. Importing it defines <pop-star>, once, and only in a browser.
import { PopStarElement } from "./element/element.ts";
import type { AppearanceDetail, DepthDetail, EndDetail, PopDetail } from "./element/events.ts";

export type {
  AppearanceDetail,
  ChangeDetail,
  DepthDetail,
  EndDetail,
  ErrorDetail,
  PopDetail,
  PopStarEventMap,
} from "./element/events.ts";
export type { ThemeName } from "./element/properties.ts";
export type {
  Cell,
  DailyState,
  GameOptions,
  Hint,
  Level,
  Pack,
  PlayerProgress,
  RecordsState,
  State,
} from "./wasm/index.ts";
export { type Files, init } from "./wasm/index.ts";
export { PopStarElement };

declare global {
  interface HTMLElementTagNameMap {
    "pop-star": PopStarElement;
  }
  interface GlobalEventHandlersEventMap {
    pop: CustomEvent<PopDetail>;
    levelend: CustomEvent<EndDetail>;
    gameover: CustomEvent<EndDetail>;
    playstart: CustomEvent<null>;
    playstop: CustomEvent<null>;
    datachange: CustomEvent<null>;
    depth: CustomEvent<DepthDetail>;
    appearance: CustomEvent<AppearanceDetail>;
  }
}

if (globalThis.customElements && !customElements.get("pop-star")) {
  customElements.define("pop-star", PopStarElement);
}
