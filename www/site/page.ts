// The page's one element, given its attributes from the URL.

import type { PopStarElement } from "../element/element.ts";

const TEXT_PARAMETERS = [
  "mode",
  "seed",
  "lang",
  "rules",
  "board",
  "date",
  "level",
  "grade",
  "goal",
  "pace",
  "theme",
  "controls",
];

export const element = document.querySelector("pop-star") as PopStarElement;

const parameters = new URLSearchParams(location.search);
for (const name of TEXT_PARAMETERS) {
  const value = parameters.get(name);
  if (value) element.setAttribute(name, value);
}
const muted = parameters.get("muted");
element.toggleAttribute("muted", muted !== null && !/^(0|false|no|off)$/i.test(muted));

// A friend may not be able to open a frame's address, and cannot open a file on this device.
const isPublic = window.top === window && location.protocol.startsWith("http");
const address = isPublic ? location.href.replace(/[?#].*/, "") : import.meta.env.POPSTAR_SITE_URL;
if (address && !element.hasAttribute("share-url")) element.setAttribute("share-url", address);
