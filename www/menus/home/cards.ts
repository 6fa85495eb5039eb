import type { Palette } from "../../canvas/palette.ts";
import { tile } from "../../canvas/tiles.ts";
import { h } from "../../util/dom.ts";
import type { ModeName } from "../../wasm/index.ts";
import { lettering } from "../../widgets/lettering.ts";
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
  const choose = button(lettering(words().modes[mode]), () => entrance.enter(services));
  const id = `${mode}-standing`;
  choose.setAttribute("aria-describedby", id);
  const standing = h("p", { id }, h("b", {}, next), " ", h("small", {}, soFar));
  return h(
    "div",
    { class: "mode-card", "data-colour": entrance.colour },
    picture ?? fan(entrance.colour, palette()),
    h("div", { class: "words" }, choose, standing, bar),
  );
}

/** Three tiles of one colour, spread like a hand of cards. */
function fan(colour: number, palette: Palette): HTMLElement {
  const tiles = Array.from({ length: 3 }, () => tile(colour, TILE_PIXELS, palette));
  return h("div", { class: "fan", "aria-hidden": "true" }, ...tiles);
}
