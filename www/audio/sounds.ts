// The score: what is heard and felt at each cue.
import { pieceOfCue } from "../pieces/index.ts";
import { melody, pitch, type Tone } from "../util/notes.ts";
import type { Cue } from "../wasm/index.ts";

export type Sound = Cue | { kind: "game-over" | "finished" | "ceremony" };

const FIRST_POP_DEGREE = 3;
/** Higher notes turn shrill, so a long cascade circles in its top octave. */
const TOP_DEGREE = 16;

function risingDegree(step: number): number {
  const degree = FIRST_POP_DEGREE + step;
  return degree <= TOP_DEGREE ? degree : TOP_DEGREE - 4 + ((degree - TOP_DEGREE - 1) % 5);
}

function delayed(tone: Tone, seconds: number): Tone {
  return { ...tone, delay: (tone.delay ?? 0) + seconds };
}

/** A snap of noise over a thump. */
function crack(gain: number, delay = 0): Tone[] {
  return [
    { hertz: 2200, glideTo: 900, wave: "noise", delay, seconds: 0.3, gain },
    { hertz: 210, glideTo: 60, wave: "triangle", delay, seconds: 0.3, gain: gain * 0.5 },
  ];
}

/** Two high runs, slightly out of tune so that they glitter, over a faint hiss. */
function shimmer(seconds: number, delay: number): Tone[] {
  const [first, ...run] = [15, 18, 16, 19, 17, 20, 18, 21, 19, 22, 20, 21].map(pitch);
  const runs = [1, 1.006].map((tuning, voice) => ({
    hertz: first * tuning,
    run: run.map((hertz) => hertz * tuning),
    delay: delay + voice * 0.09,
    seconds,
    gain: 0.05,
  }));
  return [...runs, { hertz: 5000, wave: "noise", delay, seconds, gain: 0.06 }];
}

export function tonesOf(sound: Sound): Tone[] {
  switch (sound.kind) {
    case "select": {
      const hertz = pitch(Math.min(4 + sound.stars, 13));
      return [{ hertz, wave: "triangle", seconds: 0.09, gain: 0.2 }];
    }
    case "hush":
      return [
        { hertz: 350, glideTo: 2200, wave: "noise", swells: true, seconds: 0.26, gain: 0.35 },
        { hertz: pitch(-2), glideTo: pitch(3), swells: true, seconds: 0.26, gain: 0.16 },
      ];
    case "total":
      if (sound.rank > 2) return [...crack(0.65), ...shimmer(0.25 * sound.rank, 0.08)];
      return sound.rank > 1 ? [...crack(0.35), ...shimmer(0.45, 0.08)] : crack(0.3);
    case "burst": {
      const hertz = pitch(risingDegree(sound.step));
      return [
        { hertz: hertz * 0.7, glideTo: hertz, seconds: 0.22, gain: 0.36 },
        { hertz: hertz * 3, seconds: 0.04, gain: 0.07 },
      ];
    }
    case "sweep":
      return [{ hertz: pitch(Math.max(2, 12 - sound.step)), seconds: 0.12, gain: 0.2 }];
    case "break":
    case "rocket":
    case "comet":
    case "act":
    case "birth":
      return pieceOfCue(sound).tones(sound);
    case "chain": {
      const fanfare = [5, 8, 10, 12, 13, 15, 17].slice(0, 2 + sound.novas);
      return [...crack(0.7), ...melody(fanfare, 0.08, 0.8, 0.22), ...shimmer(1.3, 0.15)];
    }
    case "land":
      // A triangle's overtones carry the thud on a phone's small speaker.
      return [{ hertz: 190, glideTo: 85, wave: "triangle", seconds: 0.13, gain: 0.3 }];
    case "rise":
      return [{ hertz: 95, glideTo: 210, wave: "triangle", seconds: 0.22, gain: 0.32 }];
    case "praise":
      return melody([8, 10, 12, 13, 15].slice(0, sound.rank + 1), 0.07, 0.35, 0.18);
    case "target":
      return melody([10, 12, 13, 15], 0.09, 0.7, 0.26);
    case "passed":
      // The stamp, a fanfare, and a far bang for each salvo of fireworks.
      return [
        ...crack(0.55, 0.19),
        ...melody([5, 7, 8, 10], 0.1, 0.7, 0.2).map((tone) => delayed(tone, 0.25)),
        ...[0.65, 1, 1.35].map((delay) => crack(0.25, delay)[0]),
        ...shimmer(0.9, 0.65),
      ];
    case "bonus":
      return melody(sound.perfect ? [5, 7, 8, 10, 12, 13, 15] : [5, 8, 10, 12], 0.09, 0.6, 0.26);
    case "earn":
      return melody([13, 15], 0.06, 0.3, 0.18);
    case "use":
      return sound.item === "hammer"
        ? [{ hertz: 320, glideTo: 70, wave: "triangle", seconds: 0.18, gain: 0.45 }]
        : melody([4, 9, 6, 11], 0.035, 0.12, 0.18);
    case "undo":
      return [{ hertz: pitch(8), glideTo: pitch(3), seconds: 0.14, gain: 0.22 }];
    case "deal":
      return melody([0, 3, 5, 7, 8], 0.07, 0.3, 0.16);
    case "ceremony":
      // A note for each star as it lights, and a burst as the figure appears.
      return [
        ...melody([5, 6, 7, 8, 9, 10, 11, 12, 13, 15], 0.12, 0.6, 0.16).map((tone) =>
          delayed(tone, 0.4),
        ),
        ...crack(0.4, 1.7),
        ...shimmer(1.2, 1.7),
      ];
    case "game-over":
      return melody([4, 2, 1, -1], 0.2, 0.6, 0.3);
    case "finished":
      return melody([3, 5, 7], 0.12, 0.6, 0.24);
  }
}

/** A short buzz in milliseconds, or a pattern of buzzes and pauses. */
export function vibrationOf(sound: Sound): VibratePattern | undefined {
  switch (sound.kind) {
    case "burst":
      return sound.step === 0 ? 12 : undefined;
    case "break":
    case "rocket":
    case "comet":
    case "act":
      return pieceOfCue(sound).vibration?.(sound);
    case "praise":
      return 12 + 8 * sound.rank;
    case "chain":
      return [40, 40, 40, 40, 90];
    case "target":
    case "passed":
    case "bonus":
      return [18, 60, 18];
    default:
      return undefined;
  }
}
