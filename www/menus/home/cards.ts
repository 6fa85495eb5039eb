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
  // The button holds the name alone, as voice control wants, and its style spreads it over the card.
  const choose = button(words().modes[mode], () => entrance.enter(services));
  const id = `${mode}-standing`;
  choose.setAttribute("aria-describedby", id);
  const standing = h("p", { id }, h("b", {}, next), " ", h("small", {}, soFar));
  const element = h(
    "div",
    { class: "mode-card" },
    picture ?? tile(entrance.colour, TILE_PIXELS, palette()),
    h("div", { class: "words" }, choose, standing, bar),
  );
  element.style.setProperty("--hue", `var(--star-${entrance.colour}, var(--star-5))`);
  return element;
}
