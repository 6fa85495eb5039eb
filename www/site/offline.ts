// Registers the service worker, and offers each new release that it fetches.

import type { PopStarElement } from "../element/element.ts";
import type { PageMessage } from "./messages.ts";

const REGISTER_AFTER_MS = 3000;

/** Waits for the first pop or a short while, so that caching never competes with the start. */
export function keepOffline(element: PopStarElement): void {
  const begin = (): void => {
    clearTimeout(timer);
    element.removeEventListener("pop", begin);
    // Sandboxed frames, file: URLs and plain HTTP have no service workers. The game needs none.
    register(element).catch(() => {});
  };
  const timer = setTimeout(begin, REGISTER_AFTER_MS);
  element.addEventListener("pop", begin);
}

async function register(element: PopStarElement): Promise<void> {
  const registration = await navigator.serviceWorker.register("./service-worker.js");
  tell(registration.active, { type: "running", script: import.meta.url });

  // The very first worker also waits for a moment, but it replaces nothing.
  const offer = (): void => {
    if (registration.waiting && registration.active) element.offerUpdate(() => apply(registration));
  };
  const watchInstall = (): void => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed") offer();
    });
  };
  offer();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);

  // An installed game can stay open for weeks without the page load that checks for a release.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

function apply({ waiting }: ServiceWorkerRegistration): void {
  if (waiting) {
    waiting.addEventListener("statechange", () => location.reload());
    tell(waiting, { type: "activate" });
  } else {
    // Another tab has accepted the release already.
    location.reload();
  }
}

function tell(worker: ServiceWorker | null, message: PageMessage): void {
  worker?.postMessage(message);
}
