import { COLOURS, type Palette } from "../canvas/palette.ts";
import { tile } from "../canvas/tiles.ts";
import type { Scene } from "../game/messages.ts";
import type { Strings } from "../i18n/en/index.ts";
import { button, h, setAttribute } from "../util/dom.ts";
import type { Item } from "../wasm/index.ts";
import { ICONS, iconButton, nameButton } from "./icons.ts";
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

/** Undo, redo and hint; each item while it is held; and the brush's colours while it is in hand. */
export class Toolbar {
  readonly element: HTMLElement;
  readonly items: Record<Item, HTMLButtonElement>;

  readonly #tools: Record<"back" | "undo" | "redo" | "hint" | "zoom", HTMLButtonElement>;
  readonly #swatches: HTMLButtonElement[];
  #paintedWith: Palette | undefined;

  constructor(act: Act, onZoom: () => void) {
    const item = (name: Item) =>
      iconButton(ICONS[name], "", () => act({ type: "takeItem", item: name }));
    this.items = { hammer: item("hammer"), brush: item("brush"), shuffle: item("shuffle") };
    this.#tools = {
      back: iconButton(ICONS.back, "", () => act({ type: "choose", choice: { kind: "leave" } })),
      undo: iconButton(ICONS.undo, "", () => act({ type: "stepBack" })),
      redo: iconButton(ICONS.redo, "", () => act({ type: "stepForward" })),
      hint: iconButton(ICONS.hint, "", () => act({ type: "askForHint" })),
      zoom: iconButton(ICONS.zoom, "", onZoom),
    };
    this.#swatches = COLOURS.map((colour) =>
      button("", () => act({ type: "dipBrush", colour }), "swatch"),
    );
    const buttons = [...Object.values(this.#tools), ...Object.values(this.items)];
    this.element = h("div", { class: "tools" }, ...buttons, ...this.#swatches);
  }

  render({ text, scene, isZoomed, palette }: ToolFacts): void {
    const {
      state,
      role,
      view: { offers },
      hand: { armed, brushColour },
    } = scene;
    const isPainting = armed === "brush";
    const { back, undo, redo, hint, zoom } = this.#tools;
    const show = (tool: HTMLElement, label: string, isShown: boolean, isEnabled: boolean): void => {
      nameButton(tool, label);
      tool.hidden = !isShown;
      // Unlike `disabled`, this lets a button keep the focus.
      setAttribute(tool, "aria-disabled", !isEnabled);
    };
    show(back, text.back, role === "practice" && !isPainting, true);
    show(undo, text.undo, !isPainting, offers.undo);
    show(redo, text.redo, !isPainting, offers.redo);
    show(hint, text.hint, !isPainting, offers.hint);
    show(zoom, text.zoom, isZoomed !== undefined && !isPainting, true);
    setAttribute(zoom, "aria-pressed", isZoomed === true);

    for (const name of ITEMS) {
      const [tool, count] = [this.items[name], state.items?.[name] ?? 0];
      show(
        tool,
        text.held(text.items[name], count),
        count > 0 && (!isPainting || name === armed),
        offers.items.includes(name),
      );
      setAttribute(tool, "data-count", String(count));
      if (name !== "shuffle") setAttribute(tool, "aria-pressed", name === armed);
    }
    this.#swatches.forEach((swatch, index) => {
      show(
        swatch,
        text.colours[index],
        isPainting && offers.brushColours.includes(COLOURS[index]),
        true,
      );
      setAttribute(swatch, "aria-pressed", COLOURS[index] === brushColour);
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
