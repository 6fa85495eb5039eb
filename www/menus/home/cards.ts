import { h } from "../../util/dom.ts";
import type { ModeName } from "../../wasm/index.ts";
import { MODES } from "../modes/index.ts";
import type { Services } from "../services.ts";
import { entranceCard } from "./card.ts";

/** A card for each mode, which says where the player stands in it. */
export function modeCards(services: Services): HTMLElement {
  const cards = Object.entries(MODES).map(
    ([mode, { entrance }]) =>
      entrance && entranceCard(services, mode, services.words().modes[mode as ModeName], entrance),
  );
  return h("div", { class: "mode-cards" }, ...cards);
}
