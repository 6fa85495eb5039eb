import type { Palette } from "../../canvas/palette.ts";
import { h, setChildren, setText } from "../../util/dom.ts";
import type { Cell, Frame, GoalCard, Scene } from "../../wasm/index.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { pieceWords } from "../hint-words.ts";
import { asSentences } from "../narrator.ts";
import type { Needs } from "../services.ts";
import { DayMarks } from "./day-marks.ts";
import { MarksBar } from "./marks-bar.ts";
import { goalPicture } from "./picture.ts";
import { groupWords, type Turn, turnAfter, type VerdictNeeds } from "./verdicts.ts";
import { goalWords, progressWords } from "./words.ts";

/** From so few pops on, their count asks for attention. */
const FEW_POPS = 2;

/** The goal as a picture with a live count, the pops that are left, and the marks on a bar. */
export class GoalPanel {
  readonly element = h("div", { class: "goal-view" });

  readonly #needs: VerdictNeeds & Needs<"look">;
  readonly #panel = h("div", { class: "goal-panel", hidden: true });
  readonly #dayMarks: DayMarks;
  readonly #bar = new MarksBar();
  readonly #picture = h("span", { class: "goal-picture", "aria-hidden": "true" });
  readonly #words = h("span", { class: "words" });
  readonly #count = h("strong");
  readonly #aim = h("div", { class: "chip aim" }, this.#picture, this.#words, this.#count);
  readonly #popCount = h("strong");
  readonly #popWords = h("span", { class: "words" });
  readonly #pops = h("div", { class: "chip pops" }, this.#popCount, this.#popWords);
  #card: GoalCard | undefined;
  /** What a missed puzzle's ending blamed, for as long as Redo can lead to it. */
  #lost: Turn | undefined;
  #shownScore = 0;
  #painted: { aim: string; palette: Palette } | undefined;

  constructor(needs: VerdictNeeds & Needs<"look">) {
    this.#needs = needs;
    this.#dayMarks = new DayMarks(needs);
    this.#panel.append(this.#aim, this.#pops, this.#bar.element);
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
    const { aim, popsLeft } = card;
    const palette = this.#needs.palette();
    if (this.#painted?.aim !== JSON.stringify(aim) || this.#painted.palette !== palette) {
      this.#painted = { aim: JSON.stringify(aim), palette };
      setChildren(this.#picture, goalPicture(aim, palette));
    }
    // A score's figure is in its count.
    setText(this.#words, aim.kind === "score" ? text.score : goalWords(aim, text));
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
      this.#aim.animate({ scale: [1, 1.2, 1], offset: [0, 0.3, 1] }, 520);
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
    const { journey, thinking } = this.#needs.words();
    if (!card) return undefined;
    if (hand.isThinking) return thinking;
    if (hand.pieceRules.length > 0) return pieceWords(hand, this.#needs.words());
    if (hand.isGoalLost || hand.hint?.meetsGoal === false) return journey.hintFindsNoWay;
    if (hand.hint) return journey.hintLeads;
    if (this.losingMove(scene)) return journey.losingMove;
    if (card.missing === 0 && card.marks && card.stars < card.mostStars) return journey.playOn;
    if (scene.isUnrated) return journey.ratingReasons.unrated;
    if (card.tip === "picture" && scene.state.moves > 0) return "";
    return card.tip && card.missing > 0 ? journey.tips[card.tip] : "";
  }

  /** How the goal stands, for a screen reader. */
  describe(scene: Scene): string | undefined {
    const text = this.#needs.words();
    const card = scene.view.goalCard;
    if (!card) return undefined;
    const lost = this.losingMove(scene) && this.#lost;
    const { hint, isGoalLost, pieceRules } = scene.hand;
    // The narrator tells a piece's rule, on any board.
    const isNews =
      pieceRules.length === 0 && (scene.state.moves === 0 || hint !== undefined || isGoalLost);
    return asSentences([
      goalWords(card.aim, text),
      progressWords(card, text),
      card.popsLeft !== undefined && `${card.popsLeft} ${text.journey.popsLeft(card.popsLeft)}`,
      card.stars > 0 && text.dailyStars(card.stars),
      lost ? `${text.journey.losingMove} ${groupWords(lost, text)}` : isNews && this.aside(scene),
    ]);
  }

  #renderProgress(card: GoalCard): void {
    const { aim, missing } = card;
    // Points count as they arrive, so that the chip and the score agree.
    const left = aim.kind === "score" ? Math.max(missing, aim.points - this.#shownScore) : missing;
    this.#bar.roll(card, this.#shownScore, left === 0);
    this.#aim.classList.toggle("met", left === 0);
    if (left > 0) {
      const wanted = aim.kind === "pop" ? aim.stars : aim.kind === "score" ? aim.points : undefined;
      const { number } = this.#needs.words();
      const outOf = wanted !== undefined && h("span", { class: "out-of" }, `/${number(wanted)}`);
      setChildren(this.#count, [number(wanted === undefined ? left : wanted - left), outOf]);
    } else if (!this.#count.querySelector("svg")) {
      const said = h("span", { class: "unseen" }, this.#needs.words().journey.met);
      setChildren(this.#count, [icon(ICONS.tick), said]);
    }
  }
}
