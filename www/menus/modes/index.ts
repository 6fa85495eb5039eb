import type { ModeName } from "../../wasm/index.ts";
import { challenge } from "./challenge.ts";
import { classic } from "./classic.ts";
import { daily } from "./daily.ts";
import { free } from "./free.ts";
import type { ModeHome } from "./home.ts";
import { journey } from "./journey.ts";
import { pack } from "./pack.ts";
import { puzzle } from "./puzzle.ts";
import { rise } from "./rise.ts";

/** In the order of the menu and the records. The engine's list of modes is checked against it. */
export const MODES: Record<ModeName, ModeHome> = {
  journey,
  classic,
  rise,
  daily,
  puzzle,
  free,
  pack,
  challenge,
};
