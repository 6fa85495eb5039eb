import { ACCENTS, GLYPHS } from "../../canvas/glyphs.ts";
import { svg } from "../../util/dom.ts";

/** All in the glyphs' units. */
const EM = 16;
const GAP = 4.1;
const MARGIN = 2.7;
/** Back to front. The style sheet gives each its pen. */
const LAYERS = ["shadow", "outline", "base", "lip", "face", "gloss"];

/** `undefined` if a letter is not among ours. */
export function drawLetters(words: string): SVGElement | undefined {
  const line = svg("g", {});
  const add = (d: string, x: number, style?: string): void =>
    line.append(svg("path", { d, class: style, transform: `translate(${x})` }));
  let left = 0;
  let middle = 0;
  for (const letter of words.toUpperCase().normalize("NFD")) {
    const [glyph, accent] = [GLYPHS[letter], ACCENTS[letter]];
    if (glyph) {
      const [width, strokes] = glyph;
      add(strokes, left);
      middle = left + width / 2;
      left += width + GAP;
    } else if (accent) add(accent, middle, "accent");
    else return undefined;
  }
  const layers = LAYERS.map((layer) => svg("g", { class: layer }, line.cloneNode(true)));
  const width = left - GAP + 2 * MARGIN;
  const box = { viewBox: `${-MARGIN} -3 ${width} 17`, width: `${width / EM}em` };
  return svg("svg", { ...box, "aria-hidden": "true" }, ...layers);
}
