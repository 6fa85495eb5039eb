import { COLOURS, type Palette } from "../canvas/palette.ts";
import { tile } from "../canvas/tiles.ts";
import type { Strings } from "../i18n/en.ts";
import { button, h, setAttribute } from "../util/dom.ts";
import type { Item, Scene } from "../wasm/index.ts";
import { ICONS, icon, iconButton, nameButton, repeating } from "../widgets/icons.ts";
import type { Act } from "./intents.ts";
import { costWords } from "./question.ts";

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
 * Undo, redo and hint, and a tray with a slot for each item. No button ever moves: an item that is
 * not held shows faintly, and while the brush is in hand its colours take the other five slots.
 */
export class Toolbar {
  readonly element: HTMLElement;
  readonly items: Record<Item, HTMLButtonElement>;

  readonly #tools: Record<
    "back" | "undo" | "redo" | "hint" | "restart" | "zoom",
    HTMLButtonElement
  >;
  readonly #swatches: HTMLButtonElement[] = [];
  readonly #itemGroup: HTMLElement;
  #paintedWith: Palette | undefined;

  constructor(act: Act, onZoom: () => void) {
    const item = (name: Item): HTMLButtonElement =>
      button(icon(ICONS[name]), () => act({ type: "takeItem", item: name }), `item-tile ${name}`);
    this.items = { hammer: item("hammer"), brush: item("brush"), shuffle: item("shuffle") };
    this.#tools = {
      back: iconButton(ICONS.back, "", () => act({ type: "choose", choice: { kind: "leave" } })),
      undo: repeating(iconButton(ICONS.undo, "", () => act({ type: "stepBack" }))),
      redo: repeating(iconButton(ICONS.redo, "", () => act({ type: "stepForward" }))),
      hint: repeating(iconButton(ICONS.hint, "", () => act({ type: "askForHint" }))),
      restart: iconButton(ICONS.again, "", () => act({ type: "restart" })),
      zoom: iconButton(ICONS.zoom, "", onZoom),
    };
    const slot = (tool: HTMLElement): HTMLElement => {
      const colour = this.#swatches.length + 1;
      const swatch =
        tool !== this.items.brush &&
        button("", () => act({ type: "setBrushColour", colour }), "swatch");
      if (swatch) this.#swatches.push(swatch);
      return h("div", { class: "slot" }, tool, swatch);
    };
    const { back, undo, redo, hint, restart, zoom } = this.#tools;
    const toolGroup = h(
      "div",
      { class: "tool-group" },
      back,
      ...[undo, redo, hint].map(slot),
      restart,
      zoom,
    );
    this.#itemGroup = h(
      "div",
      { class: "tool-group tray", "data-control": "items" },
      ...Object.values(this.items).map(slot),
    );
    this.element = h("div", { class: "tools" }, toolGroup, this.#itemGroup);
  }

  render({ text, scene, isZoomed, palette }: ToolFacts): void {
    const { state, role, view, hand } = scene;
    const { offers } = view;
    const isPainting = hand.armed === "brush";
    const { back, undo, redo, hint, restart, zoom } = this.#tools;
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
    // The question is asked only once, but the cost stays.
    if (scene.hintCost) setAttribute(hint, "title", costWords(scene.hintCost, text));
    show(restart, text.restart, Boolean(view.goalCard && offers.restart), offers.press);
    show(zoom, text.zoom, isZoomed !== undefined, true);
    setAttribute(zoom, "aria-pressed", isZoomed === true);
    for (const tool of [undo, redo, hint]) {
      // A tool that the page has taken away leaves no gap, but for a colour of the brush.
      const control = tool === hint ? "hint" : "undo";
      setAttribute(tool.parentElement as HTMLElement, "data-control", isPainting ? "" : control);
    }
    // The coach has no hints where rows rise, and a rush takes nothing back.
    (hint.parentElement as HTMLElement).hidden = state.rise !== undefined;
    for (const tool of [undo, redo]) tool.hidden ||= scene.clock !== undefined;
    const hasTray = scene.showsTray;
    this.#itemGroup.hidden = !hasTray;
    this.element.classList.toggle("crowded", hasTray && !(back.hidden && zoom.hidden));

    for (const name of ITEMS) {
      const [tool, count] = [this.items[name], state.items?.[name] ?? 0];
      const isShown = !isPainting || name === hand.armed;
      // An empty slot takes a press, and says how it is filled.
      const isEnabled = count > 0 ? offers.items.includes(name) : offers.press;
      show(tool, text.held(text.items[name], count), isShown, isEnabled);
      setAttribute(tool, "data-count", String(count));
      const isDue = view.prizes.some(({ item, fits }) => item === name && fits);
      tool.classList.toggle("due", isDue || name === hand.itemNote?.item);
      if (name !== "shuffle") setAttribute(tool, "aria-pressed", name === hand.armed);
    }
    this.#swatches.forEach((swatch, index) => {
      show(swatch, text.colours[index], isPainting, offers.brushColours.includes(COLOURS[index]));
      setAttribute(swatch, "aria-pressed", COLOURS[index] === hand.brushColour);
    });
    if (isPainting) this.#paintSwatches(palette);
  }

  #paintSwatches(palette: Palette): void {
    if (palette === this.#paintedWith) return;
    this.#paintedWith = palette;
    this.#swatches.forEach((swatch, index) => {
      swatch.replaceChildren(tile(COLOURS[index], SWATCH_PIXELS, palette));
    });
  }
}
