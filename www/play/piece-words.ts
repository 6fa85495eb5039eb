// What is said of tiles, and of what a pop sets off.

import type { Strings } from "../i18n/en.ts";
import { PIECES, type Tile } from "../pieces/index.ts";
import type { Effects } from "../wasm/index.ts";

/** Such as "red", "Nova" or "Ice, red". */
export function tileName({ piece, colour }: Tile, text: Strings): string {
  const star = colour === undefined ? "" : text.colours[colour - 1];
  if (!piece) return star;
  return star ? text.pieceCell(text.pieces[piece], star) : text.pieces[piece];
}

/** A sentence for each kind of piece that a pop has set off. */
export function effectWords(effects: Effects | undefined, text: Strings): string[] {
  if (!effects) return [];
  const said = Object.values(PIECES)
    .filter(({ plural }) => effects[plural].length > 0)
    .map(({ plural }) => text.effects[plural]);
  if (effects.novas.length > 1) said.push(text.chain(effects.novas.length));
  if (effects.newNova) said.push(text.effects.newNova);
  return said;
}

/** All that the selection would set off, kind by kind. */
export function previewWords(effects: Effects | undefined, { will }: Strings): string[] {
  if (!effects) return [];
  const lists = { ...effects, newNova: effects.newNova ? [effects.newNova] : [] };
  const kinds = [...Object.values(PIECES).map(({ plural }) => plural), "taken", "newNova"] as const;
  return kinds
    .filter((kind) => lists[kind].length > 0)
    .map((kind) => `${will[kind]}: ${lists[kind].length}`);
}
