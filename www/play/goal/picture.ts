import type { Palette } from "../../canvas/palette.ts";
import { tile } from "../../canvas/tiles.ts";
import { PIECES } from "../../pieces/index.ts";
import type { Aim } from "../../wasm/index.ts";
import { icon } from "../../widgets/icons.ts";

const TILE_PIXELS = 96;
const YELLOW = 4;
const TROPHY = "M7 4h10v5a5 5 0 0 1-10 0ZM7 6H3q0 5 4.5 5M17 6h4q0 5-4.5 5M12 14v5M8 20h8";
const BURST =
  "M12 2l2.2 5.5L20 5l-2.6 5.4L22 13l-5.4 1.5L18 21l-5.5-4L8 22l-.5-6.3L2 15l4.4-4L3.5 6l5.8 1.5Z";

/** The tile to be rid of, a heap of tiles for all of them, or a sign for what is not a tile. */
export function goalPicture(aim: Aim, palette: Palette): Element[] {
  const tiles = (...codes: number[]) => codes.map((code) => tile(code, TILE_PIXELS, palette));
  switch (aim.kind) {
    case "clear":
      return tiles(1, 4, 3, 2);
    case "colour":
      return tiles(aim.colour);
    case "score":
      return [icon(TROPHY)];
    case "pop":
      return [icon(BURST)];
    case "chain":
      return tiles(...Array(Math.min(aim.novas, 4)).fill(PIECES.nova.code));
    default: {
      const wanted = Object.values(PIECES).filter(({ plural }) => plural === aim.kind);
      return tiles(...wanted.map(({ code, holdsStar }) => code + (holdsStar ? YELLOW - 1 : 0)));
    }
  }
}
