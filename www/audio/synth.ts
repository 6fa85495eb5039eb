/** One note: an oscillator under an envelope that starts and ends in silence. */
export interface Tone {
  hertz: number;
  /** The pitch that it slides to in its first moments. */
  glideTo?: number;
  seconds: number;
  gain: number;
  wave?: OscillatorType;
  delay?: number;
}

export const MAX_VOICES = 32;
const ATTACK_SECONDS = 0.005;
const GLIDE_SECONDS = 0.06;
const RELEASE_SECONDS = 0.01;
/** The limiter takes sums of up to so many times full scale. */
const HEADROOM = 4;
const CEILING = 0.9;

/** Plays tones on a live or an offline context, through a limiter that cannot clip. */
export class Synth {
  readonly #context: BaseAudioContext;
  readonly #bus: GainNode;
  /** When each sounding voice ends. */
  #voices: number[] = [];

  constructor(context: BaseAudioContext) {
    this.#context = context;
    this.#bus = new GainNode(context, { gain: 1 / HEADROOM });
    const curve = Float32Array.from({ length: 1025 }, (_, index) => {
      return CEILING * Math.tanh((HEADROOM * (index / 512 - 1)) / CEILING);
    });
    this.#bus.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  }

  /** Plays all of `tones`, or none if there are not enough voices left. */
  play(tones: Tone[], now: number = this.#context.currentTime): void {
    this.#voices = this.#voices.filter((end) => end > now);
    if (this.#voices.length + tones.length > MAX_VOICES) return;
    // Each new sound makes room for those that are still ringing.
    const duck = 1 / Math.sqrt(1 + this.#voices.length / 6);
    for (const tone of tones) this.#voices.push(this.#start(tone, now, duck));
  }

  #start(tone: Tone, now: number, duck: number): number {
    const { hertz, glideTo, seconds, gain, wave = "sine", delay = 0 } = tone;
    const start = now + delay;
    const end = start + seconds + RELEASE_SECONDS;

    const oscillator = new OscillatorNode(this.#context, { type: wave, frequency: hertz });
    if (glideTo) {
      oscillator.frequency.setValueAtTime(hertz, start);
      oscillator.frequency.exponentialRampToValueAtTime(glideTo, start + GLIDE_SECONDS);
    }
    const envelope = new GainNode(this.#context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain * duck, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(gain * duck * 0.01, start + seconds);
    envelope.gain.linearRampToValueAtTime(0, end);

    oscillator.connect(envelope).connect(this.#bus);
    oscillator.onended = () => envelope.disconnect();
    oscillator.start(start);
    oscillator.stop(end);
    return end;
  }
}
