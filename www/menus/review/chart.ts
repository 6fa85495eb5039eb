import type { Strings } from "../../i18n/en.ts";
import { svg } from "../../util/dom.ts";

const [WIDTH, HEIGHT] = [300, 130];
const [RIGHT, TOP, BOTTOM] = [288, 14, 112];
/** No character of a label is wider, in any font. */
const CHARACTER_WIDTH = 7.5;
const LABEL_GAP = 6;
const RADIUS = 10;
/** Between the centres of two dots. */
const DOT_DISTANCE = 2 * RADIUS + 2;

/** Moves ascending places apart, as little as keeps their dots off each other and within the chart. */
function spread(places: number[], least: number): number[] {
  const spaced: number[] = [];
  for (const [index, place] of places.entries()) {
    const latest = RIGHT - DOT_DISTANCE * (places.length - 1 - index);
    const earliest = index > 0 ? spaced[index - 1] + DOT_DISTANCE : least;
    spaced.push(Math.min(latest, Math.max(earliest, place)));
  }
  return spaced;
}

/** A line through `values`, with a numbered dot for the drop after each of the `marked` places. */
export function chart(
  text: Pick<Strings, "chart" | "number">,
  values: number[],
  marked: number[],
  onPick: (place: number) => void,
): SVGElement {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const left = text.number(most).length * CHARACTER_WIDTH + LABEL_GAP;
  const x = (place: number): number =>
    left + ((RIGHT - left) * place) / Math.max(1, values.length - 1);
  const y = (value: number): number =>
    TOP + ((BOTTOM - TOP) * (most - value)) / Math.max(1, most - least);
  const line = `M${values.map((value, place) => `${x(place)} ${y(value)}`).join("L")}`;
  const level = (value: number): SVGElement[] => [
    svg("path", { class: "rule", d: `M${left} ${y(value)}H${RIGHT}` }),
    svg("text", { x: left - LABEL_GAP, y: y(value) + 4, "text-anchor": "end" }, text.number(value)),
  ];
  const inOrder = [...marked].sort((a, b) => a - b);
  const centres = spread(
    inOrder.map((place) => x(place + 0.5)),
    left + RADIUS,
  );
  const dot = (place: number): SVGElement => {
    const [cx, cy] = [centres[inOrder.indexOf(place)], y((values[place] + values[place + 1]) / 2)];
    return svg(
      "g",
      { class: "dot", onclick: () => onPick(place) },
      svg("path", { class: "leader", d: `M${x(place + 0.5)} ${cy}H${cx}` }),
      svg("circle", { cx, cy, r: RADIUS }),
      svg("text", { x: cx, y: cy + 4, "text-anchor": "middle" }, String(place + 1)),
    );
  };
  const dots = marked.map(dot);
  // Under every dot, so that none is crossed out by another's.
  const leaders = dots.flatMap((it) => it.firstElementChild ?? []);
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": text.chart },
    svg("path", { class: "area", d: `${line}V${HEIGHT}H${left}Z` }),
    ...[...new Set([most, least])].flatMap(level),
    svg("path", { class: "line", d: line }),
    ...leaders,
    ...dots,
  );
}
