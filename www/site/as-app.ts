// Makes the site an app: one that works offline, and can be installed.
import type { PopStarElement } from "../element/element.ts";
import { keepOffline } from "./offline.ts";

/** Chromium's `beforeinstallprompt`. */
export interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export interface AppNeeds {
  element: PopStarElement;
  /** Whether the game runs from the home screen. Only iOS says. */
  isStandalone: boolean | undefined;
  installPrompt(): InstallPrompt | undefined;
}

export function runAsApp(needs: AppNeeds): void {
  keepOffline(needs.element);
  // What a frame would install is the page around it.
  if (window.top === window) offerInstalling(needs);
}

/** Says what the browser can do. The element knows whether and when to put that to the player. */
function offerInstalling({ element, isStandalone, installPrompt }: AppNeeds): void {
  if (isStandalone) element.offerInstall({ kind: "moved-in" });
  element.addEventListener("levelend", () => {
    const event = installPrompt();
    if (event) {
      // It is refused if the game has been installed meanwhile.
      element.offerInstall({ kind: "prompt", prompt: () => void event.prompt().catch(() => {}) });
    } else if (isStandalone === false && hasHomeScreen()) {
      element.offerInstall({ kind: "by-hand" });
    }
  });
}

/** A Mac has no touch screen, and the browsers inside chat apps do not call themselves Safari. */
function hasHomeScreen(): boolean {
  const { maxTouchPoints, userAgent } = navigator;
  return maxTouchPoints > 0 && /Safari\//.test(userAgent) && !/\b(Line|GSA)\//.test(userAgent);
}
