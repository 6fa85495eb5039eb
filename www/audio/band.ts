// All that makes the sounds. The game plays without it, so it is fetched once the game is ready.
import { type Sound, tonesOf } from "./sounds.ts";
import { Synth } from "./synth.ts";

export { vibrationOf } from "./sounds.ts";

const synths = new WeakMap<BaseAudioContext, Synth>();

export function perform(sound: Sound, context: BaseAudioContext): void {
  const synth = synths.get(context) ?? new Synth(context);
  synths.set(context, synth);
  synth.play(tonesOf(sound));
}
