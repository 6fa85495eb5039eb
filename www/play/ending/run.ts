// What an ending shows of a classic run.

import { h } from "../../util/dom.ts";
import type { Scene } from "../../wasm/index.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Needs } from "../services.ts";
import { fact, facts } from "./parts.ts";

/** A longer run shows only the last of its passed levels. */
const MOST_STOPS = 4;

/** The levels that were passed, and how far the lost one got. */
export function levelTrail({ state, view }: Scene): HTMLElement {
  const { level = 1, score } = state;
  const { from, to } = view.goal ?? { from: 0, to: 1 };
  const stop = (number: number, style: string): HTMLElement =>
    h("span", { class: style, "data-level": number }, icon(ICONS.star));
  const shown = Math.min(level - 1, MOST_STOPS);
  const passed = Array.from({ length: shown }, (_, place) =>
    stop(level - shown + place, "stop behind"),
  );
  const fill = h("span", { class: "fill" });
  fill.style.translate = `${((score - from) / (to - from) - 1) * 100}%`;
  const bar = h("span", { class: "bar" }, fill);
  return h("div", { class: "trail", "aria-hidden": "true" }, ...passed, bar, stop(level, "stop"));
}

export function runFacts({ words }: Needs<"words">, scene: Scene): HTMLElement {
  const { ending, number } = words();
  const passed = (scene.state.level ?? 1) - 1;
  const figures = scene.highlights;
  // On the first level these two would only be a 0 and the score again.
  const hasPast = passed > 0;
  return facts(
    hasPast && fact(ending.levelsPassed(passed), number(passed)),
    hasPast &&
      (figures
        ? fact(ending.bestBoard, number(figures.bestBoard))
        : fact(ending.lastBoard, number(scene.state.boardScore))),
    figures && fact(ending.biggestPop, number(figures.biggestPop)),
  );
}
