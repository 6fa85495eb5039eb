import assert from "node:assert/strict";
import { test } from "node:test";
import english from "../../www/i18n/en.ts";
import { accountWords } from "../../www/menus/review/words.ts";

/** A report on a game whose best score within reach fell so, with hints at these turns. */
function account(reachable: number[], hinted: number[]) {
  const turns = reachable.map((best, turn) => {
    const isHinted = hinted.includes(turn);
    const cost = isHinted ? 0 : best - (reachable[turn + 1] ?? best);
    return { reachable: best, isHinted, cost, better: "" };
  });
  const costliest = [...turns.keys()].filter((turn) => turns[turn].cost > 0);
  return accountWords({ turns, costliest }, english);
}

test("a review accounts for every point between the player's score and the coach's best", () => {
  const hints = "With more time, the coach found 1,200 more than its hints gave you.";
  assert.deepEqual(account([5000, 4000, 4000, 3800], [0, 2]), {
    heading: "None of your own moves lost a point.",
    hints,
  });
  assert.deepEqual(account([5000, 3800, 3000], [0]), { heading: "Your costliest moves", hints });
  assert.deepEqual(account([5000, 5000, 5000], [0]), {
    heading: "No better move was found. Well played!",
    hints: undefined,
  });
});
