// Loads what makes the site an app once the game is under way, so that it never slows the start.
import type { PopStarElement } from "../element/element.ts";
import { loadChunk } from "../util/load-chunk.ts";
import { once } from "../util/once.ts";
import type { InstallPrompt } from "./as-app.ts";

const WAIT_MS = 3000;

export function becomeAppLater(element: PopStarElement): void {
  const isStandalone = (navigator as { standalone?: boolean }).standalone;
  let prompt: InstallPrompt | undefined;
  addEventListener("beforeinstallprompt", (event) => {
    // The browser would offer it at once, to someone who has yet to play.
    event.preventDefault();
    prompt = event as InstallPrompt;
  });

  const load = once(async () => {
    const { runAsApp } = await loadChunk(() => import("./as-app.ts"));
    runAsApp({ element, isStandalone, installPrompt: () => prompt });
  });
  const tryToLoad = (): void => void load().catch(() => {});
  element.addEventListener("ready", () => setTimeout(tryToLoad, isStandalone ? 0 : WAIT_MS));
  element.addEventListener("pop", tryToLoad, { once: true });
  element.addEventListener("levelend", tryToLoad);
  addEventListener("online", tryToLoad);
}
