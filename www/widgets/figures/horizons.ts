// The lands under the constellations. Each is a strip whose middle is what a phone shows.

export const HORIZON_WIDTH = 2400;
export const HORIZON_HEIGHT = 120;

/** The paths of the far land, the near land and the lights on it. */
export type Horizon = [far: string, near: string, lights: string];

/** One step of a ridge, to a point so far along and so far down. */
type Slope = (along: number, down: number) => string;

const rolling: Slope = (x, y) => `c${x / 2} 0 ${x / 2} ${y} ${x} ${y}`;
const jagged: Slope = (x, y) =>
  `l${x * 0.4} ${y * 0.55} ${x * 0.15} ${-y * 0.1} ${x * 0.45} ${y * 0.55}`;
const terraced: Slope = (x, y) => `h${x * 0.7}l${x * 0.12} ${y * 0.7} ${x * 0.18} ${y * 0.3}`;
const choppy: Slope = (x, y) => `q${x / 2} 16 ${x} ${y}`;

/** It goes up and down between two heights, and never quite repeats. */
function ridge(slope: Slope, step: number, low: number, high: number): string {
  const heightAt = (place: number): number => {
    const slack = 0.2 * (high - low) * (1 + Math.sin(place * 2.4));
    return Math.round(place % 2 === 0 ? low + slack : high - slack);
  };
  const steps = Array.from({ length: Math.ceil(HORIZON_WIDTH / step) }, (_, place) =>
    slope(step, heightAt(place) - heightAt(place + 1)),
  );
  return `M0 ${HORIZON_HEIGHT}v${-heightAt(0)}${steps.join("")}V${HORIZON_HEIGHT}Z`;
}

/** Copies of a clockwise outline, so far apart. */
function row(outline: string, gap: number, height: number): string {
  const copy = (_: unknown, place: number): string =>
    `M${place * gap} ${HORIZON_HEIGHT - height}${outline}`;
  return Array.from({ length: Math.ceil(HORIZON_WIDTH / gap) }, copy).join("");
}

/** A few copies at uneven distances. The two in the middle flank a phone's tools. */
function scattered(outline: string, height: number): string {
  const places = [-1040, -760, -505, -415, -134, 134, 330, 548, 830, 920];
  return places
    .map((x) => `M${HORIZON_WIDTH / 2 + x} ${HORIZON_HEIGHT - height}${outline}`)
    .join("");
}

const OAK = "m-3 0v-22c-20 2-24-18-12-24c-2-22 32-22 30 0c12 6 8 26-12 24v22z";
const WINDMILL = "m-12 0l5-44 5-5-24-18 5-6 21 22 18-24 6 5-22 21 24 18-5 6-14-15 5 40z";
const PINE = "m-2 0v-8h-14l10-16h-7l9-15h-5l9-19 9 19h-5l9 15h-7l10 16h-14v8z";
const LIGHTHOUSE = "m-34 0l12-16 12-4 4-46h-4v-4h4v-12l6-8 6 8v12h4v4h-4l4 46 14 6 10 14z";
const ACACIA =
  "m-3 0l1-26-14-16h-24c4-10 18-10 24-12c10-8 28-8 36 0c10 0 20 4 22 12h-24l-15 16 1 26z";
const WHEAT = "m-1 0v-26l-6-9 5 2-5-10 5 2-4-10 4 2 2-12 2 12 4-2-4 10 5-2-5 10 5-2-6 9v26z";
const TEMPLE =
  "m-38 0v-12h5v-34h-5v-6l38-18 38 18v6h-5v34h5v12zm13-46v34h10v-34zm20 0v34h10v-34zm20 0v34h10v-34z";
const CACTUS =
  "m-4 0v-22q-14 0-14-12v-12q4-6 7 0v11q0 5 7 5v-28q4-8 8 0v20q7 0 7-5v-9q4-6 7 0v10q0 12-14 12v30z";
const TENT = "m-30 0l28-42-6-12h3l5 9 5-9h3l-6 12 28 42z";
const ARCH = "m-22 0v-58h44v58h-7v-32a15 15 0 0 0-30 0v32z";
const BOAT = "m-20 0l-8-14h27v-4h-22l22-44h2q22 18 24 44h-24v4h29l-10 14z";
const CYPRESS = "m-2 0v-8c-12-8-6-40 2-62c8 22 14 54 2 62v8z";
const IGLOO = "m-28 0a28 30 0 0 1 53-14h11v14z";
const PALACE =
  "m-34 0v-52l4-14 4 14v26h10v-8c-10-16 10-20 16-36c6 16 26 20 16 36v8h10v-26l4-14 4 14v52z";
