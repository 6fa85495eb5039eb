import type { Sound } from "../audio/sounds.ts";
import type { Palette } from "../canvas/palette.ts";
import type { Coach } from "../coach/coach.ts";
import type { Strings } from "../i18n/en.ts";
import type { Child } from "../util/dom.ts";
import type { Timers } from "../util/timers.ts";
import type { Scene } from "../wasm/index.ts";
import type { Archive } from "../wasm/messages.ts";
import type { Look } from "../widgets/look.ts";
import type { Act } from "./intents.ts";

/** What the element does for all that is on screen. */
export interface PlayServices {
  words(): Strings;
  look: Look;
  palette(): Palette;
  announce(words: string): void;
  sound(sound: Sound): void;

  scene(): Scene;
  archive: Archive;
  coach: Pick<Coach, "ask">;
  act: Act;
  timers: Pick<Timers, "after" | "every">;

  /** Runs `work`. A problem is put to the player, and any other error restarts the game. */
  guard<T>(work: () => T): T | undefined;
  /** The same for work in the background. */
  watch(work: Promise<unknown>): void;
  /** A button whose action is guarded. */
  button(label: Child, act: () => void, style?: string): HTMLButtonElement;
}

/** Each part names the few services that it uses. */
export type Needs<Name extends keyof PlayServices> = Pick<PlayServices, Name>;
