// Puts the colours that suit a page's own on the game.
import type { Rgb } from "./colour.ts";
import { type Colours, type Givable, type Properties, schemeFor } from "./scheme.ts";

const sheets = new WeakMap<HTMLElement, CSSStyleSheet>();

/** Any CSS colour, as it shows over `behind`. */
function rgbOf(colour: string, behind = "#fff"): Rgb {
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pen) return [0, 0, 0];
  for (const layer of [behind, colour]) {
    pen.fillStyle = layer;
    pen.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
  return [red, green, blue];
}

function rule(selector: string, properties: Properties): string {
  const lines = Object.entries(properties).map(([name, value]) => `${name}: ${value};`);
  return `${selector} { ${lines.join(" ")} color: var(--text); }`;
}

function sheetOf(root: HTMLElement): CSSStyleSheet {
  const known = sheets.get(root);
  if (known) return known;
  const [sheet, shadow] = [new CSSStyleSheet(), root.getRootNode() as ShadowRoot];
  shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];
  sheets.set(root, sheet);
  return sheet;
}

export function tint(root: HTMLElement, given: Map<Givable, string>): void {
  const sheet = sheetOf(root);
  sheet.replaceSync("");
  root.removeAttribute("data-tinted");
  if (given.size === 0) return;

  const style = getComputedStyle(root);
  // What shows through a colour is unknown, and taken to be as light as the theme.
  const behind = root.dataset.theme === "day" ? "#fff" : "#000";
  const read = (name: string): Rgb => rgbOf(style.getPropertyValue(name).trim(), behind);
  const theme: Colours = {
    sky: read("--sky"),
    ground: read("--ground"),
    panel: read("--panel"),
    text: read("--text"),
    accent: read("--mark"),
  };
  const colours = [...given].map(([name, colour]) => [name, rgbOf(colour, behind)]);
  const { onSky, onPanel } = schemeFor(Object.fromEntries(colours), theme);
  root.toggleAttribute("data-tinted", "--near" in onSky);
  sheet.replaceSync(rule(".root.root[data-theme]", onSky) + rule(".plate", onPanel));
}
