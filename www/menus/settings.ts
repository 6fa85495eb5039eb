import { LANGUAGE_TAGS, LANGUAGES, type Language } from "../i18n/languages.ts";
import { h } from "../util/dom.ts";
import type { Screen } from "../widgets/dialog.ts";
import type { Settings } from "../widgets/settings.ts";
import { type BackupNeeds, backupScreen } from "./backup.ts";
import { choice, toggle } from "./fields.ts";
import type { Needs } from "./services.ts";

type SettingsNeeds = BackupNeeds & Needs<"look" | "changeSettings" | "chooseLanguage">;

/** Firefox on Android accepts the call and does nothing, so only its name gives it away. */
function canVibrate(): boolean {
  return "vibrate" in navigator && !navigator.userAgent.includes("Firefox/");
}

export function settingsScreen(needs: SettingsNeeds): Screen {
  const change = (changes: Partial<Settings>): void => needs.changeSettings(changes);
  return {
    draw() {
      const text = needs.words();
      const { settings, isMuted, isCalm, prefersCalm } = needs.look;
      // Agreeing with the device goes back to following it.
      const motion = (calm: boolean) => (calm === prefersCalm ? "auto" : calm ? "reduced" : "full");
      const names = LANGUAGE_TAGS.map((tag) => [tag, LANGUAGES[tag].name]);
      const languages: Record<Language | "auto", string> = {
        auto: text.automatic,
        ...Object.fromEntries(names),
      };
      return {
        title: text.settings,
        body: [
          needs.look.allows("sound") &&
            toggle(text.sound, !isMuted, (on) => change({ sound: on ? "on" : "off" })),
          canVibrate() &&
            toggle(text.vibration, settings.vibration === "on", (on) =>
              change({ vibration: on ? "on" : "off" }),
            ),
          toggle(text.oneTap, settings.taps === "one", (on) =>
            change({ taps: on ? "one" : "two" }),
          ),
          toggle(text.seeAhead, settings.seeAhead === "on", (on) =>
            change({ seeAhead: on ? "on" : "off" }),
          ),
          h("p", { class: "quiet" }, text.seeAheadHelp),
          toggle(text.reducedMotion, isCalm, (on) => change({ motion: motion(on) })),
          choice(text.language, languages, settings.language, needs.chooseLanguage),
          choice(text.theme, text.themes, settings.theme, (theme) => change({ theme })),
          needs.button(text.backup.title, () => needs.dialog.push(backupScreen(needs))),
        ],
      };
    },
  };
}
