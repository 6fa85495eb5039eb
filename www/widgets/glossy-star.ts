import { svg } from "../util/dom.ts";

/** From the top point on. */
const STAR = "l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4-4.6-4.4 6.2-.8Z";
/** Back to front, each with the height of its top. figure.css paints them. */
const LAYERS = { outline: 3.5, lip: 3.8, face: 3 };

/** A plump star in the accent colour. */
export function glossyStar(): SVGElement {
  const layers = Object.entries(LAYERS).map(([layer, top]) =>
    svg("path", { d: `M12 ${top}${STAR}`, class: layer }),
  );
  return svg(
    "svg",
    { class: "glossy-star", viewBox: "0 0 24 24", "aria-hidden": "true" },
    ...layers,
    svg("path", { d: "M11.7 4.2 9.7 8.6M8 9.6l-3.2.4", class: "gloss" }),
  );
}
