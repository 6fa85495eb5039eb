import type { Lesson, Praise, ReviewReport } from "../../coach/protocol.ts";
import type { Strings } from "../../i18n/en.ts";

export function praiseWords(praise: Praise, { coach, colours }: Strings): string {
  const { stars, points, joinedFrom } = praise;
  const colour = colours[praise.colour - 1];
  return joinedFrom === undefined
    ? coach.popped(colour, stars, points)
    : coach.joined(colour, joinedFrom, stars, points);
}

/** What was to be had. With `isAnswer`, its pops are outlined on the board. */
export function lessonWords(lesson: Lesson, text: Strings, isAnswer = false): string {
  const { kind, moves, yours, better } = lesson;
  const { coach } = text;
  if (kind === "ending") return coach.ending(moves.length, yours, better);
  const [colour, pops] = [text.colours[lesson.colour - 1], moves.length - 1];
  const first = isAnswer
    ? coach.theseFirst(pops)
    : kind === "save"
      ? coach.tooEarly(colour, pops)
      : coach.othersFirst(pops);
  return coach.grows(first, colour, yours, better);
}

/** What the player is to try. */
export function taskWords(lesson: Lesson, { coach, colours }: Strings): string {
  const { kind, moves, better } = lesson;
  return kind === "ending"
    ? coach.endingTask(moves.length, better)
    : coach.joinTask(colours[lesson.colour - 1], better.stars, moves.length - 1);
}

/** Where the points between the player's score and the coach's best went: to their moves, or to hints. */
export function accountWords(
  { turns, costliest }: ReviewReport,
  text: Strings,
): { heading: string; hints?: string } {
  const drop = (turn: number): number => turns[turn].reachable - turns[turn + 1].reachable;
  const byHints = turns.reduce((sum, { isHinted }, turn) => sum + (isHinted ? drop(turn) : 0), 0);
  const blameless = byHints > 0 ? text.coach.noOwnLoss : text.flawless;
  return {
    heading: costliest.length > 0 ? text.costliest : blameless,
    hints: byHints > 0 ? text.coach.hintsFellShort(byHints) : undefined,
  };
}
