// What the game asks before it does something that costs the player.
import type { Strings } from "../i18n/en.ts";
import type { HelpCost, Question } from "../wasm/index.ts";
import { type Confirmation, type ConfirmNeeds, confirm } from "../widgets/confirm.ts";
import { describeGame } from "../widgets/describe-game.ts";
import type { Look } from "../widgets/look.ts";
import type { Needs } from "./services.ts";

export function askPlayer(
  needs: ConfirmNeeds & Needs<"look" | "act" | "scene">,
  question: Question,
): void {
  confirm(needs, {
    draw: (text) => wordsOf(question, text, needs.look, needs.scene().ending !== undefined),
    onYes() {
      // A new game closes every screen by itself.
      if (question.kind === "help") needs.dialog.back();
      needs.act({ type: "agree" });
    },
  });
}

function wordsOf(
  question: Question,
  text: Strings,
  look: Look,
  isOver: boolean,
): ReturnType<Confirmation["draw"]> {
  if (question.kind === "endGame") {
    const warning = text.endWarning(describeGame(look, question.state, true));
    return { title: text.endTitle, warning, no: text.keepPlaying, yes: text.endAndStart };
  }
  const { help, cost } = question;
  const warning = costWords(cost, text);
  if (help === "retry") {
    return { title: text.choices.retry, warning, no: text.cancel, yes: text.yes };
  }
  const title = cost === "attempt" ? text.voidTitle : text[help];
  return {
    title,
    warning,
    no: isOver ? text.cancel : text.keepPlaying,
    yes: text.helpAnyway[help],
  };
}

export function costWords(cost: HelpCost, text: Strings): string {
  return {
    attempt: text.voidWarning,
    records: text.help.assisted,
    star: text.journey.hintCap,
    rating: text.journey.hintCostsRating,
  }[cost];
}
