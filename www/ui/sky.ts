import { h } from "../util/dom.ts";

/** The glow on the horizon. Stars, a skyline and the colours of the hours come with the show. */
export function sky(): HTMLElement {
  return h("div", { class: "sky", "aria-hidden": "true" }, h("div", { class: "scenery" }));
}
