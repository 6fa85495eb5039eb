import type { Strings } from "../i18n/en.ts";
import { h, svg } from "../util/dom.ts";
import { ICONS } from "./icons.ts";

/** Of the stars' colours, in an order that keeps neighbours apart. */
const COLOURS = [1, 4, 3, 2, 6, 3, 1];
const MARGIN = 20;

/** The game's name, drawn. Its text is there for a screen reader. */
export function logo({
  logo: { weight, letters },
  title,
}: Pick<Strings, "logo" | "title">): HTMLElement {
  let left = 0;
  const placed = letters.map((letter, place) => {
    const [tilt, lift] = place % 2 ? [3, -3] : [-3, 3];
    const transform = `translate(${left} ${lift}) rotate(${tilt} ${letter.width / 2} 50)`;
    left += letter.width;
    return { ...letter, transform, colour: `var(--star-${COLOURS[place]})` };
  });
  const stroke = (d: string, width: number, drop: number, style: string): SVGElement =>
    svg("path", { d, class: style, "stroke-width": width, transform: `translate(0 ${drop})` });
  // All rims come first, so that they join into one plate behind the name.
  const rims = (width: number, style: string): SVGElement[] =>
    placed.map(({ strokes, transform }) =>
      svg("g", { transform }, stroke(strokes, weight + width, 3, style)),
    );
  const faces = placed.map(({ strokes, transform, colour, hasStar }) => {
    const face = svg(
      "g",
      { transform },
      stroke(strokes, weight + 7, 2, "plate"),
      stroke(strokes, weight, 3, "face"),
      stroke(strokes, weight, 3, "shade"),
      stroke(strokes, weight - 1, -1, "face"),
      stroke(strokes, weight * weight * 0.009, -weight * 0.3, "gloss"),
      hasStar &&
        svg("path", { d: ICONS.star, class: "star", transform: "translate(10 14) scale(2.9)" }),
    );
    face.style.color = colour;
    return face;
  });
  const viewBox = [-MARGIN, -MARGIN, left + 2 * MARGIN, 100 + 2 * MARGIN + 4].join(" ");
  const drawing = svg(
    "svg",
    { viewBox, "aria-hidden": "true" },
    ...rims(27, "rim"),
    ...rims(19, "plate"),
    ...faces,
  );
  return h("span", { class: "logo" }, drawing, h("span", { class: "unseen" }, title));
}
