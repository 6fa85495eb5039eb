import type { Tone } from "../util/notes.ts";

interface Voice {
  source: AudioScheduledSourceNode;
  output: AudioNode;
  frequency: AudioParam;
}

const MAX_VOICES = 40;
const ATTACK_SECONDS = 0.005;
const GLIDE_SECONDS = 0.06;
const NOISE_SAMPLES = 16_384;
const RELEASE_SECONDS = 0.01;
/** The limiter takes sums of up to so many times full scale. */
const HEADROOM = 4;
const CEILING = 0.9;

/** Plays tones on a live or an offline context, through a limiter that cannot clip. */
export class Synth {
  readonly #context: BaseAudioContext;
  readonly #bus: GainNode;
  readonly #noise = noise();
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
    const { hertz, glideTo, run = [], seconds, gain, swells, delay = 0 } = tone;
    const start = now + delay;
    const end = start + seconds + RELEASE_SECONDS;

    const { source, output, frequency } = this.#voice(tone);
    if (glideTo) {
      frequency.setValueAtTime(hertz, start);
      frequency.exponentialRampToValueAtTime(glideTo, start + (swells ? seconds : GLIDE_SECONDS));
    }
    run.forEach((pitch, step) => {
      frequency.setValueAtTime(pitch, start + (seconds * (step + 1)) / (run.length + 1));
    });
    const [first, last] = swells ? [0.1, 1] : [1, run.length > 0 ? 0.15 : 0.01];
    const envelope = new GainNode(this.#context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain * duck * first, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(gain * duck * last, start + seconds);
    envelope.gain.linearRampToValueAtTime(0, end);

    output.connect(envelope).connect(this.#bus);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(end);
    return end;
  }

  #voice({ hertz, wave = "sine" }: Tone): Voice {
    if (wave !== "noise") {
      const source = new OscillatorNode(this.#context, { type: wave, frequency: hertz });
      return { source, output: source, frequency: source.frequency };
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#noise, loop: true });
    const band = new BiquadFilterNode(this.#context, { type: "bandpass", frequency: hertz, Q: 1 });
    source.connect(band);
    return { source, output: band, frequency: band.frequency };
  }
}

/** Always the same hiss. Its low sample rate leaves out the shrillest part. */
function noise(): AudioBuffer {
  const buffer = new AudioBuffer({ length: NOISE_SAMPLES, sampleRate: 22_050 });
  const samples = buffer.getChannelData(0);
  let state = 1;
  for (let at = 0; at < samples.length; at++) {
    state = (state * 16_807) % 2_147_483_647;
    samples[at] = state / 2 ** 30 - 1;
  }
  return buffer;
}
