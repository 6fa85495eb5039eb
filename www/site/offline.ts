// Registers the service worker, and offers each new release that it fetches.

import type { PopStarElement } from "../element/element.ts";
import type { PageMessage } from "./messages.ts";

/** `script` is the address of the page's own, which tells the worker what release it runs. */
export function keepOffline(element: PopStarElement, script: string): void {
  let isCached = false;
  let registration: ServiceWorkerRegistration | undefined;
  const register = async (): Promise<void> => {
    const known = registration;
    registration = await navigator.serviceWorker.register("./service-worker.js");
    isCached = registration.active !== null;
    tellLanguage(registration);
    if (registration !== known) {
      tell(registration.active, { type: "running", script });
      offerReleases(registration, element);
    } else if (isCached) {
      await registration.update();
    }
  };
  // Sandboxed frames, file: URLs and plain HTTP have no service workers. The game needs none.
  const connect = (): void => void register().catch(() => {});

  connect();
  // An installed game can stay open for weeks without the page load that checks for a release,
  // and a first try may have failed.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  element.addEventListener("levelend", () => isCached || connect());
  element.addEventListener("appearance", () => registration && tellLanguage(registration));
}

/** A release that is on its way needs the language as much as the one that runs. */
function tellLanguage({ installing, waiting, active }: ServiceWorkerRegistration): void {
  const language = document.documentElement.lang;
  for (const worker of [installing, waiting, active]) tell(worker, { type: "language", language });
}

function offerReleases(registration: ServiceWorkerRegistration, element: PopStarElement): void {
  // The very first worker also waits for a moment, but it replaces nothing.
  const offer = (): void => {
    if (registration.waiting && registration.active) element.offerUpdate(() => apply(registration));
  };
  const watchInstall = (): void => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state !== "installed") return;
      tellLanguage(registration);
      offer();
    });
  };
  offer();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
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
