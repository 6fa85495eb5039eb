import type { Strings } from "../../i18n/en.ts";
import type { Aim, GoalCard } from "../../wasm/index.ts";

/** What to do, in a few words. */
export function goalWords(aim: Aim, { journey: { goals }, colours }: Strings): string {
  switch (aim.kind) {
    case "score":
      return goals.score(aim.points);
    case "pop":
      return goals.pop(aim.stars);
    case "colour":
      return goals.colour(colours[aim.colour - 1]);
    default:
      return goals[aim.kind];
  }
}

/** What is still missing, or that nothing is. */
export function progressWords(
  { aim, missing }: Pick<GoalCard, "aim" | "missing">,
  { journey }: Strings,
): string {
  if (missing === 0) return journey.met;
  return journey.missing[aim.kind](aim.kind === "pop" ? aim.stars - missing : missing);
}
