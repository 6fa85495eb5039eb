import { tile } from "../../canvas/tiles.ts";
import { h } from "../../util/dom.ts";
import type { ModeName } from "../../wasm/index.ts";
import type { Entrance } from "../modes/home.ts";
import { MODES } from "../modes/index.ts";
import type { Services } from "../services.ts";

const TILE_PIXELS = 128;

/** A card for each mode, which says where the player stands in it. */
export function modeCards(services: Services): HTMLElement {
  const cards = Object.entries(MODES).map(
    ([mode, { entrance }]) => entrance && card(services, mode as ModeName, entrance),
  );
  return h("div", { class: "mode-cards" }, ...cards);
}

function card(services: Services, mode: ModeName, entrance: Entrance): HTMLElement {
  const { words, button, palette } = services;
  const { next, soFar, picture, progress } = entrance.standing(services);
  const bar = progress !== undefined && h("span", { class: "progress" });
  if (bar) bar.style.setProperty("--done", String(progress));
  const [name, standing] = [`${mode}-name`, `${mode}-standing`];
  const text = h(
    "span",
    { class: "words" },
    h("strong", { id: name }, words().modes[mode]),
    h("span", { id: standing }, h("b", {}, next), " ", h("small", {}, soFar)),
    bar,
  );
  const choose = button(text, () => entrance.enter(services), "mode-card");
  choose.prepend(picture ?? tile(entrance.colour, TILE_PIXELS, palette()));
  choose.setAttribute("aria-labelledby", name);
  choose.setAttribute("aria-describedby", standing);
  choose.style.setProperty("--hue", `var(--star-${entrance.colour}, var(--star-5))`);
  return choose;
}
