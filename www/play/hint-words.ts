import type { Strings } from "../i18n/en.ts";
import { PIECES } from "../pieces/index.ts";
import type { Hand, Idea, Reason } from "../wasm/index.ts";

/** The idea of the hint on screen or, once its move shows, what that is for. */
export function hintWords({ reason, hint }: Hand, text: Strings): string | undefined {
  return reason && (hint ? purposeWords(reason, text) : ideaWords(reason.idea, text));
}

function ideaWords(idea: Idea, { ideas, colours }: Strings): string {
  if (idea.kind === "finish") return ideas.finish(idea.left, idea.bonus);
  const colour = colours[idea.colour - 1];
  if (idea.kind === "save") return ideas.save(colour, idea.stars, idea.joined);
  return ideas[idea.kind](colour, idea.stars);
}

function purposeWords({ purpose, popped }: Reason, text: Strings): string {
  const { purposes, results, colours } = text;
  const pop = purposes.pop(colours[popped - 1]);
  switch (purpose.kind) {
    case "scores":
      return purposes.scores(pop, purpose.points);
    case "joins":
      return purposes.joins(pop, colours[purpose.colour - 1], purpose.from, purpose.to);
    case "prepares":
      return purposes.prepares(pop, colours[purpose.colour - 1], purpose.stars, purpose.pops);
    case "finishes":
      return purposes.finishes(pop, purpose.pops, purpose.left);
    case "meets":
      return purposes.andSo(pop, results.meets);
    case "setsOff": {
      const { piece, count } = purpose;
      const isChain = piece === "nova" && count > 1;
      return purposes.andSo(pop, isChain ? results.chain(count) : results[PIECES[piece].plural]);
    }
    case "leavesNova":
      return purposes.andSo(pop, results.newNova);
    case "thins":
      return purposes.andSo(pop, text.journey.missing.colour(purpose.left));
    case "precedes":
      return purposes.andSo(pop, results.later(colours[purpose.colour - 1], purpose.stars));
  }
}

/** The rules of the pieces that are new, or of the one that was tapped. */
export function pieceWords({ pieceRules }: Hand, { journey }: Strings): string {
  return pieceRules.map((piece) => journey.tips[piece]).join(" ");
}
