import { h, svg } from "../../util/dom.ts";
import { HORIZON_HEIGHT, HORIZON_WIDTH, type Horizon } from "../../widgets/figures/horizons.ts";

/** Faint, or a star beside a number would read as a decimal point. */
const STAR_LAYERS = [
  { count: 55, width: 1.1, opacity: 0.25 },
  { count: 40, width: 1.5, opacity: 0.4 },
  { count: 15, width: 2.3, opacity: 0.3 },
];

/** The same scatter on every visit. */
function scatter(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
}

/** Each star is a round dot of a line, which keeps its size however the sky is stretched. */
export function farStars(seed: number): SVGElement {
  const next = scatter(seed);
  const dot = (): string => `M${Math.round(next() * 1000)} ${Math.round(next() ** 1.4 * 850)}h0`;
  const layers = STAR_LAYERS.map(({ count, width, opacity }) =>
    svg("path", {
      d: Array.from({ length: count }, dot).join(""),
      "stroke-width": width,
      "stroke-linecap": "round",
      "vector-effect": "non-scaling-stroke",
      "stroke-opacity": opacity,
    }),
  );
  const box = { class: "far-stars", viewBox: "0 0 1000 1000", preserveAspectRatio: "none" };
  return svg("svg", box, ...layers);
}

/** The outline of a row of buildings, and their lit windows. */
function buildings(seed: number, lowest: number, tallest: number): [string, string] {
  const next = scatter(seed);
  let [walls, windows] = ["", ""];
  for (let left = 0; left < HORIZON_WIDTH; ) {
    const width = 8 * (3 + Math.floor(next() * 4)) + 4;
    const top = HORIZON_HEIGHT - Math.round(lowest + next() * (tallest - lowest));
    const roof = next() < 0.25 ? `l${width / 2} -10 ${width / 2} 10` : `h${width}`;
    walls += `M${left} ${HORIZON_HEIGHT}V${top}${roof}V${HORIZON_HEIGHT}Z`;
    for (let y = top + 7; y < HORIZON_HEIGHT - 6; y += 10) {
      for (let x = left + 4; x < left + width - 4; x += 8) {
        if (next() < 0.14) windows += `M${x} ${y}h3.5v4.5h-3.5Z`;
      }
    }
    left += width - 1;
  }
  return [walls, windows];
}

export function town(): Horizon {
  const [far] = buildings(77777, 45, 108);
  return [far, ...buildings(424242, 22, 72)];
}

export function skyline([far, near, windows]: Horizon): SVGElement {
  return svg(
    "svg",
    {
      class: "skyline",
      viewBox: `0 0 ${HORIZON_WIDTH} ${HORIZON_HEIGHT}`,
      preserveAspectRatio: "xMidYMax slice",
    },
    svg("path", { class: "far", d: far }),
    svg("path", { class: "near", d: near }),
    svg("path", { class: "windows", d: windows }),
  );
}

/** The glow on the horizon, far stars and a low skyline. The theme colours them. */
export function scenery(): HTMLElement {
  const heavens = h("div", { class: "scenery" }, farStars(2014));
  return h("div", { class: "sky", "aria-hidden": "true" }, heavens, skyline(town()));
}
