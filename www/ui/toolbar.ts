import { COLOURS, type Palette } from "../canvas/palette.ts";
import { tile } from "../canvas/tiles.ts";
import type { Scene } from "../game/messages.ts";
import type { Strings } from "../i18n/en/index.ts";
import { button, h, setAttribute } from "../util/dom.ts";
import type { Item } from "../wasm/index.ts";
import { ICONS, iconButton, nameButton, repeating } from "./icons.ts";
import type { Act } from "./intents.ts";

export const ITEMS: Item[] = ["hammer", "brush", "shuffle"];
const SWATCH_PIXELS = 128;

export interface ToolFacts {
  text: Strings;
  scene: Scene;
  /** `undefined` where the stars are large enough as they are. */
  isZoomed: boolean | undefined;
  palette: Palette;
}

/**
 * Undo, redo and hint, and a slot for each item. No button ever moves: an item that is not held
 * leaves its slot vacant, and while the brush is in hand its colours take the other five slots.
 */
export class Toolbar {
  readonly element: HTMLElement;
  readonly items: Record<Item, HTMLButtonElement>;

  readonly #tools: Record<"back" | "undo" | "redo" | "hint" | "zoom", HTMLButtonElement>;
  readonly #swatches: HTMLButtonElement[] = [];
  readonly #itemGroup: HTMLElement;
  #paintedWith: Palette | undefined;

  constructor(act: Act, onZoom: () => void) {
    const item = (name: Item) =>
      iconButton(ICONS[name], "", () => act({ type: "takeItem", item: name }));
    this.items = { hammer: item("hammer"), brush: item("brush"), shuffle: item("shuffle") };
    this.#tools = {
      back: iconButton(ICONS.back, "", () => act({ type: "choose", choice: { kind: "leave" } })),
      undo: repeating(iconButton(ICONS.undo, "", () => act({ type: "stepBack" }))),
      redo: repeating(iconButton(ICONS.redo, "", () => act({ type: "stepForward" }))),
      hint: iconButton(ICONS.hint, "", () => act({ type: "askForHint" })),
      zoom: iconButton(ICONS.zoom, "", onZoom),
    };
    const slot = (tool: HTMLElement): HTMLElement => {
      const colour = this.#swatches.length + 1;
      const swatch =
        tool !== this.items.brush && button("", () => act({ type: "dipBrush", colour }), "swatch");
      if (swatch) this.#swatches.push(swatch);
      return h("div", { class: "slot" }, tool, swatch);
    };
    const group = (...parts: HTMLElement[]) => h("div", { class: "tool-group" }, ...parts);
    const { back, undo, redo, hint, zoom } = this.#tools;
    const toolGroup = group(back, ...[undo, redo, hint].map(slot), zoom);
    this.#itemGroup = group(...Object.values(this.items).map(slot));
    this.element = h("div", { class: "tools" }, toolGroup, this.#itemGroup);
  }

  render({ text, scene, isZoomed, palette }: ToolFacts): void {
    const { state, role, view, hand } = scene;
    const { offers } = view;
    const isPainting = hand.armed === "brush";
    const { back, undo, redo, hint, zoom } = this.#tools;
    const show = (tool: HTMLElement, label: string, isShown: boolean, isEnabled: boolean): void => {
      nameButton(tool, label);
      tool.hidden = !isShown;
      // Unlike `disabled`, this lets a button keep the focus.
      setAttribute(tool, "aria-disabled", !isEnabled);
    };
    show(back, text.back, role === "practice", true);
    show(undo, text.undo, !isPainting, offers.undo);
    show(redo, text.redo, !isPainting, offers.redo);
    show(hint, text.hint, !isPainting, offers.hint);
    show(zoom, text.zoom, isZoomed !== undefined, true);
    setAttribute(zoom, "aria-pressed", isZoomed === true);
    this.#itemGroup.hidden = !state.items;
    this.element.classList.toggle("crowded", Boolean(state.items) && !(back.hidden && zoom.hidden));

    for (const name of ITEMS) {
      const [tool, count] = [this.items[name], state.items?.[name] ?? 0];
      const isShown = count > 0 && (!isPainting || name === hand.armed);
      show(tool, text.held(text.items[name], count), isShown, offers.items.includes(name));
      setAttribute(tool, "data-count", String(count));
      tool.parentElement?.classList.toggle("vacant", count === 0 && !isPainting);
      if (name !== "shuffle") setAttribute(tool, "aria-pressed", name === hand.armed);
    }
    this.#swatches.forEach((swatch, index) => {
      show(swatch, text.colours[index], isPainting, offers.brushColours.includes(COLOURS[index]));
      setAttribute(swatch, "aria-pressed", COLOURS[index] === hand.brushColour);
    });
    if (isPainting) this.#paintSwatches(palette);
  }

  /** Only once they show, which keeps the work out of the first load. */
  #paintSwatches(palette: Palette): void {
    if (palette === this.#paintedWith) return;
    this.#paintedWith = palette;
    this.#swatches.forEach((swatch, index) => {
      swatch.replaceChildren(tile(COLOURS[index], SWATCH_PIXELS, palette));
    });
  }
}
