// Reads a picture of the board as a player does: by the colour of each tile as a whole.
import { PNG } from "pngjs";

/** A tile's face in the night and day themes. */
const FACES = {
  1: [240, 40, 73],
  2: [63, 216, 105],
  3: [43, 155, 255],
  4: [255, 221, 46],
  5: [122, 38, 216],
  6: [255, 138, 31],
  7: [230, 241, 250],
  ".": [16, 16, 56],
};

/** Parts of a cell, whose middle is at 0, 0 and whose side is 1. */
const AREAS = {
  face: (x, y) => Math.hypot(x, y) > 0.35 && Math.abs(x) < 0.4 && y > -0.1 && y < 0.36,
  emblem: (x, y) => Math.hypot(x, y) < 0.2,
};

export function medianColour(colours: number[][]): number[] {
  return [0, 1, 2, 3].map(
    (channel) => colours.map((it) => it[channel]).sort((a, b) => a - b)[colours.length >> 1],
  );
}

/** The colour of one part of each cell, by rows from the top. */
export function cellColours(png: Buffer, columns: number, rows: number, area = "face") {
  const { width, height, data } = PNG.sync.read(png);
  const steps = Array.from({ length: 24 }, (_, step) => (step + 0.5) / 24 - 0.5);
  const spots = steps.flatMap((x) => steps.filter((y) => AREAS[area](x, y)).map((y) => [x, y]));
  const colourOf = (column, row) =>
    medianColour(
      spots.map(([x, y]) => {
        const left = Math.floor(((column + 0.5 + x) * width) / columns);
        const at = 4 * (Math.floor(((row + 0.5 + y) * height) / rows) * width + left);
        return data.subarray(at, at + 4);
      }),
    );
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => colourOf(column, row)),
  );
}

/** The name of whichever of `choices` the colour looks most like. */
export function nearest(colour: number[], choices: Record<string, number[]>): string {
  const distance = (name) => Math.hypot(...[0, 1, 2].map((at) => choices[name][at] - colour[at]));
  return Object.keys(choices).sort((a, b) => distance(a) - distance(b))[0];
}

export function boardInPicture(png: Buffer, columns: number, rows: number, faces = FACES) {
  return cellColours(png, columns, rows).map((row) => row.map((it) => nearest(it, faces)).join(""));
}

/** The share of the pixels that plainly differ between two pictures of one size. */
export function shareChanged(before: Buffer, after: Buffer): number {
  const [first, second] = [before, after].map((png) => PNG.sync.read(png).data);
  let changed = 0;
  for (let at = 0; at < first.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(first[at + channel] - second[at + channel]) > 32)) {
      changed++;
    }
  }
  return changed / (first.length / 4);
}

export function fromDataUrl(url: string): Buffer {
  return Buffer.from(url.split(",")[1], "base64");
}
