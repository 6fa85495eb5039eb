import { landUnder } from "../../play/sky/backdrop.ts";
import { type CeremonyNeeds, medal } from "../../play/sky/ceremony.ts";
import { h } from "../../util/dom.ts";
import type { StarMap } from "../../wasm/index.ts";
import { constellationOf } from "../../widgets/constellation.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { ART } from "../../widgets/figures/index.ts";
import type { Needs } from "../services.ts";
import { holdViewpoint, isSideways, panByMouse, panTo, type Viewpoint } from "./panning.ts";
import { playLevel, type RegionNeeds, region, tally } from "./region.ts";
import { skyTabs } from "./sky-tabs.ts";

type MapNeeds = RegionNeeds & CeremonyNeeds & Needs<"archive" | "scene" | "look">;

/** The empty sky before the first region and after the last, in regions. journey.css agrees. */
const MARGIN = 0.4;

/** How far along the map the middle of a constellation is. */
function shareOf({ constellations }: StarMap, index: number): number {
  return (MARGIN + index + 0.5) / (constellations.length + 2 * MARGIN);
}

/** The constellation that is nearest to a point along the map. */
function indexAt({ constellations: { length } }: StarMap, share: number): number {
  return Math.max(0, Math.min(Math.floor(share * (length + 2 * MARGIN) - MARGIN), length - 1));
}

/** Each constellation's sky runs into the next one's. */
function skies(map: StarMap): string {
  const stop = (_: unknown, index: number): string =>
    `hsl(${ART[index].hues[0]} 70% 13%) ${100 * shareOf(map, index)}%`;
  return map.constellations.map(stop).join();
}

/** So many levels on, or back. */
function stepFor(key: string, levelsEach: number, isUpwards: boolean): number | undefined {
  const page = isUpwards ? levelsEach : -levelsEach;
  const steps: Record<string, number | undefined> = {
    ArrowRight: 1,
    ArrowUp: 1,
    ArrowLeft: -1,
    ArrowDown: -1,
    PageUp: page,
    PageDown: -page,
    Home: -Infinity,
    End: Infinity,
  };
  return steps[key];
}

/**
 * Makes the levels one stop for Tab, at `first`. Other keys move among them, and the map follows.
 * Returns a function that takes the map and that stop to a level.
 */
function travelByKeys(
  { look }: MapNeeds,
  scroller: HTMLElement,
  map: StarMap,
  first: number,
): (level: number) => void {
  const buttons = [...scroller.querySelectorAll<HTMLElement>(".level")];
  let at = first - 1;
  for (const [place, button] of buttons.entries()) button.tabIndex = place === at ? 0 : -1;
  const stopAt = (place: number): void => {
    buttons[at].tabIndex = -1;
    at = place;
    buttons[at].tabIndex = 0;
  };
  const travelTo = (level: number): void => {
    stopAt(Math.max(1, Math.min(level, buttons.length)) - 1);
    panTo(scroller, shareOf(map, constellationOf(map, at + 1)), look.isCalm ? "auto" : "smooth");
  };
  scroller.addEventListener("focusin", ({ target }) => {
    const place = buttons.indexOf(target as HTMLElement);
    if (place >= 0) stopAt(place);
  });
  scroller.addEventListener("keydown", (event) => {
    const step = stepFor(event.key, map.constellations[0].levels.length, !isSideways(scroller));
    if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    travelTo(at + 1 + step);
    buttons[at].focus({ preventScroll: true });
  });
  return travelTo;
}

/** The whole Journey as one sky, which opens where the player left off. */
export function starMapScreen(needs: MapNeeds): Screen {
  const { words, archive, button, scene } = needs;
  /** The player's place on the map holds until they have left off somewhere else. */
  let view: (Viewpoint & { level: number }) | undefined;
  return {
    layout: "map",
    picksGames: true,
    draw() {
      const { journey, modes } = words();
      const map = archive.journey;
      const { constellations, nextLevel, finales } = map;
      const levels = constellations.flatMap((it) => it.levels).length;
      const { heading } = scene().view;
      const level = nextLevel ?? (heading.kind === "journey" ? heading.level : levels);
      const index = constellationOf(map, level);
      if (view?.level !== level) view = { level, share: shareOf(map, index) };

      const regions = constellations.map((_, index) => region(needs, map, index));
      const strip = h("div", { class: "regions" }, ...regions);
      strip.style.setProperty("--skies", skies(map));
      const scroller = h("div", { class: "star-map", tabindex: -1 }, strip);
      const travelTo = travelByKeys(needs, scroller, map, level);
      const flyTo = (to: number): void =>
        travelTo(to === index ? level : constellations[to].firstLevel);
      const tabs = skyTabs(needs, map, index, flyTo);
      const land = h("div", { "aria-hidden": "true" });
      const viewpoint = view;
      let inView: number | undefined;
      const followView = (): void => {
        const nearest = indexAt(map, viewpoint.share);
        if (nearest === inView) return;
        inView = nearest;
        tabs.show(nearest);
        land.replaceChildren(landUnder(nearest));
      };
      followView();
      holdViewpoint(scroller, viewpoint, followView);
      panByMouse(scroller);
      return {
        title: modes.journey,
        corner: tally(needs, map.stars, levels),
        body: [tabs.element, scroller, land],
        foot: [
          nextLevel !== undefined &&
            button(journey.play(nextLevel), () => playLevel(needs, nextLevel), "primary"),
          ...finales.map((finale) => medal(needs, finale)),
        ],
      };
    },
  };
}
