// Makes the site an app: one that works offline, and can be installed.
import type { PopStarElement } from "../element/element.ts";
import { keepOffline } from "./offline.ts";

/** Chromium's `beforeinstallprompt`. */
export interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export interface AppNeeds {
  element: PopStarElement;
  /** The address of the page's script. */
  script: string;
  /** Whether the game runs from the home screen. Only iOS says. */
  isStandalone: boolean | undefined;
  installPrompt(): InstallPrompt | undefined;
}

export function runAsApp(needs: AppNeeds): void {
  keepOffline(needs.element, needs.script);
}
