// The site: a page around one <pop-star>. Defining the element starts it, so the modules that set
// its attributes and listen to it are imported first.
import "./page.ts";
import "./appearance.ts";
import "../pop-star.ts";
import { keepOffline } from "./offline.ts";
import { element } from "./page.ts";

/** Chat apps may percent-encode the equals sign. */
const CHALLENGE_FRAGMENT = /^#play(=|%3D)/i;

/** Whether the game started. If it did not, the element shows why. */
function started(): Promise<boolean> {
  return element.ready.then(
    () => true,
    () => false,
  );
}

async function openChallenge(): Promise<void> {
  if (!(await started()) || !CHALLENGE_FRAGMENT.test(location.hash)) return;
  element.openLink(location.href);
  // A reload should continue the game, not open the challenge afresh.
  history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
}

async function start(): Promise<void> {
  if (!(await started())) return;
  // In a frame, the focus is the host page's to give.
  if (window.top === window) element.focus();
  // The development server and the single file have no service worker.
  if (import.meta.env.MODE === "site") keepOffline(element);
  await openChallenge();
}

addEventListener("hashchange", openChallenge);
void start();
