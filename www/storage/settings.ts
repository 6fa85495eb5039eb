import { LANGUAGE_TAGS } from "../i18n/languages.ts";
import { codedError } from "../wasm/problem.ts";
import type { Store } from "./store.ts";

/** An open tab of the first release drops from the first text what it does not know. */
const [FIRST_TEXT, LATER_TEXT] = ["settings", "settings2"];
export const SETTINGS_TEXTS = [FIRST_TEXT, LATER_TEXT];
const VERSION = 1;

/** Each setting's values, the default first. */
export const CHOICES = {
  sound: ["on", "off"],
  vibration: ["on", "off"],
  taps: ["two", "one"],
  motion: ["auto", "reduced", "full"],
  language: ["auto", ...LANGUAGE_TAGS],
  theme: ["night", "day", "contrast"],
  firstCue: ["due", "seen"],
  seeAhead: ["off", "on"],
  themePicked: ["no", "yes"],
} as const;

const LATER = ["seeAhead", "themePicked"];
const FIRST_LANGUAGES = ["auto", "en", "zh-Hant", "zh-Hans"];

export type Settings = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** Takes each value that is one of its setting's choices, and the default for the rest. */
export function toSettings(values: Record<string, unknown>): Settings {
  const entries = Object.entries(CHOICES).map(([name, choices]) => [
    name,
    choices.find((choice) => choice === values[name]) ?? choices[0],
  ]);
  return Object.fromEntries(entries);
}

/** The default theme is stored with any other setting, so by itself it is no choice. */
export function pickedTheme({ theme, themePicked }: Settings): Settings["theme"] | undefined {
  return theme !== CHOICES.theme[0] || themePicked === "yes" ? theme : undefined;
}

/** A setting that came after the first release is written only once it has been changed. */
export function settingsEntries(settings: Settings): [string, string][] {
  const isLater = (name: string): name is keyof Settings => LATER.includes(name);
  return Object.entries(settings).filter(
    ([name, value]) => !isLater(name) || value !== CHOICES[name][0],
  );
}

/** The texts that hold these settings, by name. */
export function settingsTexts(settings: Settings): [string, string | undefined][] {
  const first: Record<string, unknown> = { version: VERSION };
  const later: Record<string, unknown> = { version: VERSION };
  for (const [name, value] of settingsEntries(settings)) {
    const isLaterLanguage = name === "language" && !FIRST_LANGUAGES.includes(value);
    (LATER.includes(name) || isLaterLanguage ? later : first)[name] = value;
  }
  return [
    [LATER_TEXT, Object.keys(later).length > 1 ? JSON.stringify(later) : undefined],
    [FIRST_TEXT, JSON.stringify(first)],
  ];
}

export function readSettings(store: Store): Settings {
  const [first, later] = SETTINGS_TEXTS.map((name) => store.read(name, parse));
  const values = { ...first, ...later };
  // Such a tab may have picked a language since.
  if (first?.language && first.language !== "auto") values.language = first.language;
  return toSettings(values);
}

/** Changes only these settings, keeping what another tab may have done to the others. */
export function changeSettings(store: Store, changes: Partial<Settings>): void {
  for (const [name, text] of settingsTexts({ ...readSettings(store), ...changes })) {
    store.storage.set(name, text);
  }
}

function parse(text: string): Record<string, unknown> {
  let values: { version?: unknown } | undefined;
  try {
    values = JSON.parse(text);
  } catch {
    // Refused below, like any other text without a version.
  }
  if (values?.version === VERSION) return values;
  throw Number(values?.version) > VERSION
    ? codedError("newer", "the settings are from a newer PopStar")
    : codedError("damaged", "the settings are damaged");
}
