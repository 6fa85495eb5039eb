// Small pictures of boards. A pack may show two hundred, so each is drawn when it comes into view.
import type { Palette } from "../../canvas/palette.ts";
import { contextOf, createCanvas } from "../../canvas/surface.ts";
import { h, windowOf } from "../../util/dom.ts";
import { boardPicture } from "../../widgets/board-picture.ts";
import type { Needs } from "../services.ts";

export type ThumbnailNeeds = Needs<"palette" | "dialog">;

const LONGEST_SIDE = 280;
/** More than a screen shows at once. */
const PICTURES_KEPT = 24;

/** The latest pictures by their rows, so that a screen which is drawn again does not flicker. */
const kept = new WeakMap<Palette, Map<string, HTMLCanvasElement>>();

function scaled(picture: HTMLCanvasElement): HTMLCanvasElement {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const copy = createCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  contextOf(copy).drawImage(picture, 0, 0, copy.width, copy.height);
  return copy;
}

export function thumbnail(needs: ThumbnailNeeds, board: string[]): HTMLElement {
  const frame = h("span", { class: "thumbnail", "aria-hidden": "true" });
  const [palette, rows] = [needs.palette(), board.join()];
  const pictures = kept.get(palette) ?? new Map<string, HTMLCanvasElement>();
  kept.set(palette, pictures);
  const known = pictures.get(rows);
  if (known) frame.append(scaled(known));
  if (known || board.length === 0) return frame;

  const observer = new (windowOf(needs.dialog.element).IntersectionObserver)((sightings) => {
    if (!sightings.some((it) => it.isIntersecting)) return;
    observer.disconnect();
    const picture = scaled(boardPicture(board, palette));
    frame.append(picture);
    pictures.set(rows, picture);
    for (const old of [...pictures.keys()].slice(0, -PICTURES_KEPT)) pictures.delete(old);
  });
  observer.observe(frame);
  return frame;
}
