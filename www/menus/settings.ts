import { LANGUAGE_TAGS, LANGUAGES, type Language } from "../i18n/languages.ts";
import { h } from "../util/dom.ts";
import type { Screen } from "../widgets/dialog.ts";
import { ICONS, icon } from "../widgets/icons.ts";
import type { Settings } from "../widgets/settings.ts";
import { type BackupNeeds, backupScreen } from "./backup.ts";
import { choice, toggle } from "./fields.ts";
import { plate } from "./plate.ts";
import type { Needs } from "./services.ts";

type SettingsNeeds = BackupNeeds & Needs<"look" | "changeSettings" | "chooseLanguage">;

const BUZZ = "M8.5 4h7v16h-7ZM4.5 9v6M19.5 9v6";
const TAP =
  "M12 9a3 3 0 1 0 .01 0M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5 5l1.5 1.5M19 5l-1.5 1.5M5 19l1.5-1.5M19 19l-1.5-1.5";
const CALM = "M3 9q4.5-4 9 0t9 0M3 15h18";
const GLOBE = "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3q-7 9 0 18 7-9 0-18";
const MOON = "M19.5 15A8.5 8.5 0 1 1 9 4.5 8 8 0 0 0 19.5 15Z";

/** A setting, behind a tile with its picture. */
function row(drawing: string, field: HTMLElement): HTMLElement {
  field.prepend(icon(drawing));
  field.classList.add("setting");
  return field;
}

/** Firefox on Android accepts the call and does nothing, so only its name gives it away. */
function canVibrate(): boolean {
  return "vibrate" in navigator && !navigator.userAgent.includes("Firefox/");
}

export function settingsScreen(needs: SettingsNeeds): Screen {
  const change = (changes: Partial<Settings>): void => needs.changeSettings(changes);
  return {
    layout: "plates",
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
          plate(
            needs.look.allows("sound") &&
              row(
                ICONS.sound,
                toggle(text.sound, !isMuted, (on) => change({ sound: on ? "on" : "off" })),
              ),
            canVibrate() &&
              row(
                BUZZ,
                toggle(text.vibration, settings.vibration === "on", (on) =>
                  change({ vibration: on ? "on" : "off" }),
                ),
              ),
            row(
              TAP,
              toggle(text.oneTap, settings.taps === "one", (on) =>
                change({ taps: on ? "one" : "two" }),
              ),
            ),
            row(
              ICONS.eye,
              toggle(text.seeAhead, settings.seeAhead === "on", (on) =>
                change({ seeAhead: on ? "on" : "off" }),
              ),
            ),
            h("p", { class: "quiet" }, text.seeAheadHelp),
          ),
          plate(
            row(
              CALM,
              toggle(text.reducedMotion, isCalm, (on) => change({ motion: motion(on) })),
            ),
            row(GLOBE, choice(text.language, languages, settings.language, needs.chooseLanguage)),
            row(
              MOON,
              choice(text.theme, text.themes, settings.theme, (theme) => change({ theme })),
            ),
            needs.button(text.backup.title, () => needs.dialog.push(backupScreen(needs))),
          ),
        ],
      };
    },
  };
}