const REED = "m-1 0v-34h-2v-14l3-6 3 6v14h-2v22l12-22-12 34z";
const CASTLE = "m-30 0v-58h5v5h5v-5h5v26h7v-24l8-22 8 22v24h7v-26h5v5h5v-5h5v58z";
const CABIN = "m-22 0v-20h-6l28-24 10 9v-9h7v15l11 9h-6v20z";
const FIREFLY = "m0 0h2v2h-2z";

export const HORIZONS = {
  meadow: () => [
    ridge(rolling, 150, 40, 100),
    ridge(rolling, 190, 18, 40) + scattered(OAK, 16),
    row(FIREFLY, 61, 12),
  ],
  farm: () => [
    ridge(rolling, 230, 45, 80),
    ridge(rolling, 120, 22, 32) + scattered(WINDMILL, 20),
    scattered("m-2 0h4v7h-4z", 46),
  ],
  peaks: () => [
    ridge(jagged, 80, 40, 118),
    ridge(rolling, 140, 16, 34) + scattered(PINE, 14) + row(PINE, 97, 0),
    "",
  ],
  shore: () => [
    ridge(choppy, 40, 48, 50),
    ridge(choppy, 56, 22, 26) + scattered(LIGHTHOUSE, 14),
    scattered("m-4 0h8v9h-8z", 94),
  ],
  savannah: () => [
    ridge(terraced, 170, 36, 72),
    ridge(rolling, 200, 18, 28) + scattered(ACACIA, 17),
    "",
  ],
  field: () => [
    ridge(rolling, 210, 50, 84),
    ridge(rolling, 90, 14, 22) + row(WHEAT, 23, 0) + row(WHEAT, 67, 12),
    row(FIREFLY, 83, 80),
  ],
  temples: () => [
    ridge(rolling, 110, 45, 92),
    ridge(terraced, 100, 18, 24) + scattered(TEMPLE, 17),
    scattered("m-2 0h4v4h-4z", 77),
  ],
  desert: () => [
    ridge(terraced, 85, 34, 104),
    ridge(rolling, 160, 14, 30) + scattered(CACTUS, 13),
    "",
  ],
  camp: () => [
    ridge(rolling, 100, 40, 56) + row(PINE, 37, 36),
    ridge(rolling, 130, 16, 22) + scattered(TENT, 15),
    scattered("m0 0l7 18h-14z", 37),
  ],
  ice: () => [ridge(jagged, 62, 50, 120), ridge(jagged, 44, 12, 62), ""],
  aqueduct: () => [
    ridge(rolling, 170, 62, 108),
    ridge(choppy, 48, 14, 16) + row(ARCH, 43, 0),
    row(FIREFLY, 43, 55),
  ],
  sea: () => [
    ridge(choppy, 64, 52, 58),
    ridge(choppy, 48, 24, 28) + scattered(BOAT, 19),
    scattered("m-1 0h3v3h-3z", 85),
  ],
  cypresses: () => [
    ridge(rolling, 130, 42, 96),
    ridge(rolling, 170, 16, 30) + scattered(CYPRESS, 15) + row(CYPRESS, 131, -12),
    row(FIREFLY, 71, 44),
  ],
  tundra: () => [
    ridge(jagged, 120, 34, 98),
    ridge(terraced, 140, 16, 24) + scattered(IGLOO, 15),
    scattered("m-7 0a7 13 0 0 1 14 0z", 17),
  ],
  palaces: () => [
    ridge(rolling, 190, 38, 76),
    ridge(terraced, 120, 16, 22) + scattered(PALACE, 15),
    scattered("m-3 0v-10l3-4 3 4v10z", 26),
  ],
  lake: () => [
    ridge(jagged, 150, 44, 110),
    ridge(choppy, 72, 18, 20) + row(REED, 53, 6) + row(REED, 89, 14),
    row(FIREFLY, 77, 74),
  ],
  castles: () => [
    ridge(jagged, 54, 46, 112),
    ridge(jagged, 90, 16, 36) + scattered(CASTLE, 16),
    scattered("m-2 0h4v9h-4z", 66),
  ],
  cabins: () => [
    ridge(rolling, 140, 44, 70) + row(PINE, 59, 40),
    ridge(rolling, 110, 18, 26) + scattered(CABIN, 17),
    scattered("m-12 0h8v8h-8zm16 0h8v8h-8z", 36),
  ],
} satisfies Record<string, () => Horizon>;
