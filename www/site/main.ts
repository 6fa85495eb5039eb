// The site: a page around one <pop-star>. Defining the element starts it, so the modules that set
// its attributes and listen to it are imported first.
import "./page.ts";
import "./appearance.ts";
import "../pop-star.ts";
import { followHistory } from "./history.ts";
import { becomeAppLater } from "./later.ts";
import { element } from "./page.ts";
import { keepStorage } from "./persist.ts";

/** Chat apps may percent-encode the equals sign. */
const SHARED_FRAGMENT = /^#(play|pack)(=|%3D)/i;

function openSharedLink(): void {
  if (!SHARED_FRAGMENT.test(location.hash)) return;
  element.openLink(location.href);
  // A reload should continue the game, not open the link afresh.
  history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
}

function start(): void {
  // In a frame, the focus is the host page's to give.
  if (window.top === window) {
    element.focus();
    // The whole page is the game, so a click on its margin must not cost it the keys.
    addEventListener("click", () => document.activeElement === document.body && element.focus());
  }
  keepStorage(element);
  openSharedLink();
  // If the game has stopped, the element shows why.
  addEventListener("hashchange", () => element.ready.then(openSharedLink, () => {}));
}

// A frame shares its history with the page around it.
if (window.top === window) followHistory(element);
// The development server and the single file have no service worker.
if (import.meta.env.MODE === "production") becomeAppLater(element);
// The event and not the promise, which stays rejected when the game starts only after a retry.
element.addEventListener("ready", start, { once: true });
