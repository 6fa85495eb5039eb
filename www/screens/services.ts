import type { Palette } from "../canvas/palette.ts";
import type { FullArchive } from "../game/full-archive.ts";
import type { GameEvent, Scene, Send } from "../game/messages.ts";
import type { AllStrings } from "../i18n/translator.ts";
import type { Settings } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import type { Dialog } from "../ui/dialog.ts";
import type { Look } from "../ui/look.ts";
import type { Notices } from "../ui/notices.ts";
import type { Guide } from "../ui/play-view.ts";
import type { Child } from "../util/dom.ts";
import type { Cell } from "../wasm/index.ts";

/** What the element can do for a screen. */
export interface Services {
  words(): AllStrings;
  look: Look;
  changeSettings(changes: Partial<Settings>): void;

  scene(): Scene;
  send: Send;
  subscribe(listener: (event: GameEvent) => void, until: AbortSignal): void;
  archive: FullArchive;
  store: Store;

  dialog: Dialog;
  notices: Pick<Notices, "add">;
  announce(words: string): void;
  palette(): Palette;
  nameOfCell(cell: Cell): string;
  /** Call again whenever the guide has changed. */
  showGuide(guideOf: () => Guide): void;
  /** It goes behind all else that the game shows. */
  addToSky(scenery: HTMLElement): void;

  /** Runs `work`. A problem is put to the player, and any other error restarts the game. */
  guard<T>(work: () => T): T | undefined;
  /** The same for work in the background. */
  watch(work: Promise<unknown>): void;
  /** A button whose action is guarded. */
  button(label: Child, act: () => void, style?: string): HTMLButtonElement;

  pinnedSeed(): string | undefined;
  shareUrl(): string | undefined;
}

/** Each screen names the few services that it uses. */
export type Needs<Name extends keyof Services> = Pick<Services, Name>;
