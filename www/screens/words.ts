import type { App } from "../app.ts";
import { noonOf } from "../calendar.ts";
import type { Strings } from "../i18n/en.ts";
import type { Language } from "../i18n/language.ts";
import type { State } from "../wasm.ts";
import { en, type ScreenStrings } from "./i18n/en.ts";
import { zhHans } from "./i18n/zh-hans.ts";
import { zhHant } from "./i18n/zh-hant.ts";

const SCREEN_STRINGS: Record<Language, ScreenStrings> = {
  en,
  "zh-Hant": zhHant,
  "zh-Hans": zhHans,
};

export type AllStrings = Strings & ScreenStrings;

/** The game's strings together with those that load with the menus. */
export function wordsOf({ text, preferences }: App): AllStrings {
  return { ...text, ...SCREEN_STRINGS[preferences.language] };
}

export function formatDate(app: App, date: string, form: Intl.DateTimeFormatOptions): string {
  return noonOf(date).toLocaleDateString(app.preferences.language, form);
}

/** Enough to tell a stored game from the others. */
export function describeGame(app: App, { mode, level, date, board, score }: State): string {
  const text = wordsOf(app);
  const size = `${board[0].length} × ${board.length}`;
  const day = date && formatDate(app, date, { dateStyle: "medium" });
  return [text.modes[mode], level ? text.level(level) : (day ?? size), text.points(score)].join(
    " · ",
  );
}
