// The editor of one level. It loads on first use.
import { adoptStyles, h } from "../util/dom.ts";
import { nameOfKey } from "../util/keys.ts";
import type { Drawing, Screen } from "../widgets/dialog.ts";
import { ICONS } from "../widgets/icons.ts";
import { PaintBoard } from "./board.ts";
import { Action } from "./controls.ts";
import { GoalChips } from "./goal-chips.ts";
import { DRAWINGS } from "./icons.ts";
import { Note } from "./note.ts";
import type { MakerNeeds, MakerOptions } from "./services.ts";
import { SizePanel } from "./size-panel.ts";
import layout from "./styles/layout.css?inline";
import pages from "./styles/pages.css?inline";
import parts from "./styles/parts.css?inline";
import verdict from "./styles/verdict.css?inline";
import { Toolbar } from "./toolbar.ts";
import { Tray } from "./tray.ts";
import { verdictSpeaker } from "./verdict-line.ts";
import { VerdictPlate } from "./verdict-plate.ts";
import { Workbench } from "./workbench.ts";

/** Of two like rules, the later wins. */
const STYLES = [parts, verdict, pages, layout].join("");

export function makerScreen(needs: MakerNeeds, options: MakerOptions): Screen {
  adoptStyles(needs.dialog.element.getRootNode() as ShadowRoot, STYLES);
  return new MakerScreen(needs, options);
}

/** Its parts are made once, so that no redraw takes a cell from under a finger. */
class MakerScreen implements Screen {
  readonly layout = "maker";
  readonly picksGames = true;

  readonly #needs: MakerNeeds;
  readonly #options: MakerOptions;
  readonly #bench: Workbench;
  readonly #chips: GoalChips;
  readonly #board: PaintBoard;
  readonly #tray: Tray;
  readonly #sizes: SizePanel;
  readonly #tools: Toolbar;
  readonly #verdict: VerdictPlate;
  readonly #try: Action;
  readonly #save: Action;
  readonly #note: Note;
  readonly #speak: () => void;
  readonly #body: HTMLElement[];
  #hadPicture = false;
  #saves = 0;

  constructor(needs: MakerNeeds, options: MakerOptions) {
    const bench = new Workbench(needs, options);
    const show = (): void => this.#show();
    this.#needs = needs;
    this.#options = options;
    this.#bench = bench;
    this.#chips = new GoalChips(needs, bench);
    this.#tray = new Tray(needs, show);
    this.#board = new PaintBoard(needs, bench, this.#tray);
    this.#note = new Note(needs, bench, () => this.#board.describeChanges());
    this.#sizes = new SizePanel(needs, bench);
    this.#tools = new Toolbar(needs, bench, options, show);
    this.#verdict = new VerdictPlate(needs, bench, () => this.#watchWin());
    this.#try = new Action(needs, DRAWINGS.play, () => this.#tryLevel(), "primary");
    this.#save = new Action(needs, ICONS.tick, () => this.#saveLevel());
    const [status, speak] = verdictSpeaker(needs, bench);
    this.#speak = speak;
    this.#body = [
      this.#chips.element,
      this.#board.element,
      this.#note.element,
      h("div", { class: "maker-tray" }, this.#tray.element, this.#sizes.element),
      this.#tools.element,
      this.#verdict.element,
      h("div", { class: "maker-exits" }, this.#try.element, this.#save.element),
      status,
    ];
    for (const part of this.#body) part.addEventListener("keydown", (event) => this.#onKey(event));
    // Whoever paints wants the brushes back.
    this.#board.element.addEventListener("pointerdown", () => {
      this.#tools.showsSize = false;
    });
    bench.listen(show);
  }

  draw(): Drawing {
    for (const part of [this.#chips, this.#board, this.#tray, this.#sizes]) part.restyle();
    this.#show();
    const title = this.#bench.view.title.trim();
    return {
      title: title ? h("bdi", {}, title) : this.#needs.words().maker.title,
      body: this.#body,
    };
  }

  onClose(): void {
    this.#board.close();
    this.#bench.close();
  }

  #show(): void {
    const words = this.#needs.words().maker;
    const { view, pictureSide } = this.#bench;
    const hasPicture = pictureSide !== undefined;
    if (hasPicture !== this.#hadPicture) this.#tools.showsSize = hasPicture;
    this.#hadPicture = hasPicture;
    this.#tray.element.hidden = this.#tools.showsSize;
    this.#sizes.element.hidden = !this.#tools.showsSize;
    for (const part of [this.#chips, this.#board, this.#sizes, this.#tools, this.#verdict]) {
      part.show();
    }
    this.#try.show(words.tryIt, !view.flaw);
    // One button leads at a time.
    this.#try.element.classList.toggle("primary", !this.#verdict.offersRepair);
    this.#save.show(words.save, !view.flaw);
    this.#note.show(this.#tools.showsSize ? undefined : this.#tray.piece);
    this.#speak();
  }

  #onKey(event: KeyboardEvent): void {
    const key = nameOfKey(event);
    const isTyping = (event.target as Element).matches(":read-write");
    if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    event.stopPropagation();
    this.#needs.guard(() => this.#tools.step(key === "z" && !event.shiftKey ? "undo" : "redo"));
  }

  #watchWin(): void {
    const link = this.#bench.winningLink();
    if (link) this.#options.onWatch(link);
  }

  #tryLevel(): void {
    const level = this.#bench.level();
    if (level) this.#options.onTry(level);
  }

  /** It waits for the verdict, since the level is saved with the coach's marks. */
  #saveLevel(): void {
    const request = ++this.#saves;
    this.#bench.whenSettled(() => {
      const level = this.#bench.level();
      const isWanted = request === this.#saves && this.#needs.dialog.screen === this;
      if (level && isWanted) this.#options.onDone(level, this.#bench.advice.verdict?.winnable);
    });
  }
}
