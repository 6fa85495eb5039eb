// Registers the service worker, and offers each new release that it fetches.

import type { PopStarElement } from "../element/element.ts";

export function keepOffline(element: PopStarElement): void {
  let registration: ServiceWorkerRegistration | undefined;
  const register = async (): Promise<void> => {
    const known = registration;
    registration = await navigator.serviceWorker.register("./service-worker.js");
    // Another app on the origin may have emptied the cache.
    registration.active?.postMessage({ type: "refill" });
    if (registration !== known) offerReleases(registration, element);
    else if (registration.active) await registration.update();
  };
  // Sandboxed frames, file: URLs and plain HTTP have no service workers. The game needs none.
  const connect = (): void => void register().catch(() => {});
  connect();
  // An installed game can stay open for weeks without the page load that checks for a release,
  // and a first try may have failed.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  element.addEventListener("levelend", () => registration?.active || connect());
}

function offerReleases(registration: ServiceWorkerRegistration, element: PopStarElement): void {
  // The very first worker also waits for a moment, but it replaces nothing.
  const offer = (): void => {
    if (registration.waiting && registration.active) element.offerUpdate(() => apply(registration));
  };
  const watchInstall = (): void => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => worker.state === "installed" && offer());
  };
  offer();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
}

function apply({ waiting }: ServiceWorkerRegistration): void {
  if (waiting) {
    waiting.addEventListener("statechange", () => location.reload());
    waiting.postMessage({ type: "activate" });
  } else {
    // Another tab has accepted the release already.
    location.reload();
  }
}
