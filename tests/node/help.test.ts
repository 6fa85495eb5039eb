// The figures that the help quotes, held to what the engine does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, init } from "../../www/engine.ts";
import { loadStrings } from "../../www/i18n/translator.ts";

await init();

const TEXTS = await Promise.all((["en", "zh-Hant", "zh-Hans"] as const).map(loadStrings));

function numbersIn(text: string): number[] {
  return (text.replace(/(\d),(\d{3})/g, "$1$2").match(/\d+/g) ?? []).map(Number);
}

/** For each item, the pops and the stars left that earned it in many games. */
function watchEarnings() {
  const earnedBy = { hammer: [] as number[], brush: [] as number[], shuffle: [] as number[] };
  for (let seed = 0; seed < 300; seed++) {
    const game = new Game({ seed: `rates ${seed}` });
    for (let groups = game.groups(); groups.length > 0; groups = game.groups()) {
      const [smallest] = groups.sort((a, b) => a.length - b.length);
      game.pop(...smallest[0]);
      for (const item of game.lastMove?.earned ?? []) {
        earnedBy[item].push(item === "shuffle" ? game.state.starsLeft : smallest.length);
      }
    }
    game.free();
  }
  return earnedBy;
}

test("the help says how items are earned", () => {
  const { hammer, brush, shuffle } = watchEarnings();
  for (const { help } of TEXTS) {
    assert.deepEqual(numbersIn(help.hammer), [Math.min(...hammer), Math.max(...hammer)]);
    assert.deepEqual(numbersIn(help.brush), [Math.min(...brush)]);
    assert.deepEqual(numbersIn(help.shuffle), [Math.max(...shuffle)]);
  }
});

test("the help says what pops and a clear board score", () => {
  const clear = (stars: number) => {
    const game = new Game({ board: "1".repeat(stars) });
    game.pop(0, 0);
    const { score, bonus = 0 } = game.state;
    return { points: score - bonus, bonus };
  };
  const sizes = [2, 5, 10].flatMap((stars) => [stars, clear(stars).points]);
  for (const { help } of TEXTS) {
    assert.deepEqual(numbersIn(help.size), sizes);
    assert.deepEqual(numbersIn(help.bonus), [clear(2).bonus]);
  }
});
