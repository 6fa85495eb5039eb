import { LANGUAGE_TAGS } from "../i18n/languages.ts";

/** Each setting's values, the default first. */
export const CHOICES = {
  sound: ["on", "off"],
  vibration: ["on", "off"],
  taps: ["two", "one"],
  motion: ["auto", "reduced", "full"],
  language: ["auto", ...LANGUAGE_TAGS],
  theme: ["night", "day", "contrast"],
  seeAhead: ["off", "on"],
} as const;

export type Settings = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** Takes each value that is one of its setting's choices, and the default for the rest. */
export function toSettings(values: Record<string, unknown>): Settings {
  const entries = Object.entries(CHOICES).map(([name, choices]) => [
    name,
    choices.find((choice) => choice === values[name]) ?? choices[0],
  ]);
  return Object.fromEntries(entries);
}
