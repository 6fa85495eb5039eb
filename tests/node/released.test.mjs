// What earlier releases saved, shared and dealt.
// If one of these fails, players lose what they have: mend the game, never the fixtures.
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { expect } from "@playwright/test";
import { DailyLog, Game, init, Records } from "popstar/engine";

await init();

const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url), "utf8");
const expectedOf = (version) => JSON.parse(fixture(`${version}/expected.json`));

for (const version of ["v1", "v3"]) {
  test(`every save and link of ${version} opens whole`, () => {
    const { games } = expectedOf(version);
    for (const [name, { state, challenge, rivalBoard }] of Object.entries(games)) {
      const saved = Game.restore(fixture(`${version}/${name}.save.txt`));
      expect(saved.state, name).toMatchObject(state);
      expect(Game.restore(saved.save()).state, name).toEqual(saved.state);
      const game = new Game({ link: fixture(`${version}/${name}.link.txt`) });
      expect(game.state, name).toMatchObject(challenge);
      const rival = game.rival();
      while (rival.redo());
      expect(rival.state.board, name).toEqual(rivalBoard);
    }
  });
}

test("the records and the daily results of v1 are read", () => {
  const [stored, expected] = [JSON.parse(fixture("v1/storage.json")), expectedOf("v1")];
  const [records, daily] = [new Records(), new DailyLog()];
  records.merge(stored["popstar:popstar:records"]);
  daily.merge(stored["popstar:popstar:daily"]);
  expect(records.state).toMatchObject(expected.records);
  expect(daily.results).toMatchObject(expected.daily);
});

test("each grade deals the same puzzles", () => {
  const { seedsAGrade, checks } = expectedOf("v3").deals;
  const dealt = checks.map((_, index) => {
    const boards = Array.from(
      { length: seedsAGrade },
      (_, seed) => new Game({ seed: String(seed), grade: index + 1 }).state.board,
    );
    return crc32(boards.join());
  });
  expect(dealt).toEqual(checks);
});
