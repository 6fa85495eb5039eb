import type { Palette } from "../../canvas/palette.ts";
import { tile } from "../../canvas/tiles.ts";
import { h } from "../../util/dom.ts";
import { lettering } from "../../widgets/lettering.ts";
import type { Entrance } from "../modes/home.ts";
import type { Services } from "../services.ts";

const TILE_PIXELS = 128;

/** A card that leads into a game. No two on one screen have the same `name`. */
export function entranceCard(
  services: Services,
  name: string,
  title: string,
  entrance: Entrance,
): HTMLElement {
  const { button, palette } = services;
  const { next, soFar, picture, progress } = entrance.standing(services);
  const bar = progress !== undefined && h("span", { class: "progress" });
  if (bar) bar.style.setProperty("--done", String(progress));
  // The button holds the name alone, as voice control wants, and its style spreads it over the card.
  const choose = button(lettering(title), () => entrance.enter(services));
  const id = `${name}-standing`;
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
