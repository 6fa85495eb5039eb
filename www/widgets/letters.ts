import { ACCENTS, GLYPHS, placed } from "../canvas/glyphs.ts";
import { svg } from "../util/dom.ts";

/** All in the glyphs' units. */
const EM = 16;
const GAP = 4.1;
const MARGIN = 2.7;
/** Back to front. The style sheet gives each its pen. */
const LAYERS = ["shadow", "outline", "base", "lip", "face", "gloss"];

/** `undefined` if a letter is not among ours. */
export function drawLetters(words: string): SVGElement | undefined {
  let [line, accents] = ["", ""];
  let left = 0;
  let middle = 0;
  for (const letter of words.toUpperCase().normalize("NFD")) {
    const [glyph, accent] = [GLYPHS[letter], ACCENTS[letter]];
    if (glyph) {
      const [width, strokes] = glyph;
      line += placed(strokes, left);
      middle = left + width / 2;
      left += width + GAP;
    } else if (accent) accents += placed(accent, middle);
    else return undefined;
  }
  // An element for each letter would cost a slow phone three frames at the height of a pop.
  const layers = LAYERS.flatMap((layer) => [
    svg("path", { d: line, class: layer }),
    accents !== "" && svg("path", { d: accents, class: `${layer} accent` }),
  ]);
  const width = left - GAP + 2 * MARGIN;
  const box = { viewBox: `${-MARGIN} -3 ${width} 17`, width: `${width / EM}em` };
  return svg("svg", { ...box, "aria-hidden": "true" }, ...layers);
}
