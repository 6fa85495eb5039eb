import { h, svg } from "./dom.ts";

const SKY_STARS = 110;
const SKYLINE_WIDTH = 2400;
const SKYLINE_HEIGHT = 120;

/** The same scatter on every visit. */
function scatter(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
}

function stars(): SVGElement[] {
  const next = scatter(2014);
  return Array.from({ length: SKY_STARS }, () =>
    svg("circle", {
      cx: `${next() * 100}%`,
      cy: `${next() ** 1.4 * 85}%`,
      r: 0.5 + next() ** 3 * 0.8,
      // Faint, or one beside a number would read as a decimal point.
      opacity: 0.15 + next() * 0.3,
    }),
  );
}

/** The outline of a row of buildings, and their lit windows. */
function buildings(seed: number, lowest: number, tallest: number): [string, string] {
  const next = scatter(seed);
  let [walls, windows] = ["", ""];
  for (let left = 0; left < SKYLINE_WIDTH; ) {
    const width = 8 * (3 + Math.floor(next() * 4)) + 4;
    const top = SKYLINE_HEIGHT - Math.round(lowest + next() * (tallest - lowest));
    const roof = next() < 0.25 ? `l${width / 2} -10 ${width / 2} 10` : `h${width}`;
    walls += `M${left} ${SKYLINE_HEIGHT}V${top}${roof}V${SKYLINE_HEIGHT}Z`;
    for (let y = top + 7; y < SKYLINE_HEIGHT - 6; y += 10) {
      for (let x = left + 4; x < left + width - 4; x += 8) {
        if (next() < 0.14) windows += `M${x} ${y}h3.5v4.5h-3.5Z`;
      }
    }
    left += width - 1;
  }
  return [walls, windows];
}

/** A night sky over a low skyline. The theme colours it. */
export function sky(): HTMLElement {
  const [far] = buildings(77777, 45, 108);
  const [near, windows] = buildings(424242, 22, 72);
  const skyline = svg(
    "svg",
    {
      class: "skyline",
      viewBox: `0 0 ${SKYLINE_WIDTH} ${SKYLINE_HEIGHT}`,
      preserveAspectRatio: "xMidYMax slice",
    },
    svg("path", { class: "far", d: far }),
    svg("path", { class: "near", d: near }),
    svg("path", { class: "windows", d: windows }),
  );
  const scenery = { class: "sky", "aria-hidden": "true" };
  return h("div", scenery, svg("svg", { class: "far-stars" }, ...stars()), skyline);
}
