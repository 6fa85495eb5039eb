import { h, setChildren, setText } from "../../util/dom.ts";
import type { AimProgress, Cell, Frame, GoalCard, Scene } from "../../wasm/index.ts";
import { hintWords, pieceWords } from "../hint-words.ts";
import { asSentences } from "../narrator.ts";
import type { Needs } from "../services.ts";
import { AimChip } from "./aim-chip.ts";
import { DayMarks } from "./day-marks.ts";
import { MarksBar } from "./marks-bar.ts";
import { groupWords, type Turn, turnAfter, type VerdictNeeds } from "./verdicts.ts";
import { goalWords, progressWords } from "./words.ts";

/** From so few pops on, their count asks for attention. */
const FEW_POPS = 2;

/** The goals, the pops that are left, and the marks on a bar. */
export class GoalPanel {
  readonly element = h("div", { class: "goal-view" });

  readonly #needs: VerdictNeeds & Needs<"look">;
  readonly #panel = h("div", { class: "goal-panel", hidden: true });
  readonly #dayMarks: DayMarks;
  readonly #bar = new MarksBar();
  readonly #chips = [new AimChip(), new AimChip()];
  readonly #aims = h("div", { class: "aims" });
  readonly #popCount = h("strong");
  readonly #popWords = h("span", { class: "words" });
  readonly #pops = h("div", { class: "chip pops" }, this.#popCount, this.#popWords);
  #card: GoalCard | undefined;
  /** What a missed puzzle's ending blamed, for as long as Redo can lead to it. */
  #lost: Turn | undefined;
  #shownScore = 0;

  constructor(needs: VerdictNeeds & Needs<"look">) {
    this.#needs = needs;
    this.#dayMarks = new DayMarks(needs);
    this.#panel.append(this.#aims, this.#pops, this.#bar.element);
    this.element.append(this.#panel, this.#dayMarks.element);
  }

  /** It shows nothing for a board without a goal or marks. */
  render(scene: Scene): void {
    const { view, ending } = scene;
    const { goalCard: card, offers } = view;
    this.#dayMarks.render(scene);
    const lost = ending?.verdicts.find((verdict) => verdict.kind === "lostAt");
    if (lost) this.#lost = turnAfter(this.#needs.archive.save, lost.moves);
    else if (!offers.redo) this.#lost = undefined;
    const text = this.#needs.words();
    this.#card = card;
    this.#panel.hidden = !card;
    this.element.closest(".app")?.classList.toggle("has-goal", card !== undefined);
    if (!card) return;
    const { popsLeft } = card;
    const chips = aimsOf(card).map(({ aim }, place) => {
      this.#chips[place].render(aim, text, this.#needs.palette());
      return this.#chips[place].element;
    });
    if (chips.length !== this.#aims.childElementCount) setChildren(this.#aims, chips);
    this.#aims.classList.toggle("two", chips.length > 1);
    this.#pops.hidden = popsLeft === undefined;
    this.#pops.classList.toggle("few", popsLeft !== undefined && popsLeft <= FEW_POPS);
    setText(this.#popCount, String(popsLeft ?? ""));
    setText(this.#popWords, text.journey.popsLeft(popsLeft ?? 0));
    this.#bar.render(card, text);
    this.#renderProgress(card);
  }

  follow({ score, cues }: Frame): void {
    this.#dayMarks.roll(score);
    if (!this.#card) return;
    if (score !== this.#shownScore) {
      this.#shownScore = score;
      this.#renderProgress(this.#card);
    }
    if (this.#needs.look.isCalm) return;
    if (cues.some(({ kind }) => kind === "target")) {
      this.#aims.animate({ scale: [1, 1.2, 1], offset: [0, 0.3, 1] }, 520);
    }
  }

  /** The group that lost a puzzle, when the player is back at the move before it. */
  losingMove({ state, hand }: Scene): Cell[] | undefined {
    const isThere = !hand.hint && this.#lost?.board.join() === state.board.join();
    return isThere ? this.#lost?.cells : undefined;
  }

  /** The line beside the board, if the goal has one to say. */
  aside(scene: Scene): string | undefined {
    const { hand } = scene;
    const card = scene.view.goalCard;
    const text = this.#needs.words();
    const { journey } = text;
    const { novaPop } = scene.state;
    const novaRule = novaPop === undefined ? undefined : text.novaPop(novaPop);
    const isBusy = hand.isThinking || hand.pieceRules.length > 0 || hand.reason !== undefined;
    if (!card) return isBusy || scene.state.rise ? undefined : novaRule;
    if (hand.isThinking) return text.thinking;
    // An author's tip is for the start, and nothing takes its place there.
    const note = scene.state.moves === 0 ? scene.view.note : undefined;
    if (hand.pieceRules.length > 0) return asSentences([note, pieceWords(hand, text)]);
    if (hand.isGoalLost || hand.hint?.meetsGoal === false) return journey.hintFindsNoWay;
    if (hand.hint) return hintWords(hand, text) ?? journey.hintLeads;
    if (this.losingMove(scene)) return journey.losingMove;
    if (card.isMet && card.marks && card.stars < card.mostStars) return journey.playOn;
    if (scene.isUnrated) return journey.ratingReasons.unrated;
    if (note) return asSentences([note, novaRule]);
    // The size of pop that leaves a nova is shown nowhere else, so a tip makes way for it.
    if (novaRule && (!card.tip || card.tip === "novapop" || scene.state.moves > 0)) return novaRule;
    if (scene.view.note && card.missing > 0) return scene.view.note;
    if (card.tip === "picture" && scene.state.moves > 0) return "";
    return card.tip && !card.isMet ? journey.tips[card.tip] : "";
  }

  /** How the goal stands, for a screen reader. */
  describe(scene: Scene): string | undefined {
    const text = this.#needs.words();
    const card = scene.view.goalCard;
    if (!card) return undefined;
    const lost = this.losingMove(scene) && this.#lost;
    const { hint, isGoalLost, pieceRules } = scene.hand;
    // The narrator tells a piece's rule and a hint's reason, on any board.
    const isTold = pieceRules.length > 0 || scene.hand.reason !== undefined;
    const isNews = !isTold && (scene.state.moves === 0 || hint !== undefined || isGoalLost);
    return asSentences([
      ...aimsOf(card).flatMap((it) => [goalWords(it.aim, text), progressWords(it, text)]),
      card.popsLeft !== undefined && `${card.popsLeft} ${text.journey.popsLeft(card.popsLeft)}`,
      card.stars > 0 && text.dailyStars(card.stars),
      lost ? `${text.journey.losingMove} ${groupWords(lost, text)}` : isNews && this.aside(scene),
    ]);
  }

  #renderProgress(card: GoalCard): void {
    const text = this.#needs.words();
    const met = aimsOf(card).map((aim, place) =>
      this.#chips[place].roll(aim, this.#shownScore, text),
    );
    this.#bar.roll(card, this.#shownScore, !met.includes(false));
  }
}

function aimsOf({ aim, missing, second }: GoalCard): AimProgress[] {
  return second ? [{ aim, missing }, second] : [{ aim, missing }];
}
