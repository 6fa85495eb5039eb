import type { App } from "../app.ts";
import type { Settings } from "../storage/settings.ts";
import type { Screen } from "../ui/dialog.ts";
import { backupSection } from "./backup.ts";
import { choice, toggle } from "./fields.ts";
import { wordsOf } from "./words.ts";

/** Each in its own words, for a player who cannot read the current one. */
const LANGUAGE_NAMES = { en: "English", "zh-Hant": "繁體中文", "zh-Hans": "简体中文" };

export function settingsScreen(app: App): Screen {
  const change = (changes: Partial<Settings>): void => app.host.changeSettings(changes);
  return {
    draw() {
      const text = wordsOf(app);
      const { settings, isMuted, isCalm, prefersCalm } = app.preferences;
      // Agreeing with the device goes back to following it.
      const motion = (calm: boolean) => (calm === prefersCalm ? "auto" : calm ? "reduced" : "full");
      const languages = { auto: text.automatic, ...LANGUAGE_NAMES };
      return {
        title: text.settings,
        body: [
          toggle(text.sound, !isMuted, (on) => change({ sound: on ? "on" : "off" })),
          "vibrate" in navigator &&
            toggle(text.vibration, settings.vibration === "on", (on) =>
              change({ vibration: on ? "on" : "off" }),
            ),
          toggle(text.oneTap, settings.taps === "one", (on) =>
            change({ taps: on ? "one" : "two" }),
          ),
          toggle(text.reducedMotion, isCalm, (on) => change({ motion: motion(on) })),
          choice(text.language, languages, settings.language, (language) => change({ language })),
          choice(text.theme, text.themes, settings.theme, (theme) => change({ theme })),
          ...backupSection(app),
        ],
      };
    },
  };
}
