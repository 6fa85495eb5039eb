import type { Strings } from "../../i18n/en.ts";
import type { Aim, AimProgress } from "../../wasm/index.ts";

/** What to do, in a few words. */
export function goalWords(aim: Aim, { journey: { goals }, colours }: Strings): string {
  switch (aim.kind) {
    case "score":
      return goals.score(aim.points);
    case "pop":
      return goals.pop(aim.stars);
    case "colour":
      return goals.colour(colours[aim.colour - 1]);
    case "novas":
    case "chain":
      return goals[aim.kind](aim.novas);
    default:
      return goals[aim.kind];
  }
}

/** What is still missing, or that nothing is. */
export function progressWords({ aim, missing }: AimProgress, { journey }: Strings): string {
  if (missing === 0) return journey.met;
  const isRecord = aim.kind === "pop" || aim.kind === "chain";
  return journey.missing[aim.kind](isRecord ? (figureToReach(aim) ?? 0) - missing : missing);
}

/** Of an aim that counts up. The others count down to nothing. */
export function figureToReach(aim: Aim): number | undefined {
  if ("points" in aim) return aim.points;
  if ("stars" in aim) return aim.stars;
  return "novas" in aim ? aim.novas : undefined;
}
