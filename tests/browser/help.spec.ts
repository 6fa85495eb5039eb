// The figures that the help quotes, held to what the engine does.
import { STRINGS } from "./languages.ts";
import { numbersIn, playOn } from "./modes.ts";
import { engine, expect, test } from "./player.ts";

/** Every pop and every dead board of many games, with what it earned while there was room. */
function watchEarnings() {
  const earnedBy = { hammer: [], brush: [], shuffle: [] };
  for (let seed = 0; seed < 300; seed++) {
    const game = new engine.Game({ seed: `rates ${seed}` });
    for (let groups = game.groups(); groups.length > 0; groups = game.groups()) {
      const [[cell]] = groups.sort((a, b) => a.length - b.length);
      game.tap(...cell);
      game.tap(...cell);
      const { earned, cells } = game.lastMove;
      for (const item of earned) {
        earnedBy[item].push(item === "shuffle" ? game.state.starsLeft : cells.length);
      }
    }
    game.free();
  }
  return earnedBy;
}

function starsFor(game, par: number): number {
  const log = new engine.DailyLog();
  log.note(game, game.state.date, 0);
  log.setPar(game.state.date, par);
  return log.results[0].stars;
}

test("the help says how items are earned", () => {
  const { hammer, brush, shuffle } = watchEarnings();
  for (const { help } of [STRINGS.en, STRINGS["zh-Hant"], STRINGS["zh-Hans"]]) {
    expect(numbersIn(help.hammer)).toEqual([Math.min(...hammer), Math.max(...hammer)]);
    expect(numbersIn(help.brush)).toEqual([Math.min(...brush)]);
    expect(numbersIn(help.shuffle)).toEqual([Math.max(...shuffle)]);
  }
});

test("the help says which shares of par earn stars", () => {
  const game = playOn(new engine.Game({ date: "2031-05-14" }));
  for (const { dailyRules } of [STRINGS.en, STRINGS["zh-Hant"], STRINGS["zh-Hans"]]) {
    const pars = numbersIn(dailyRules).map((share) => Math.floor((100 * game.state.score) / share));
    const stars = pars.flatMap((par) => [starsFor(game, par + 1), starsFor(game, par)]);
    expect(stars).toEqual([1, 2, 2, 3]);
  }
});

test("the help says what pops and a clear board score", () => {
  const clear = (stars: number) => playOn(new engine.Game({ board: "1".repeat(stars) })).state;
  const points = (stars: number) => clear(stars).score - clear(stars).bonus;
  for (const { help } of [STRINGS.en, STRINGS["zh-Hant"], STRINGS["zh-Hans"]]) {
    expect(numbersIn(help.size)).toEqual([2, 5, 10].flatMap((stars) => [stars, points(stars)]));
    expect(numbersIn(help.bonus)).toEqual([clear(2).bonus]);
  }
});
