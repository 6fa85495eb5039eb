import { emblem } from "../emblems.ts";

/** One star of a swarm. Lengths are shares of the swarm's radius, and `life` of the swarm's. */
export interface Spark {
  angle: number;
  reach: number;
  size: number;
  life: number;
}

const POSES = 40;
/** Makes the star one unit wide. */
const STAR_SCALE = 0.0155;

/** Made on first use, for all swarms. */
let star: Path2D | undefined;

/** How far something that slows to a halt has come. */
export function slowing(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/**
 * Sparks that fly apart from one point, as a single path. Filling it costs the script as much as
 * one spark would, and each pose is built once, for all the bursts to come.
 */
export class Swarm {
  readonly #sparks: Spark[];
  readonly #poses: Path2D[] = [];

  constructor(sparks: Spark[]) {
    this.#sparks = sparks;
  }

  /** To be drawn at a scale of `spread(progress)`, which keeps the flight smooth between poses. */
  pose(progress: number): Path2D {
    const index = Math.floor(progress * POSES);
    this.#poses[index] ??= this.#build((index + 0.5) / POSES);
    return this.#poses[index];
  }

  /** Never zero, so that a burst shows in its first frame. */
  spread(progress: number): number {
    return slowing(Math.max(progress, 0.5 / POSES));
  }

  #build(progress: number): Path2D {
    const path = new Path2D();
    const spread = this.spread(progress);
    this.#sparks.forEach(({ angle, reach, size, life }, index) => {
      const own = progress / life;
      if (own >= 1) return;
      const distance = (reach * slowing(own)) / spread;
      const shrunk = (1 - 0.6 * own) * Math.min(1, 5 * (1 - own));
      const scale = (size * STAR_SCALE * shrunk) / spread;
      const turn = angle + ((index % 5) - 2.2) * 2.5 * own;
      const [a, b] = [scale * Math.cos(turn), scale * Math.sin(turn)];
      const [e, f] = [distance * Math.cos(angle), distance * Math.sin(angle)];
      star ??= emblem(1);
      path.addPath(star, { a, b, c: -b, d: a, e, f });
    });
    return path;
  }
}
