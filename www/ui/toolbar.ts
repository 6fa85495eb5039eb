import type { Strings } from "../i18n/en.ts";
import type { Palette } from "../view/palette.ts";
import { tile } from "../view/tiles.ts";
import type { Item, State } from "../wasm.ts";
import { button, h, setAttribute } from "./dom.ts";
import { ICONS, iconButton, nameButton } from "./icons.ts";

export const ITEMS: Item[] = ["hammer", "brush", "shuffle"];
const BRUSH_COLOURS = [1, 2, 3, 4, 5];
const SWATCH_PIXELS = 128;

export interface ToolActions {
  undo(): void;
  redo(): void;
  hint(): void;
  takeItem(item: Item): void;
  dipBrush(colour: number): void;
  zoom(): void;
  leave(): void;
}

export interface ToolFacts {
  text: Strings;
  state: State;
  armed: Item | undefined;
  brushColour: number;
  /** `undefined` where the stars are large enough as they are. */
  isZoomed: boolean | undefined;
  isPractice: boolean;
  palette: Palette;
}

/** Undo, redo and hint; each item while it is held; and the brush's colours while it is in hand. */
export class Toolbar {
  readonly element: HTMLElement;
  readonly items: Record<Item, HTMLButtonElement>;

  readonly #tools: Record<"back" | "undo" | "redo" | "hint" | "zoom", HTMLButtonElement>;
  readonly #swatches: HTMLButtonElement[];
  #paintedWith: Palette | undefined;

  constructor(actions: ToolActions) {
    const item = (name: Item) => iconButton(ICONS[name], "", () => actions.takeItem(name));
    this.items = { hammer: item("hammer"), brush: item("brush"), shuffle: item("shuffle") };
    this.#tools = {
      back: iconButton(ICONS.back, "", actions.leave),
      undo: iconButton(ICONS.undo, "", actions.undo),
      redo: iconButton(ICONS.redo, "", actions.redo),
      hint: iconButton(ICONS.hint, "", actions.hint),
      zoom: iconButton(ICONS.zoom, "", actions.zoom),
    };
    this.#swatches = BRUSH_COLOURS.map((colour) =>
      button("", () => actions.dipBrush(colour), "swatch"),
    );
    const buttons = [...Object.values(this.#tools), ...Object.values(this.items)];
    this.element = h("div", { class: "tools" }, ...buttons, ...this.#swatches);
  }

  render({ text, state, armed, brushColour, isZoomed, isPractice, palette }: ToolFacts): void {
    const isLive = state.status === "playing";
    const isPainting = armed === "brush";
    const { back, undo, redo, hint, zoom } = this.#tools;
    const show = (tool: HTMLElement, label: string, isShown: boolean, isEnabled: boolean): void => {
      nameButton(tool, label);
      tool.hidden = !isShown;
      // Unlike `disabled`, this lets a button keep the focus.
      setAttribute(tool, "aria-disabled", !isEnabled);
    };
    show(back, text.back, isPractice && !isPainting, true);
    show(undo, text.undo, !isPainting, state.canUndo && (isLive || isPractice));
    show(redo, text.redo, !isPainting, state.canRedo);
    show(hint, text.hint, !isPainting, isLive);
    show(zoom, text.zoom, isZoomed !== undefined && !isPainting, true);
    setAttribute(zoom, "aria-pressed", isZoomed === true);

    for (const name of ITEMS) {
      const [tool, count] = [this.items[name], state.items?.[name] ?? 0];
      show(
        tool,
        text.held(text.items[name], count),
        count > 0 && (!isPainting || name === armed),
        isLive,
      );
      setAttribute(tool, "data-count", String(count));
      if (name !== "shuffle") setAttribute(tool, "aria-pressed", name === armed);
    }
    this.#swatches.forEach((swatch, index) => {
      show(swatch, text.colours[index], isPainting, true);
      setAttribute(swatch, "aria-pressed", BRUSH_COLOURS[index] === brushColour);
    });
    if (isPainting) this.#paintSwatches(palette);
  }

  /** Only once they show, which keeps the work out of the first load. */
  #paintSwatches(palette: Palette): void {
    if (palette === this.#paintedWith) return;
    this.#paintedWith = palette;
    this.#swatches.forEach((swatch, index) => {
      swatch.replaceChildren(tile(BRUSH_COLOURS[index], SWATCH_PIXELS, palette));
    });
  }
}
