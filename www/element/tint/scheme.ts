// Every colour of the game, from the few that a page gives.
import { BLACK, contrast, css, inkFor, mix, type Rgb, readable, WHITE } from "./colour.ts";

/** The colours that a page can give, as `--popstar-NAME`. */
export type Givable = "sky" | "ground" | "panel" | "text" | "accent";
export type Colours = Record<Givable, Rgb>;
/** Values of custom properties, by their names. */
export type Properties = Record<string, string>;

export interface Scheme {
  /** For all that stands on the sky, and for what stands on a panel. */
  onSky: Properties;
  onPanel: Properties;
}

/** WCAG asks for 4.5; buttons have a gloss that takes a little away. */
const READABLE = 5.2;
/** Text that a page has given is changed only if it falls below this. */
const LEGIBLE = 4.5;
const GREEN: Rgb = [30, 190, 110];

/** `theme` has the colours that the game would have by itself. */
export function schemeFor(given: Partial<Colours>, theme: Colours): Scheme {
  const { sky, ground, panel } = surfaces(given, theme);
  const accent = given.accent ?? theme.accent;
  const on = (...behind: Rgb[]): Properties => lettersOn(behind, given.text, theme.text, accent);
  const hasOwnSky = sky !== theme.sky || ground !== theme.ground;
  return {
    onSky: {
      ...on(sky, mix(sky, ground, 0.8)),
      ...(hasOwnSky ? scenery(sky, ground, accent) : {}),
      ...(given.sky ? {} : { "--sky": css(sky) }),
      ...(given.ground ? {} : { "--ground": css(ground) }),
      ...(given.panel ? {} : { "--panel": css(panel) }),
      "--on-mark": css(readable(mix(accent, inkFor(accent), 0.85), 7, accent)),
      // Light letters would fade into a gloss.
      ...(inkFor(accent) === WHITE ? { "--gloss": "#fff0" } : {}),
    },
    onPanel: on(panel),
  };
}

/** A surface that is not given follows one that is. Given none, it only has to suit the text. */
function surfaces(
  given: Partial<Colours>,
  theme: Colours,
): Pick<Colours, "sky" | "ground" | "panel"> {
  const { text } = given;
  const suitsText = !text || contrast(text, theme.sky, theme.ground, theme.panel) >= LEGIBLE;
  const base = given.sky ?? given.ground ?? given.panel;
  if (!base && (suitsText || !text)) return theme;

  const paper = base ?? mix(inkFor(text ?? theme.text), text ?? theme.text, 0.06);
  const isLight = inkFor(paper) === BLACK;
  const sky = given.sky ?? (given.panel ? mix(paper, BLACK, isLight ? 0.05 : 0.35) : paper);
  return {
    sky,
    ground: given.ground ?? shift(sky),
    panel: given.panel ?? mix(paper, WHITE, isLight ? 0.7 : 0.1),
  };
}

/** A colour near `surface`. One of middling lightness has no contrast to spare, so it gains some. */
function shift(surface: Rgb): Rgb {
  const ink = inkFor(surface);
  return mix(surface, contrast(ink, surface) > 9 ? ink : inkFor(ink), 0.08);
}

function lettersOn(
  behind: Rgb[],
  givenText: Rgb | undefined,
  themeText: Rgb,
  accent: Rgb,
): Properties {
  const isLight = inkFor(...behind) === BLACK;
  const raised = mix(behind[0], WHITE, isLight ? 0.6 : 0.1);
  // On a surface of middling lightness there is no contrast to spare for a lighter button.
  const control = isLight || contrast(WHITE, raised) >= 7 ? raised : mix(behind[0], BLACK, 0.35);
  const all = [...behind, control];
  const text =
    givenText && contrast(givenText, ...all) >= LEGIBLE
      ? givenText
      : readable(givenText ?? themeText, givenText ? READABLE : 10, ...all);
  return {
    "--text": css(text),
    "--quiet": css(readable(mix(text, behind[0], 0.25), READABLE, ...all)),
    "--bright": css(readable(accent, READABLE, ...all)),
    "--good": css(readable(GREEN, READABLE, ...all)),
    "--control": css(control),
    "--edge": css(text, 0.25),
    "color-scheme": isLight ? "only light" : "dark",
  };
}

function scenery(sky: Rgb, ground: Rgb, accent: Rgb): Properties {
  const isLight = inkFor(ground) === BLACK;
  return {
    "--far": css(mix(ground, BLACK, isLight ? 0.07 : 0.2)),
    "--near": css(mix(ground, BLACK, isLight ? 0.16 : 0.55)),
    "--lights": css(mix(accent, WHITE, 0.6)),
    "--glow": css(accent, 0.12),
    // Dark in any scheme, since the tiles and their white outline are made for that.
    "--well": css(mix(sky, BLACK, 0.8), 0.9),
  };
}
