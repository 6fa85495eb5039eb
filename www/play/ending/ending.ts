import { type Child, h, setChildren } from "../../util/dom.ts";
import type { Timer } from "../../util/timers.ts";
import type { Ending, Title, Verdict } from "../../wasm/index.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { starRow } from "../../widgets/icons.ts";
import { lettering } from "../../widgets/lettering.ts";
import { type VerdictNeeds, verdictLine } from "../goal/verdicts.ts";
import type { Needs } from "../services.ts";
import { choiceButtons } from "./choices.ts";
import { dayFacts, MINUTE_MS } from "./day.ts";
import { type FinalBoardNeeds, lookAtBoard } from "./final-board.ts";
import { line, ribbon } from "./parts.ts";
import { levelTrail, runFacts } from "./run.ts";

type EndingNeeds = VerdictNeeds &
  FinalBoardNeeds &
  Needs<"scene" | "look" | "act" | "announce" | "timers" | "guard">;

export const LOSSES: Title[] = ["gameOver", "notYet"];

/** Each of these has had a screen of its own, so the ending repeats only the last. */
const CELEBRATED: Verdict["kind"][] = ["constellation", "finale", "opened"];

function withOneCelebration(verdicts: Verdict[]): Verdict[] {
  const last = verdicts.findLast(({ kind }) => CELEBRATED.includes(kind));
  return verdicts.filter((verdict) => verdict === last || !CELEBRATED.includes(verdict.kind));
}

function linesOf(verdict: Verdict, needs: EndingNeeds): Child[] {
  const [text, scene] = [needs.words(), needs.scene()];
  const { ending } = text;
  const { score } = scene.state;
  switch (verdict.kind) {
    case "best":
      return [line(verdict.assisted ? text.bestAssisted(score) : ending.newBest, "record")];
    case "shortOfLevel":
      return [
        levelTrail(scene),
        line(ending.shortBy(verdict.level, verdict.points), "near"),
        runFacts(needs, scene),
      ];
    case "rival":
      return [line(ending.rival(verdict.ahead), verdict.ahead < 0 ? "near" : "record")];
    case "lostOnGoal":
    case "bothMissedGoal":
    case "outOfPops":
      return [line(ending[verdict.kind], "near")];
    case "passedTheLine":
      return [
        line(text.rise.passedTheLine, "quiet"),
        line(text.rise.reached(verdict.wave, verdict.pops), "near"),
      ];
    case "wonOnGoal":
      return [line(ending.wonOnGoal, "record")];
    case "stars":
      return [starRow(verdict.stars, text.dailyStars(verdict.stars))];
    case "countingStars":
      // Nothing is counting once the coach has failed.
      return [scene.isCountingStars && line(text.countingStars, "near")];
    case "shortOfStar":
      return [line(text.journey.shortOfStar(verdict.points), "near")];
    case "opened":
      return [line(text.journey.opened(text.journey.constellations[verdict.index]), "cheer")];
    case "allStars":
      return [line(ending.allStars, "near cheer")];
    case "packFinished":
      return [line(text.packs.finished, "near cheer")];
    case "counted":
      return [line(ending.counted(verdict.score))];
    case "notCounted":
      return [line(ending.notCounted)];
    case "onlyPracticeLeft":
      return [dayFacts(needs), line(ending.onlyPracticeLeft, "quiet")];
    case "rivalHadHelp":
      return [line(ending.rivalHadHelp, "quiet")];
    default:
      return [verdictLine(needs, verdict)];
  }
}

/** What a player sees when a game is over. */
export function endingScreen(first: Ending, needs: EndingNeeds): Screen {
  const summary = h("div", { class: "summary" });
  const ending = (): Ending => needs.scene().ending ?? first;
  let spoken = "";
  let nextMinute: Timer | undefined;

  const fill = (): void => {
    const verdicts = withOneCelebration(ending().verdicts);
    const score = needs.words().number(needs.scene().state.score);
    const total = needs.scene().view.hasScore && h("p", { class: "total" }, lettering(score));
    setChildren(summary, [total, ...verdicts.flatMap((verdict) => linesOf(verdict, needs))]);
    const kinds = verdicts.map(({ kind }) => kind);
    summary.classList.toggle("blames", kinds.includes("lostAt"));
    summary.classList.toggle(
      "brief",
      summary.querySelector(":scope > :not(.total, .stars)") === null,
    );
    nextMinute?.cancel();
    if (summary.querySelector(".wait")) {
      nextMinute = needs.timers.after(MINUTE_MS - (Date.now() % MINUTE_MS), () =>
        needs.guard(tick),
      );
    }
  };
  /** The time to tomorrow changes without a word, and without the stars arriving again. */
  const tick = (): void => {
    summary.classList.add("settled");
    fill();
  };
  const update = (): void => {
    fill();
    const lines = [...summary.querySelectorAll(":scope > :not(.facts), .fact")].map(
      (it) => it.textContent?.trim() || it.getAttribute("aria-label"),
    );
    const words = [needs.words()[ending().title], ...lines].filter(Boolean).join(" · ");
    if (words !== spoken) needs.announce(words);
    spoken = words;
  };
  return {
    isFinal: true,
    layout: "ending",
    update,
    onClose: () => nextMinute?.cancel(),
    draw() {
      update();
      const { title } = ending();
      return {
        title: ribbon(needs.words()[title], LOSSES.includes(title)),
        corner: lookAtBoard(needs),
        body: [summary, h("slot", { name: "end" })],
        foot: [choiceButtons(ending(), needs)],
      };
    },
  };
}
