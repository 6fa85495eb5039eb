// What the game asks before it does something that costs the player.
import type { Strings } from "../i18n/en.ts";
import type { Question } from "../wasm/index.ts";
import { type Confirmation, type ConfirmNeeds, confirm } from "../widgets/confirm.ts";
import { describeGame } from "../widgets/describe-game.ts";
import type { Look } from "../widgets/look.ts";
import type { Needs } from "./services.ts";

export function askPlayer(needs: ConfirmNeeds & Needs<"look" | "act">, question: Question): void {
  confirm(needs, {
    draw: (text) => wordsOf(question, text, needs.look),
    onYes() {
      // A new game closes every screen by itself.
      if (question.kind === "help") needs.dialog.close();
      needs.act({ type: "agree" });
    },
  });
}

function wordsOf(question: Question, text: Strings, look: Look): ReturnType<Confirmation["draw"]> {
  const no = text.keepPlaying;
  if (question.kind === "endGame") {
    const warning = text.endWarning(describeGame(look, question.state));
    return { title: text.endTitle, warning, no, yes: text.endAndStart };
  }
  const { help, cost } = question;
  const warnings = {
    attempt: text.voidWarning,
    records: text.help.assisted,
    star: text.journey.hintCap,
    rating: text.journey.ratingReasons.hinted,
  };
  const title = cost === "attempt" ? text.voidTitle : text[help];
  return { title, warning: warnings[cost], no, yes: text.helpAnyway[help] };
}
