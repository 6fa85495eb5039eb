// Everything is in C major pentatonic, so sounds that overlap never clash.

/** One note: an oscillator or a band of noise, under an envelope that starts and ends in silence. */
export interface Tone {
  hertz: number;
  /** The pitch that it slides to in its first moments. */
  glideTo?: number;
  /** The pitches that it then steps through, evenly. */
  run?: number[];
  seconds: number;
  gain: number;
  wave?: OscillatorType | "noise";
  /** Whether it grows towards its end, where a note would die away. */
  swells?: boolean;
  delay?: number;
}

const MIDDLE_C = 261.63;
const PENTATONIC = [0, 2, 4, 7, 9];

export function pitch(degree: number): number {
  const semitones = 12 * Math.floor(degree / 5) + PENTATONIC[((degree % 5) + 5) % 5];
  return MIDDLE_C * 2 ** (semitones / 12);
}

export function melody(degrees: number[], gap: number, seconds: number, gain: number): Tone[] {
  return degrees.map((degree, index) => ({
    hertz: pitch(degree),
    wave: "triangle",
    delay: index * gap,
    seconds,
    gain,
  }));
}
