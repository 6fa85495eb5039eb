import {
  Advice,
  Assess,
  foresee,
  judgeAttempt,
  Lessons,
  Review,
  Search,
  TweakSearch,
} from "../../pkg/coach/coach.js";
import type { Cell } from "../wasm/index.ts";
import type { Answer, Finding, LineQuestion, PositionQuestion, Question } from "./protocol.ts";

/** One question being worked out, a slice at a time. */
export interface Task {
  /** Works for up to `ms`. Returns the answer once there is one. */
  advanceFor(ms: number): Answer | undefined;
  readonly progress?: number;
  readonly finding?: Finding;
  free(): void;
}

export function startTask(question: Question): Task {
  switch (question.kind) {
    case "advice":
      return new Advice(question.link, toPairs(question.known ?? []));
    case "assess":
      if ("link" in question) return Assess.afterLink(question.link);
      return new Assess(question.level, toPairs(question.known ?? []), question.isBrief ?? false);
    case "tweak":
      return new TweakSearch(question.level, toPairs(question.known ?? []), question.wish);
    case "line":
      return startSearch(question);
    case "review":
      return new Review(question.link, toPairs(question.par), Uint32Array.from(question.hinted));
    case "lessons":
      return new Lessons(question.link, Uint32Array.from(question.hinted));
    default:
      return { advanceFor: () => answerAtOnce(question), free() {} };
  }
}

function answerAtOnce(question: PositionQuestion): Answer {
  const { link } = question;
  switch (question.kind) {
    case "foresight":
      return foresee(link, Uint8Array.from(question.selected ?? []));
    case "attempt": {
      const { kind, at, moves } = question.lesson;
      return judgeAttempt(link, kind, at, toPairs(moves));
    }
  }
}

export function startSearch({ board, rules, budget, known, thread }: LineQuestion): Search {
  const search = new Search(board.join("\n"), rules, thread?.index ?? 0, thread?.count ?? 1);
  if (budget === "par") search.planPar();
  else if (budget === "hint") search.planHint();
  else if ("work" in budget) search.planWork(budget.work);
  else if ("until" in budget) search.planTime(Math.max(0, budget.until - Date.now()));
  else search.planTime(budget.timeMs);
  if (known) search.offer(toPairs(known));
  return search;
}

function toPairs(cells: Cell[]): Uint8Array {
  return Uint8Array.from(cells.flat());
}
