// The zodiac and the northern sky lie far apart on the map. These buttons fly to either.
import { h } from "../../util/dom.ts";
import type { StarMap } from "../../wasm/index.ts";
import { SKIES, skyOf } from "../../widgets/constellation.ts";
import type { Needs } from "../services.ts";

export interface SkyTabs {
  element: HTMLElement;
  /** Marks the sky of the constellation that is in view. */
  show(index: number): void;
}

/** Each leads to the constellation `start` if its sky has that, or else to its first with a level to pass. */
export function skyTabs(
  { words, button }: Needs<"words" | "button">,
  { constellations }: StarMap,
  start: number,
  flyTo: (index: number) => void,
): SkyTabs {
  const tabs = SKIES.map((sky) => {
    const own = [...constellations.keys()].filter((index) => skyOf(index) === sky);
    const unfinished = own.find((index) =>
      constellations[index].levels.some(({ stars }) => stars === 0),
    );
    const target = own.includes(start) ? start : (unfinished ?? own[0]);
    return button(words().journey.skies[sky], () => flyTo(target), "tab");
  });
  return {
    element: h("div", { class: "sky-tabs" }, ...tabs),
    show(index) {
      for (const [place, tab] of tabs.entries()) {
        tab.setAttribute("aria-current", String(SKIES[place] === skyOf(index)));
      }
    },
  };
}
