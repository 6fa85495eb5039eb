import { h } from "../util/dom.ts";
import { logo } from "../widgets/logo.ts";
import type { Look } from "../widgets/look.ts";

/** Shows the logo until `loading` resolves, unless the page has given the game another name. */
export function showSplash(root: HTMLElement, look: Look, loading: Promise<unknown>): void {
  if (look.hostTitle !== undefined) return;
  const splash = h("div", { class: "splash", "aria-hidden": "true" }, logo(look.text));
  root.append(splash);
  void loading.then(() => splash.remove());
}
