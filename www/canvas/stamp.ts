import { contextOf, createCanvas, resize } from "./surface.ts";
import { silhouette } from "./tiles.ts";

const FAINTEST_GLOW = 0.04;

/** A tile at another size, in device pixels, and whitened by `glow`. */
export interface Pose {
  tile: HTMLCanvasElement;
  width: number;
  height: number;
  glow: number;
}

function areAlike(a: Pose, b: Pose | undefined): boolean {
  return a.tile === b?.tile && a.width === b.width && a.height === b.height && a.glow === b.glow;
}

/**
 * Draws tiles. The stars of a group swell and glow alike, so a pose that comes twice in a row is
 * scaled once and copied for the rest, which costs a fraction of scaling each.
 */
export class Stamp {
  readonly #whites = new WeakMap<HTMLCanvasElement, HTMLCanvasElement>();
  readonly #copy = createCanvas(1, 1);
  readonly #copyPen = contextOf(this.#copy);
  #copied: Pose | undefined;
  #last: Pose | undefined;

  draw(pen: CanvasRenderingContext2D, pose: Pose, left: number, top: number): void {
    const { tile, width, height, glow } = pose;
    if (width === tile.width && height === tile.height && glow <= FAINTEST_GLOW) {
      pen.drawImage(tile, left, top);
      return;
    }
    if (!areAlike(pose, this.#copied) && areAlike(pose, this.#last)) {
      resize(this.#copy, width, height);
      this.#paint(this.#copyPen, pose, 0, 0);
      this.#copied = pose;
    }
    this.#last = pose;
    if (areAlike(pose, this.#copied)) pen.drawImage(this.#copy, left, top);
    else this.#paint(pen, pose, left, top);
  }

  #paint(pen: CanvasRenderingContext2D, pose: Pose, left: number, top: number): void {
    pen.drawImage(pose.tile, left, top, pose.width, pose.height);
    if (pose.glow <= FAINTEST_GLOW) return;
    pen.globalAlpha = pose.glow;
    const white = this.#whites.get(pose.tile) ?? silhouette(pose.tile);
    this.#whites.set(pose.tile, white);
    pen.drawImage(white, left, top, pose.width, pose.height);
  }
}
