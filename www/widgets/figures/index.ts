import type { Drawing } from "./drawing.ts";
import { HORIZONS, type Horizon } from "./horizons.ts";
import * as north from "./north.ts";
import * as zodiac from "./zodiac.ts";

/** How a constellation looks. */
export interface Art {
  drawing: Drawing;
  /** Of its sky and of the glow on its horizon, in degrees. Its figure has the same two. */
  hues: [sky: number, glow: number];
  horizon: () => Horizon;
  /** The colour of the tiles around the picture on its last level. */
  backdrop: number;
}

/** In the order of the Journey. The map grows with this list. */
export const ART: Art[] = [
  { drawing: zodiac.ram, hues: [256, 28], horizon: HORIZONS.meadow, backdrop: 3 },
  { drawing: zodiac.bull, hues: [172, 42], horizon: HORIZONS.farm, backdrop: 3 },
  { drawing: zodiac.twins, hues: [228, 315], horizon: HORIZONS.peaks, backdrop: 5 },
  { drawing: zodiac.crab, hues: [204, 8], horizon: HORIZONS.shore, backdrop: 3 },
  { drawing: zodiac.lion, hues: [345, 32], horizon: HORIZONS.savannah, backdrop: 3 },
  { drawing: zodiac.maiden, hues: [284, 44], horizon: HORIZONS.field, backdrop: 3 },
  { drawing: zodiac.scales, hues: [240, 340], horizon: HORIZONS.temples, backdrop: 5 },
  { drawing: zodiac.scorpion, hues: [314, 12], horizon: HORIZONS.desert, backdrop: 4 },
  { drawing: zodiac.archer, hues: [158, 24], horizon: HORIZONS.camp, backdrop: 5 },
  { drawing: zodiac.seaGoat, hues: [222, 178], horizon: HORIZONS.ice, backdrop: 3 },
  { drawing: zodiac.waterJar, hues: [268, 196], horizon: HORIZONS.aqueduct, backdrop: 5 },
  { drawing: zodiac.fishes, hues: [196, 330], horizon: HORIZONS.sea, backdrop: 3 },
  { drawing: north.lyre, hues: [274, 40], horizon: HORIZONS.cypresses, backdrop: 3 },
  { drawing: north.greatBear, hues: [232, 190], horizon: HORIZONS.tundra, backdrop: 3 },
  { drawing: north.queen, hues: [322, 46], horizon: HORIZONS.palaces, backdrop: 3 },
  { drawing: north.swan, hues: [292, 188], horizon: HORIZONS.lake, backdrop: 3 },
  { drawing: north.dragon, hues: [146, 18], horizon: HORIZONS.castles, backdrop: 3 },
  { drawing: north.littleBear, hues: [248, 48], horizon: HORIZONS.cabins, backdrop: 3 },
];
