// One constellation's part of the map.
import { farStars } from "../../play/sky/scenery.ts";
import { h, svg } from "../../util/dom.ts";
import type { StarMap } from "../../wasm/index.ts";
import { figure, passedIn, placesOf, withHues } from "../../widgets/constellation.ts";
import { glossyStar } from "../../widgets/glossy-star.ts";
import { ICONS, icon, nameButton, starRow } from "../../widgets/icons.ts";
import { lettering } from "../../widgets/lettering.ts";
import { newPiece } from "../../widgets/new-piece.ts";
import type { Needs } from "../services.ts";

export type RegionNeeds = Needs<"words" | "send" | "button" | "announce" | "palette">;

const MOST_STARS = 3;
const LOCK = "M6 11h12v9H6ZM8.5 11V8a3.5 3.5 0 0 1 7 0v3";
/** From one figure towards the next, in a figure's units, for either way that the map may run. */
const TRAILS = {
  upwards: "M86 -6C106 -18 106 -38 88 -50",
  sideways: "M104 62C122 84 126 24 146 44",
};

export function playLevel({ send }: Needs<"send">, level: number): void {
  send({ type: "play", options: { level } });
}

/** The stars that have been earned on so many levels. */
export function tally({ words }: Needs<"words">, stars: number, levels: number): HTMLElement {
  const { journey, number } = words();
  const most = MOST_STARS * levels;
  const role = { class: "tally", role: "img", "aria-label": journey.starsOf(stars, most) };
  return h("span", role, icon(ICONS.star), `${number(stars)}/${number(most)}`);
}

/** What it takes to open a constellation, or the one after it. */
function noteOn({ words }: RegionNeeds, { constellations }: StarMap, index: number): string {
  const { constellations: names, opensAfter, opensNext, opensAtStars } = words().journey;
  const { starsNeeded } = constellations[index];
  if (starsNeeded > 0) return opensAtStars(starsNeeded);
  const [own, next] = [index, index + 1].map((it) => constellations[it]?.passesNeeded ?? 0);
  if (own > 0) return opensAfter(own, names[index - 1]);
  return next > 0 ? opensNext(next, names[index + 1]) : "";
}

function levelButtons(needs: RegionNeeds, map: StarMap, index: number): HTMLElement[] {
  const text = needs.words();
  const { firstLevel, levels, isOpen } = map.constellations[index];
  const isLocked = !isOpen;
  return placesOf(index).map(([x, y], star) => {
    const [level, { stars }] = [firstLevel + star, levels[star]];
    const press = (): void =>
      isLocked ? needs.announce(noteOn(needs, map, index)) : playLevel(needs, level);
    const button = needs.button(
      h("b", {}, String(level)),
      press,
      stars > 0 ? "level passed" : "level",
    );
    const earned = text.dailyStars(stars);
    nameButton(button, stars > 0 ? `${text.level(level)}, ${earned}` : text.level(level));
    if (stars > 0) button.prepend(glossyStar(), starRow(stars, earned));
    // Not `disabled`: the arrow keys travel the whole sky by way of these.
    if (isLocked) button.setAttribute("aria-disabled", "true");
    if (level === map.nextLevel) button.setAttribute("aria-current", "step");
    Object.assign(button.style, { left: `${x}%`, top: `${y}%` });
    return button;
  });
}

/** The stars that open a constellation, and how many of them the player has. */
function price({ words }: RegionNeeds, stars: number, opensAt: number): HTMLElement {
  const { journey, number } = words();
  const role = { class: "price", role: "img", "aria-label": journey.starsOf(stars, opensAt) };
  const plaque = h("span", role, glossyStar(), `${number(stars)}/${number(opensAt)}`);
  plaque.style.setProperty("--done", String(stars / opensAt));
  return plaque;
}

function trail(): SVGElement {
  const ways = Object.entries(TRAILS).map(([way, d]) => svg("path", { class: way, d }));
  return svg("svg", { class: "way-on", viewBox: "0 0 100 100", "aria-hidden": "true" }, ...ways);
}

export function region(needs: RegionNeeds, map: StarMap, index: number): HTMLElement {
  const text = needs.words();
  const { journey } = text;
  const { levels, isOpen, isFinished, opensAt } = map.constellations[index];
  const [name, isLocked] = [journey.constellations[index], !isOpen];
  const state = isLocked ? journey.locked : isFinished && journey.complete;
  const stars = levels.reduce((sum, level) => sum + level.stars, 0);
  const sky = farStars(7919 * (index + 1));
  sky.setAttribute("aria-hidden", "true");
  const element = h(
    "div",
    {
      class: isLocked ? "region locked" : "region",
      role: "group",
      "aria-label": [name, state].filter(Boolean).join(", "),
    },
    sky,
    h(
      "div",
      { class: "nameplate" },
      h("h3", {}, isLocked && icon(LOCK), lettering(name)),
      !isLocked && tally(needs, stars, levels.length),
      opensAt !== undefined && h("p", {}, newPiece(map, index, text, needs.palette())),
      h("p", {}, noteOn(needs, map, index)),
    ),
    h(
      "div",
      { class: "chart-of-stars" },
      index + 1 < map.constellations.length && trail(),
      figure(index, passedIn(map, index)),
      isLocked && opensAt !== undefined && price(needs, map.stars, opensAt),
      ...levelButtons(needs, map, index),
    ),
  );
  return withHues(element, index);
}
