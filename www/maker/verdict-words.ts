// What the coach has to say, in words.

import type { Assessment } from "../coach/protocol.ts";
import { goalWords } from "../play/goal/words.ts";
import type { MakerNeeds } from "./services.ts";
import type { Workbench } from "./workbench.ts";

export type Standing = "blank" | "flawed" | "thinking" | "won" | "lost" | "open";

export interface Said {
  standing: Standing;
  headline: string;
  detail: string;
}

export function verdictWords(needs: MakerNeeds, { view: { flaw }, advice }: Workbench): Said {
  const [text, words] = [needs.words(), needs.words().maker];
  const said = (standing: Standing, detail = ""): Said => {
    const headline = standing === "thinking" ? text.thinking : words.standings[standing];
    return { standing, headline, detail };
  };
  const { verdict, hasFailed } = advice;
  if (flaw?.kind === "noStars") return said("blank", words.howToPaint);
  if (flaw) return said("flawed", words.nothingToDo(goalWords(flaw.aim, text)));
  if (!verdict) return hasFailed ? said("open", words.noCoach) : said("thinking");
  if (verdict.winnable)
    return said("won", verdict.difficulty && words.difficulty[verdict.difficulty]);
  if (verdict.winnable === false) return said("lost", obstacleWords(needs, verdict));
  return said("open", words.notDecided);
}

function obstacleWords(needs: MakerNeeds, { obstacle }: Assessment): string {
  const { obstacles } = needs.words().maker;
  if (obstacle?.kind === "loneStar") {
    return obstacles.loneStar(needs.words().colours[obstacle.colour - 1]);
  }
  return obstacles[obstacle?.kind ?? "everyLine"];
}

/** How often the simulated player wins a level that can be won. */
export function oddsWords(needs: MakerNeeds, { advice: { verdict } }: Workbench): string {
  if (!verdict?.winnable || verdict.passRate === undefined) return "";
  const wins = Math.round(10 * verdict.passRate);
  const words = needs.words().maker;
  if (wins === 10) return words.mostlyWins;
  return wins === 0 ? words.hardlyWins : words.winsInTen(wins);
}

/** What else might do what a search has failed to. */
export function otherWayWords(needs: MakerNeeds, { advice }: Workbench): string {
  const words = needs.words().maker;
  const isEasy = advice.verdict?.difficulty === "easy";
  if (advice.missed === "harder") return isEasy ? words.tryMoreStars : "";
  return isEasy ? "" : words.tryAnotherGoal;
}

function limitWords(needs: MakerNeeds, pops: number): string {
  return pops === 0 ? needs.words().maker.noLimit : needs.words().maker.limit(pops);
}

/** What a tweak is doing, has changed or has failed to find. */
export function tweakWords(needs: MakerNeeds, { view, advice }: Workbench): string {
  const words = needs.words().maker;
  if (advice.search) return words.searching;
  if (advice.missed) return words.missed[advice.missed];
  const { cells = [], pops } = view.difference ?? {};
  const changes = [
    cells.length > 0 && words.cellsChanged(cells.length),
    pops && words.limitChanged(limitWords(needs, pops[0]), limitWords(needs, pops[1])),
  ];
  return changes.filter(Boolean).join(" ");
}
