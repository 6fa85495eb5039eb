// All that makes the sounds. The game plays without it, so it is fetched once the game is ready.
import { type Sound, tonesOf } from "./sounds.ts";
import { Synth } from "./synth.ts";

export { vibrationOf } from "./sounds.ts";

const synths = new WeakMap<BaseAudioContext, Synth>();

/** The synth that plays on `context`, set up the first time that it is asked for. */
export function synthOf(context: BaseAudioContext): Synth {
  const synth = synths.get(context) ?? new Synth(context);
  synths.set(context, synth);
  return synth;
}

export function perform(sound: Sound, context: BaseAudioContext): void {
  synthOf(context).play(tonesOf(sound));
}
