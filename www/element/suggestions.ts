// What the game suggests to a player, each as a notice with a button that takes it up.
import type { Strings } from "../i18n/en.ts";
import type { InstallOffer } from "../menus/install.ts";
import type { Menus } from "../menus/menus.ts";
import type { Services } from "../menus/services.ts";
import type { Suggestion } from "../wasm/index.ts";
import { figure } from "../widgets/constellation.ts";
import type { Notice } from "../widgets/notices.ts";

export interface SuggestionNeeds extends Pick<Services, "act" | "changeSettings"> {
  withMenus(use: (menus: Menus) => void): void;
  installOffer(): InstallOffer | undefined;
}

/** Safari and all other browsers on iOS, unless the game runs from the home screen. */
export function isClearedAfterAWeek(): boolean {
  return navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
}

export function suggestionNotice(suggestion: Suggestion, needs: SuggestionNeeds): Notice {
  const { changeSettings, withMenus } = needs;
  switch (suggestion) {
    case "journey": {
      const run = (): void => needs.act({ type: "choose", choice: { kind: "beginJourney" } });
      return {
        picture: figure(0),
        words: (text) => text.home.about.journey,
        action: { label: (text) => text.choices.beginJourney, run },
        isPassing: true,
      };
    }
    case "oneTap": {
      const run = (): void => changeSettings({ taps: "one" });
      const action = { label: (text: Strings) => text.yes, run };
      return { words: (text) => text.offerOneTap, action, isQuiet: true, isPassing: true };
    }
    case "backup": {
      const run = (): void => withMenus((menus) => menus.backup());
      return { words: (text) => text.backup.clearedSoon, action: { label: backupTitle, run } };
    }
    case "install": {
      const offer = needs.installOffer();
      const showHow = (): void => withMenus((menus) => menus.homeScreenSteps());
      const action =
        offer?.kind === "prompt"
          ? { label: (text: Strings) => text.install.install, run: offer.prompt }
          : { label: (text: Strings) => text.install.showHow, run: showHow };
      return { words: (text) => text.install.offer, action };
    }
  }
}

export function todayNotice({ act }: SuggestionNeeds): Notice {
  const run = (): void => act({ type: "choose", choice: { kind: "today" } });
  const action = { label: (text: Strings) => text.choices.today, run };
  return { words: (text) => text.todayWaits, action, isPassing: true };
}

/** For a game that runs from the home screen of iOS, where it started with nothing. */
export function movedInNotice({ withMenus }: SuggestionNeeds): Notice {
  const run = (): void => withMenus((menus) => menus.pasteExport());
  const action = { label: (text: Strings) => text.install.bring, run };
  return { words: (text) => text.install.leftInBrowser, action };
}

export function unsavedNotice({ withMenus }: SuggestionNeeds): Notice {
  const run = (): void => withMenus((menus) => menus.backup());
  return { words: (text) => text.cannotSave, action: { label: (text) => text.exportAll, run } };
}

function backupTitle(text: Strings): string {
  return text.backup.title;
}
