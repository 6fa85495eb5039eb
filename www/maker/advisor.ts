import type { Assessment, Tweaked, Wish } from "../coach/protocol.ts";
import type { Cell } from "../wasm/index.ts";
import type { MakerNeeds } from "./services.ts";

/** So many verdicts are kept, so that undo has its own at once. */
const REMEMBERED = 100;

/** All that the coach has said of one puzzle. The next puzzle starts from nothing. */
interface Advice {
  readonly puzzle?: string;
  /** Whether it can be won comes first, and the difficulty and the marks follow. */
  verdict?: Assessment;
  hasFailed?: boolean;
  search?: { wish: Wish; progress: number };
  /** The wish for which the last search found nothing. */
  missed?: Wish;
}

/** Keeps the coach at work on the puzzle that is on the board, and on no other. */
export class Advisor {
  advice: Advice = {};

  readonly #needs: Pick<MakerNeeds, "coach" | "guard" | "watch">;
  readonly #onNews: () => void;
  readonly #verdicts = new Map<string, Assessment>();
  #work = new AbortController();
  #assessing: Promise<void> = Promise.resolve();
  /** The last line that won. It often still does after an edit. */
  #known: Cell[] = [];

  constructor(needs: Pick<MakerNeeds, "coach" | "guard" | "watch">, onNews: () => void) {
    this.#needs = needs;
    this.#onNews = () => needs.guard(onNews);
  }

  /** Cancels all that is about another puzzle. */
  follow(puzzle: string | undefined): void {
    if (puzzle === this.advice.puzzle) return;
    this.#work.abort();
    this.#work = new AbortController();
    this.advice = { puzzle, verdict: this.#verdicts.get(puzzle ?? "") };
    if (this.advice.verdict?.winnable) this.#known = this.advice.verdict.moves;
    const isAsked = puzzle !== undefined && !this.advice.verdict;
    this.#assessing = isAsked ? this.#run(this.#assess(puzzle, this.advice)) : Promise.resolve();
  }

  /** Calls `then` once the verdict is whole or the coach has failed, unless the puzzle changes first. */
  whenSettled(then: () => void): void {
    const { advice } = this;
    this.#needs.watch(
      this.#assessing.then(() => advice === this.advice && this.#needs.guard(then)),
    );
  }

  /** Takes a verdict that came with a tweak. */
  accept(puzzle: string | undefined, verdict: Assessment): void {
    if (puzzle !== undefined) this.#remember(puzzle, verdict);
    // A win may have been found with no change at all.
    this.follow(undefined);
  }

  tweak(wish: Wish, onFound: (found: Tweaked) => void): void {
    const { advice } = this;
    const { puzzle: level } = advice;
    if (level === undefined || advice.search) return;
    const search = { wish, progress: 0 };
    Object.assign(advice, { search, missed: undefined });
    const onProgress = (share: number): void => {
      search.progress = share;
      this.#onNews();
    };
    const question = { kind: "tweak", level, wish, known: this.#known } as const;
    const searching = this.#needs.coach.ask(question, { signal: this.#work.signal, onProgress });
    const take = async (): Promise<void> => {
      const outcome = await searching.finally(() => delete advice.search);
      if (!outcome || advice !== this.advice) return;
      if (outcome.found) onFound(outcome.found);
      else advice.missed = wish;
    };
    void this.#run(take());
    this.#onNews();
  }

  async #assess(level: string, advice: Advice): Promise<void> {
    const { signal } = this.#work;
    const ask = (isBrief: boolean): Promise<Assessment | undefined> =>
      this.#needs.coach.ask({ kind: "assess", level, known: this.#known, isBrief }, { signal });
    try {
      advice.verdict = await ask(true);
      if (advice.verdict?.winnable) {
        this.#known = advice.verdict.moves;
        this.#onNews();
        advice.verdict = await ask(false);
      }
      if (advice.verdict) this.#remember(level, advice.verdict);
    } catch (error) {
      advice.hasFailed = true;
      throw error;
    }
  }

  #remember(puzzle: string, verdict: Assessment): void {
    this.#verdicts.set(puzzle, verdict);
    const [oldest] = this.#verdicts.keys();
    if (this.#verdicts.size > REMEMBERED) this.#verdicts.delete(oldest);
  }

  /** Reports a failure, and never rejects. */
  #run(work: Promise<void>): Promise<void> {
    const { signal } = this.#work;
    this.#needs.watch(work);
    return work.catch(() => {}).then(() => void (signal.aborted || this.#onNews()));
  }
}
