// Colour arithmetic in sRGB, with contrast as WCAG defines it.

export type Rgb = readonly [red: number, green: number, blue: number];

export const BLACK: Rgb = [0, 0, 0];
export const WHITE: Rgb = [255, 255, 255];

const STEPS = 20;

function luminance(colour: Rgb): number {
  const [red, green, blue] = colour.map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The worst contrast of `colour` with any of the `surfaces`. */
export function contrast(colour: Rgb, ...surfaces: Rgb[]): number {
  const ratios = surfaces.map(
    (surface) => (luminance(colour) + 0.05) / (luminance(surface) + 0.05),
  );
  return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (at: number): number => Math.round(from[at] + (to[at] - from[at]) * share);
  return [channel(0), channel(1), channel(2)];
}

/** Black or white, whichever shows better. */
export function inkFor(...surfaces: Rgb[]): Rgb {
  return contrast(BLACK, ...surfaces) > contrast(WHITE, ...surfaces) ? BLACK : WHITE;
}

/** The nearest shade or tint of `colour` that has this contrast, or the best that there is. */
export function readable(colour: Rgb, least: number, ...surfaces: Rgb[]): Rgb {
  const ink = inkFor(...surfaces);
  const shades = Array.from({ length: STEPS }, (_, step) => mix(colour, ink, step / STEPS));
  return shades.find((shade) => contrast(shade, ...surfaces) >= least) ?? ink;
}

export function css(colour: Rgb, opacity = 1): string {
  return `rgb(${colour.join(" ")} / ${opacity})`;
}
