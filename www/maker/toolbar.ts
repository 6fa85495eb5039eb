import { h, setAttribute } from "../util/dom.ts";
import { ICONS, repeating } from "../widgets/icons.ts";
import { Action } from "./controls.ts";
import { DRAWINGS } from "./icons.ts";
import { namePage } from "./name-page.ts";
import { pushPage } from "./page.ts";
import type { MakerNeeds, MakerOptions } from "./services.ts";
import { startScreen } from "./start-screen.ts";
import type { Workbench } from "./workbench.ts";

type Tool = "undo" | "redo" | "random" | "size" | "name" | "start";

export class Toolbar {
  readonly element: HTMLElement;
  /** Whether the board's size is on offer in the place of the brushes. */
  showsSize = false;

  readonly #needs: MakerNeeds;
  readonly #bench: Workbench;
  readonly #tools: Record<Tool, Action>;

  constructor(needs: MakerNeeds, bench: Workbench, options: MakerOptions, onToggle: () => void) {
    this.#needs = needs;
    this.#bench = bench;
    const tool = (drawing: string, act: () => void): Action => new Action(needs, drawing, act);
    this.#tools = {
      undo: tool(ICONS.undo, () => this.step("undo")),
      redo: tool(ICONS.redo, () => this.step("redo")),
      random: tool(DRAWINGS.dice, () => {
        bench.fill();
        needs.sound({ kind: "deal" });
      }),
      size: tool(DRAWINGS.size, () => {
        this.showsSize = !this.showsSize;
        onToggle();
      }),
      name: tool(DRAWINGS.pencil, () => pushPage(needs, bench, () => namePage(needs, bench))),
      start: tool(DRAWINGS.sheet, () => needs.dialog.push(startScreen(needs, bench, options))),
    };
    const { undo, redo, random } = this.#tools;
    for (const { element } of [undo, redo, random]) repeating(element);
    const buttons = Object.values(this.#tools).map(({ element }) => element);
    this.element = h("div", { class: "maker-tools" }, ...buttons);
  }

  step(way: "undo" | "redo"): void {
    const { canUndo, canRedo } = this.#bench.view;
    if (!(way === "undo" ? canUndo : canRedo)) return;
    this.#bench[way]();
    this.#needs.sound({ kind: "undo" });
  }

  show(): void {
    const words = this.#needs.words().maker;
    const { undo, redo, random, size, name, start } = this.#tools;
    undo.show(words.undo, this.#bench.view.canUndo);
    redo.show(words.redo, this.#bench.view.canRedo);
    random.show(words.random);
    size.show(words.size);
    name.show(words.name);
    start.show(words.new);
    setAttribute(size.element, "aria-expanded", this.showsSize);
  }
}
