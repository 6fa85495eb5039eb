import { formatNumber } from "../i18n/format.ts";
import { svg } from "../util/dom.ts";

const [WIDTH, HEIGHT] = [300, 130];
const [LEFT, RIGHT, TOP, BOTTOM] = [44, 290, 14, 112];

/** A line through `values`, with a numbered dot on the drop after each of the `marked` places. */
export function chart(
  label: string,
  values: number[],
  marked: number[],
  onPick: (place: number) => void,
): SVGElement {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const x = (place: number): number =>
    LEFT + ((RIGHT - LEFT) * place) / Math.max(1, values.length - 1);
  const y = (value: number): number =>
    TOP + ((BOTTOM - TOP) * (most - value)) / Math.max(1, most - least);
  const line = `M${values.map((value, place) => `${x(place)} ${y(value)}`).join("L")}`;
  const level = (value: number): SVGElement[] => [
    svg("path", { class: "rule", d: `M${LEFT} ${y(value)}H${RIGHT}` }),
    svg("text", { x: LEFT - 6, y: y(value) + 4, "text-anchor": "end" }, formatNumber(value)),
  ];
  const dot = (place: number): SVGElement => {
    const [cx, cy] = [x(place + 0.5), y((values[place] + values[place + 1]) / 2)];
    return svg(
      "g",
      { class: "dot", onclick: () => onPick(place) },
      svg("circle", { cx, cy, r: 9 }),
      svg("text", { x: cx, y: cy + 4, "text-anchor": "middle" }, String(place + 1)),
    );
  };
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    svg("path", { class: "area", d: `${line}V${HEIGHT}H${LEFT}Z` }),
    ...[...new Set([most, least])].flatMap(level),
    svg("path", { class: "line", d: line }),
    ...marked.map(dot),
  );
}
