import type { Guide } from "../play/play-view.ts";
import type { PlayServices } from "../play/services.ts";
import type { Cell } from "../wasm/index.ts";
import type { GameEvent, Send } from "../wasm/messages.ts";
import type { Dialog } from "../widgets/dialog.ts";
import type { Notices } from "../widgets/notices.ts";
import type { Settings } from "../widgets/settings.ts";

/** What the element can do for a screen of the menus. */
export interface Services extends PlayServices {
  changeSettings(changes: Partial<Settings>): void;
  /** The setting changes only once the language has been fetched. */
  chooseLanguage(language: Settings["language"]): void;

  send: Send;
  subscribe(listener: (event: GameEvent) => void, until: AbortSignal): void;
  /** Who keeps the player's data once the page has closed. */
  keeper(): "browser" | "host" | "nobody";
  importData(text: string): Promise<void>;
  erase(): Promise<void>;

  dialog: Dialog;
  notices: Pick<Notices, "add">;
  nameOfCell(cell: Cell): string;
  /** Call again whenever the guide has changed. */
  showGuide(guideOf: () => Guide): void;

  shareUrl(): string | undefined;
}

/** Each screen names the few services that it uses. */
export type Needs<Name extends keyof Services> = Pick<Services, Name>;
