// The twelve constellations as our own drawings of ten stars each, in a box of 100 by 72.
import { svg } from "../util/dom.ts";

export const WIDTH = 100;
export const HEIGHT = 72;

/** The places of the stars in the order of their levels, and the strokes as runs of their numbers. */
const FIGURES: [places: string, strokes: string][] = [
  ["15,36 9,16 27,9 40,25 50,43 50,62 60,25 73,9 91,16 85,36", "012345 46789"],
  ["9,10 24,23 40,35 58,42 59,22 46,8 76,36 91,48 68,61 42,60", "0123 345 367 389"],
  ["32,8 32,26 30,44 14,60 40,61 66,8 66,26 68,44 60,61 86,60", "0123 24 5678 79 16"],
  ["10,11 16,32 34,38 50,25 66,38 84,32 90,11 74,61 50,53 26,61", "0123456 482 47 29"],
  ["91,19 76,8 59,16 61,35 79,42 76,61 53,58 31,57 9,61 28,35", "0123456789 93"],
  ["9,20 26,28 44,36 44,11 62,30 77,19 92,9 64,58 39,59 14,54", "012456 23 4789 28"],
  ["50,8 22,17 9,42 30,42 50,36 38,61 62,61 78,17 70,42 91,42", "01231 07897 04564"],
  ["87,8 91,29 71,17 61,32 57,50 41,61 22,61 9,47 13,28 30,20", "02 123456789"],
  ["9,32 28,42 22,61 35,23 49,8 60,27 62,61 75,46 91,35 80,14", "0120 13451 2675 7895"],
  ["9,11 27,21 46,26 66,20 90,9 83,31 70,48 52,61 32,54 16,39", "01234567890"],
  ["9,28 29,9 50,28 70,9 91,28 9,61 29,42 50,61 70,42 91,61", "01234 56789"],
  ["10,9 31,10 21,26 17,44 9,61 31,59 51,55 69,47 83,30 91,54", "0120 234567897"],
];

export type Place = [x: number, y: number];

export function placesOf(index: number): Place[] {
  return FIGURES[index][0].split(" ").map((place) => place.split(",").map(Number) as Place);
}

/** A constellation's lines and stars. A line is lit once the stars at both of its ends are. */
export function figure(index: number, isLit: (star: number) => boolean = () => true): SVGElement {
  const places = placesOf(index);
  const lines = FIGURES[index][1].split(" ").flatMap((stroke) => {
    const stars = [...stroke].map(Number);
    return stars.slice(1).map((to, step) => [stars[step], to]);
  });
  const drawn = lines.map(([from, to], order) => {
    const style = isLit(from) && isLit(to) && "lit";
    const line = svg("path", { d: `M${places[from]} ${places[to]}`, pathLength: 1, class: style });
    line.style.setProperty("--order", String(order));
    return line;
  });
  const stars = places.map(([cx, cy], star) =>
    svg("circle", { cx, cy, r: star % 3 === 0 ? 3 : 2.2, class: isLit(star) && "lit" }),
  );
  const box = { class: "figure", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" };
  return svg("svg", box, ...drawn, ...stars);
}
