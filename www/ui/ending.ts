import type { Scene } from "../game/messages.ts";
import type { Strings } from "../i18n/en/index.ts";
import { button, type Child, h, setChildren } from "../util/dom.ts";
import type { Choice, Ending, Verdict } from "../wasm/index.ts";
import type { Screen } from "./dialog.ts";
import type { GoalView } from "./goal-view.ts";
import { starRow } from "./icons.ts";

export interface EndingNeeds {
  /** The game as it stands, since a day's stars may arrive while the ending shows. */
  scene(): Scene;
  text(): Strings;
  goalView(): GoalView | undefined;
  choose(choice: Choice): void;
  announce(words: string): void;
}

function line(words: string, style?: string): HTMLElement {
  return h("p", { class: style }, words);
}

function verdictLine(verdict: Verdict, score: number, needs: EndingNeeds): Child {
  const text = needs.text();
  switch (verdict.kind) {
    case "best":
      return line(verdict.assisted ? text.bestAssisted(score) : text.newBest, "cheer");
    case "shortOfLevel":
      return line(text.shortBy(verdict.level, verdict.points));
    case "rival":
      return line(text.rival(verdict.ahead), verdict.ahead < 0 ? undefined : "cheer");
    case "stars":
      return starRow(verdict.stars, text.dailyStars(verdict.stars));
    case "counted":
      return line(text.counted(verdict.score));
    case "notCounted":
      return line(text.notCounted);
    case "onlyPracticeLeft":
    case "rivalHadHelp":
      return line(text[verdict.kind], "quiet");
    default:
      return needs.goalView()?.verdict(verdict);
  }
}

function choiceLabel(choice: Choice, { view }: Scene, text: Strings): string {
  switch (choice.kind) {
    case "restart":
      return text[view.offers.restart ?? "playAgain"];
    case "sameDeal":
      return text.playAgain;
    case "open":
      return text.modes[choice.mode];
    default:
      return text.choices[choice.kind];
  }
}

function figures({ verdicts }: Ending, needs: EndingNeeds): Child[] {
  const [{ state, view }, text] = [needs.scene(), needs.text()];
  // In a run, the total is of many boards.
  const isOneOfMany = view.canBeReviewed && view.countsAsItGoes;
  return [
    line(text.number(state.score), "total"),
    ...verdicts.map((verdict) => verdictLine(verdict, state.score, needs)),
    isOneOfMany && line(text.thisBoard(state.boardScore), "quiet"),
  ];
}

/** What a player sees when a game is over. */
export function endingScreen(first: Ending, needs: EndingNeeds): Screen {
  const summary = h("div", { class: "summary" });
  const ending = (): Ending => needs.scene().ending ?? first;
  let spoken = "";

  const update = (): void => {
    const text = needs.text();
    setChildren(summary, figures(ending(), needs));
    const lines = [...summary.children].map(
      (it) => it.textContent || it.getAttribute("aria-label"),
    );
    const words = [text[ending().title], ...lines].join(" · ");
    if (words !== spoken) needs.announce(words);
    spoken = words;
  };
  return {
    isFinal: true,
    update,
    draw() {
      update();
      const text = needs.text();
      const choices = ending().choices.map((choice, place) =>
        button(
          choiceLabel(choice, needs.scene(), text),
          () => needs.choose(choice),
          place === 0 ? "primary" : undefined,
        ),
      );
      return {
        title: text[ending().title],
        body: [summary, h("div", { class: "choices" }, ...choices)],
      };
    },
  };
}
