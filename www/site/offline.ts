// Registers the service worker, and offers each new release that it fetches.

import type { PopStarElement } from "../element/element.ts";
import type { PageMessage } from "./messages.ts";

const REGISTER_AFTER_MS = 3000;

/** Waits for the first pop or a short while, so that caching never competes with the start. */
export function keepOffline(element: PopStarElement): void {
  let isCached = false;
  const watched = new WeakSet<ServiceWorkerRegistration>();
  const register = async (): Promise<void> => {
    const registration = await navigator.serviceWorker.register("./service-worker.js");
    isCached = registration.active !== null;
    const isWatched = watched.has(registration);
    if (!isWatched) offerReleases(registration, element);
    watched.add(registration);
    if (isCached && isWatched) await registration.update();
  };
  // Sandboxed frames, file: URLs and plain HTTP have no service workers. The game needs none.
  const connect = (): void => void register().catch(() => {});

  const begin = (): void => {
    clearTimeout(timer);
    element.removeEventListener("pop", begin);
    connect();
    // An installed game can stay open for weeks without the page load that checks for a release,
    // and a first try may have failed.
    document.addEventListener("visibilitychange", () => document.hidden || connect());
    addEventListener("online", connect);
    element.addEventListener("levelend", () => isCached || connect());
  };
  const timer = setTimeout(begin, REGISTER_AFTER_MS);
  element.addEventListener("pop", begin);
}

function offerReleases(registration: ServiceWorkerRegistration, element: PopStarElement): void {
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
