// A pack as a night sky of its own, in which each level is a picture on a trail.
import { landUnder } from "../../play/sky/backdrop.ts";
import { farStars } from "../../play/sky/scenery.ts";
import { h, svg } from "../../util/dom.ts";
import type { PackView } from "../../wasm/index.ts";
import { withHues } from "../../widgets/constellation.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { ART } from "../../widgets/figures/index.ts";
import { ICONS, nameButton, starRow } from "../../widgets/icons.ts";
import { lettering } from "../../widgets/lettering.ts";
import { holdViewpoint, panByMouse, type Viewpoint } from "../journey/panning.ts";
import { tally } from "../journey/region.ts";
import type { Services } from "../services.ts";
import { byline, DRAWINGS, type PackScreen, packScreen, packTitle, tool } from "./parts.ts";
import { sendLink } from "./sharing.ts";
import { thumbnail } from "./thumbnail.ts";

/** How far across the sky each level stands, in hundredths. The trail winds, and then repeats. */
const WINDING = [32, 68, 36, 72, 28, 62];
/** The sky before the first level and after the last, in steps. packs.css agrees. */
const MARGIN = 1;
/** A longer title is too small to read in the display letters. */
const LETTERED_LENGTH = 14;

/** The title picks the sky, so that a pack looks the same on every device. */
function skyOf({ title, author }: PackView): number {
  return [...(title + author)].reduce((sum, it) => sum + (it.codePointAt(0) ?? 0), 0) % ART.length;
}

function across({ levels }: PackView, index: number): number {
  return levels.length === 1 ? 50 : WINDING[index % WINDING.length];
}

/** From a level to the next, for either way that the map may run. */
function trail(pack: PackView, index: number): SVGElement {
  const [from, to] = [across(pack, index), across(pack, index + 1)];
  const isLit = pack.levels.slice(index, index + 2).every(({ stars }) => stars > 0);
  const box = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" };
  return svg(
    "svg",
    { class: isLit ? "pack-trail lit" : "pack-trail", ...box },
    svg("path", { class: "upwards", d: `M${from} 50Q${from} -50 ${to} -50` }),
    svg("path", { class: "sideways", d: `M50 ${from}C100 ${from} 100 ${to} 150 ${to}` }),
  );
}

function stop(services: Services, pack: PackView, index: number): HTMLElement {
  const text = services.words();
  const [level, { title, board, stars }] = [index + 1, pack.levels[index]];
  const play = (): boolean => services.send({ type: "playInPack", pack: pack.key, level });
  const earned = text.dailyStars(stars);
  const control = services.button(
    thumbnail(services, board),
    play,
    stars > 0 ? "passed" : undefined,
  );
  control.append(h("b", {}, String(level)), starRow(stars, earned), " ", h("bdi", {}, title));
  // It has the words that are seen, as voice control wants.
  const name = title ? `${level} ${title}` : text.level(level);
  nameButton(control, stars > 0 ? `${name}, ${earned}` : name);
  if (level === pack.nextLevel) control.setAttribute("aria-current", "step");
  const hasNext = level < pack.levels.length;
  const item = h("li", {}, hasNext && trail(pack, index), control);
  item.style.setProperty("--across", `${across(pack, index)}%`);
  return item;
}

/** Makes the levels one stop for Tab, at `first`. The arrow keys move among them. */
function travelByKeys(scroller: HTMLElement, first: number): void {
  const buttons = [...scroller.querySelectorAll("button")];
  const rove = (to: Element): void => {
    for (const button of buttons) button.tabIndex = button === to ? 0 : -1;
  };
  rove(buttons[first]);
  buttons.forEach((button, index) => {
    button.addEventListener("focus", () => rove(button));
    button.addEventListener("keydown", (event) => {
      const [on, back, last] = [index + 1, index - 1, buttons.length - 1];
      const ways = {
        ArrowUp: on,
        ArrowRight: on,
        ArrowDown: back,
        ArrowLeft: back,
        Home: 0,
        End: last,
      };
      const to = ways[event.key as keyof typeof ways];
      if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      buttons[to]?.focus();
    });
  });
}

function heading(services: Services, pack: PackView): HTMLElement {
  const text = services.words();
  const title = packTitle(pack, text);
  const name = title.length <= LETTERED_LENGTH ? lettering(title) : h("bdi", {}, title);
  return h("span", { class: "pack-heading" }, name, " ", h("small", {}, byline(pack, text)));
}

export function mapScreen(
  services: Services,
  key: string,
  contentsOf: (key: string) => Screen,
): PackScreen {
  const { words, look, dialog, button, send } = services;
  /** The player's place on the map holds until they have left off somewhere else. */
  let view: (Viewpoint & { level: number }) | undefined;
  return packScreen(services, key, "map", (pack) => {
    const { journey, packs } = words();
    const { levels, nextLevel } = pack;
    const level = nextLevel ?? levels.length;
    const share = (MARGIN + level - 0.5) / (levels.length + 2 * MARGIN);
    if (view?.level !== level) view = { level, share };

    const stops = levels.map((_, index) => stop(services, pack, index));
    const scroller = h(
      "div",
      { class: "star-map", tabindex: -1 },
      h("ol", { class: "pack-stops" }, ...stops),
    );
    holdViewpoint(scroller, view, () => {});
    panByMouse(scroller);
    travelByKeys(scroller, level - 1);
    const sky = skyOf(pack);
    const heavens = h(
      "div",
      { class: "pack-sky", "aria-hidden": "true" },
      farStars(7919 * (sky + 1)),
      landUnder(sky),
    );
    const play = (): boolean => send({ type: "playInPack", pack: pack.key, level });
    const isOwn = pack.origin === "made";
    const ways = [
      !isOwn &&
        tool(services, DRAWINGS.list, packs.contents, () => dialog.push(contentsOf(pack.key))),
      nextLevel
        ? button(journey.play(level), play, "primary")
        : h("p", { class: "pack-done" }, packs.finished),
      look.allows("share") &&
        tool(services, ICONS.send, packs.send, () => sendLink(services, pack.key)),
    ];
    return {
      title: heading(services, pack),
      corner: tally(services, pack.stars, levels.length),
      body: [withHues(h("div", { class: "pack-map" }, heavens, scroller), sky)],
      foot: [h("div", { class: "pack-ways" }, ...ways)],
    };
  });
}
