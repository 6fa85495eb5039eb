import { h } from "../util/dom.ts";
import { lettering } from "../widgets/lettering.ts";

/** A row of large figures, each over its name. */
export function totals(...entries: [name: string, figure: string][]): HTMLElement {
  const total = ([name, figure]: [string, string]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, lettering(figure)));
  return h("dl", { class: "totals" }, ...entries.map(total));
}
