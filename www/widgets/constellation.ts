// A constellation as a picture: its figure, with a star for each of its levels.
import { svg } from "../util/dom.ts";
import type { StarMap } from "../wasm/index.ts";
import { ART } from "./figures/index.ts";

/** A point of a figure, in hundredths of its side from its top left corner. */
type Place = [x: number, y: number];

export const SKIES = ["zodiac", "north"] as const;
export const ZODIAC_SIGNS = 12;
const INK = "#1a0f45";

/** A gradient is found by an id, which no two figures may share. */
let figuresDrawn = 0;

export function placesOf(index: number): Place[] {
  return ART[index].drawing.stars.split(" ").map((place) => {
    const [x, y] = place.split(",").map(Number);
    return [x + 50, y];
  });
}

export function constellationOf({ constellations }: StarMap, level: number): number {
  return constellations.findLastIndex(({ firstLevel }) => firstLevel <= level);
}

export function skyOf(index: number): (typeof SKIES)[number] {
  return index < ZODIAC_SIGNS ? "zodiac" : "north";
}

/** Whether each level of a constellation is passed. */
export function passedIn(map: StarMap, index: number): boolean[] {
  return map.constellations[index].levels.map(({ stars }) => stars > 0);
}

/** Gives the styles of `element` a constellation's two hues. */
export function withHues<T extends HTMLElement | SVGElement>(element: T, index: number): T {
  const [sky, glow] = ART[index].hues;
  element.style.setProperty("--hue", String(sky));
  element.style.setProperty("--glow-hue", String(glow));
  return element;
}

/** Tells the styles the place of `element` in a run of animations. */
export function inOrder<T extends HTMLElement | SVGElement>(element: T, order: number): T {
  element.style.setProperty("--order", String(order));
  return element;
}

/** Its size is in its path: a transform on each would slow every frame of a pop. */
function sparkle([x, y]: Place, reach: number): string {
  const tips = [
    [x + reach, y],
    [x, y + reach],
    [x - reach, y],
    [x, y - reach],
  ];
  return `M${tips[3]}${tips.map((tip) => `Q${x},${y} ${tip}`).join("")}Z`;
}

function artwork(index: number): SVGElement {
  const id = `figure-${figuresDrawn++}`;
  const gradients = ["body", "trim"].map((paint) =>
    svg(
      "linearGradient",
      { id: `${id}-${paint}`, class: paint, x2: 0, y2: 1 },
      ...[0, 1].map((offset) => svg("stop", { offset })),
    ),
  );
  const fills = { body: `url(#${id}-body)`, trim: `url(#${id}-trim)`, line: "none", solid: INK };
  const shapes = ART[index].drawing.shapes.map(([paint, d]) =>
    svg("path", { d, fill: fills[paint] }),
  );
  return svg("g", { class: "art", transform: "translate(50)" }, ...gradients, ...shapes);
}

/** The drawing grows clearer with each star that is lit, and has its colours once all are. */
export function figure(index: number, lit = placesOf(index).map(() => true)): SVGElement {
  const places = placesOf(index);
  const links = places.slice(1).map((to, from) => {
    const style = lit[from] && lit[from + 1] ? "link lit" : "link";
    return inOrder(svg("path", { d: `M${places[from]} ${to}`, class: style }), from);
  });
  const share = lit.filter(Boolean).length / lit.length;
  const stars = places.map((place, star) => {
    const d = sparkle(place, lit[star] && share < 1 ? 5 : 3.2);
    return inOrder(svg("path", { d, class: lit[star] ? "spark lit" : "spark" }), star);
  });
  const style = share === 1 ? "figure finished" : "figure";
  const box = { class: style, viewBox: "0 0 100 100", "aria-hidden": "true" };
  const picture = svg("svg", box, artwork(index), ...links, ...stars);
  picture.style.setProperty("--share", String(share));
  return withHues(picture, index);
}
