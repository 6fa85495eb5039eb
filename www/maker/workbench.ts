import type { Wish } from "../coach/protocol.ts";
import {
  type Aim,
  type Brush,
  type Cell,
  type Edit,
  type Fall,
  type Level,
  Maker,
  type MakerView,
} from "../wasm/index.ts";
import { Advisor } from "./advisor.ts";
import type { MakerNeeds, MakerOptions } from "./services.ts";

/** The draft and the coach's advice on it, which all of the maker's screens share. */
export class Workbench {
  view: MakerView;
  /** The cells on the longer side of a picture, for as long as that is the last thing done. */
  pictureSide: number | undefined;

  readonly #maker: Maker;
  readonly #advisor: Advisor;
  readonly #onChange: (draft: string) => void;
  readonly #listeners = new Set<() => void>();
  #stored: string;
  #isClosed = false;

  constructor(needs: MakerNeeds, { draft, level, onChange }: MakerOptions) {
    this.#maker = new Maker(draft, level && JSON.stringify(level));
    this.#advisor = new Advisor(needs, () => this.#tell());
    this.#onChange = onChange;
    this.#stored = this.#maker.draft();
    this.view = this.#maker.view();
    this.#advisor.follow(this.view.puzzle);
  }

  /** It is always about the board in `view`. */
  get advice(): Readonly<Advisor["advice"]> {
    return this.#advisor.advice;
  }

  /** `listener` is called whenever the view or the advice has changed. The result stops that. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  goalChoices(): Aim[] {
    return this.#maker.goalChoices();
  }

  /** Begins or carries on a stroke, and returns whether a cell changed. */
  paint(brush: Brush, [column, row]: Cell): boolean {
    const hasChanged = !this.#isClosed && this.#maker.paint(brush, column, row);
    if (hasChanged) this.#refresh();
    return hasChanged;
  }

  lift(): Fall[] {
    if (this.#isClosed) return [];
    const falls = this.#maker.lift();
    this.#refresh();
    return falls;
  }

  edit(edit: Edit): void {
    this.#do(() => this.#maker.edit(edit));
  }

  fill(): void {
    this.edit({ fill: crypto.getRandomValues(new Uint32Array(1))[0] });
  }

  load(level: Level): void {
    this.#do(() => this.#maker.load(JSON.stringify(level)));
  }

  takePicture({ data, width }: ImageData): void {
    this.#do(() => this.#maker.takePicture(new Uint8Array(data.buffer), width));
  }

  loadPicture(side: number): void {
    this.#do(() => this.#maker.loadPicture(side), side);
  }

  undo(): void {
    this.#do(() => this.#maker.undo());
  }

  redo(): void {
    this.#do(() => this.#maker.redo());
  }

  tweak(wish: Wish): void {
    this.#advisor.tweak(wish, ({ tweak, assessment }) =>
      this.#do(() => {
        this.#maker.tweak(tweak);
        this.#advisor.accept(this.#maker.view().puzzle, assessment);
      }),
    );
  }

  /** With the marks that the coach has proposed so far. A draft with a flaw has none. */
  level(): Level | undefined {
    const json = this.#maker.level(Uint32Array.from(this.advice.verdict?.marks ?? []));
    return json === undefined ? undefined : JSON.parse(json);
  }

  whenSettled(then: () => void): void {
    this.#advisor.whenSettled(then);
  }

  winningLink(): string | undefined {
    const { verdict } = this.advice;
    return verdict?.winnable ? this.#maker.link(Uint8Array.from(verdict.moves.flat())) : undefined;
  }

  close(): void {
    this.#isClosed = true;
    this.#listeners.clear();
    this.#advisor.follow(undefined);
    this.#maker.free();
  }

  #do(change: () => void, pictureSide?: number): void {
    // A field reports its last change as it leaves the page.
    if (this.#isClosed) return;
    change();
    this.#refresh(pictureSide);
  }

  #refresh(pictureSide?: number): void {
    this.pictureSide = pictureSide;
    this.view = this.#maker.view();
    this.#advisor.follow(this.view.puzzle);
    this.#tell();
    const draft = this.#maker.draft();
    if (draft === this.#stored) return;
    this.#stored = draft;
    this.#onChange(draft);
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
