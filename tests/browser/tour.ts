// A walk through every screen, for the checks that must hold on all of them.
import { journeyExport } from "../../scripts/lib/journey-export.mjs";
import { STRINGS } from "./languages.ts";
import { winAtOnce } from "./levels.ts";
import { playOn } from "./modes.ts";
import { engine, expect, groupsOf, type Player, smallest } from "./player.ts";

export const LANGUAGES = Object.keys(STRINGS);

/** Its first level is lost with a hammer in hand, after one large pop and only small ones. */
export const LAST_CHANCE_SEED = "last chance 687";

const text = STRINGS.en;
const LEVEL_WITH_TWO_GOALS = 177;

const PACK = {
  title: "Rocks",
  author: "Class 4",
  levels: [
    { title: "Pairs", tip: "Pop them all.", board: ["1122"] },
    { title: "Odd one", board: ["112"] },
  ],
};

/** A run that has been played, largest group first, until it holds a hammer and a brush. */
function linkWithItems() {
  const game = new engine.Game({ seed: "items 336" });
  for (const _ of [1, 2]) playOn(game).nextLevel();
  const { hammer, brush } = game.state.items;
  expect(Math.min(hammer, brush)).toBeGreaterThan(0);
  return game.link();
}

interface Walk {
  player: Player;
  press(...names: (string | RegExp)[]): Promise<void>;
  /** Waits for the words, and has the screen checked under its name. */
  shows(name: string, words?: string): Promise<void>;
}

async function classic({ player, press, shows }: Walk) {
  await shows("first board", text.firstCue);
  await player.rush(3);
  await press(text.hint);
  await shows("what help costs", text.help.assisted);
  await press(text.helpAnyway.hint);
  await shows("hint's idea", text.hintAgain);
  await press(text.hint);
  await shows("hint");
  await press(text.menu, text.newGame);
  await shows("new game", text.endTitle);
  await press(text.back, text.resume);
  await player.rush();
  await expect.poll(async () => (await player.state()).level).toBe(2);
  await shows("the Journey's offer", text.choices.beginJourney);
  await press(text.close);
  await shows("last board", text.lastBoard((await player.state()).score));
  await press(text.review);
  await shows("lessons", text.coach.chart);
  await player.element.locator(".lesson button").first().dispatchEvent("click");
  await shows("lesson", text.coach.showMe);
  await press(text.back, text.close);

  await press(text.menu);
  await shows("menu", text.resume);
  for (const screen of [
    text.modes.journey,
    text.modes.daily,
    text.records,
    text.howToPlay,
    text.settings,
  ]) {
    await press(screen);
    await shows(screen);
    await press(text.back);
  }
  await press(text.howToPlay, text.moreHelp);
  await shows("more help", text.help.levels);
  await press(text.back, text.back, text.settings, text.backup.title);
  await shows("backup", text.backup.erase);
  await press(text.backup.pasteData);
  await shows("bring your games", text.backup.pasteHere);
  await press(text.back, text.back);
  await player.element.getByLabel(text.seeAhead).dispatchEvent("click");
  await press(text.back, text.resume);
  await player.call("tap", ...groupsOf((await player.state()).board)[0][0]);
  await player.element.locator(".foresight canvas").waitFor();
  await shows("see ahead");
  await press(text.menu);
  await press(text.modes.free, text.home.more);
  await shows("free play");
  await press(text.paste);
  await player.element.getByLabel(text.boardText).fill("1213\n123\n3321");
  await shows("paste refused");
  await player.element.getByLabel(text.boardText).fill("Mine\n0102\n0122\n2210");
  await shows("paste preview", text.askCoach);

  await player.call("openLink", linkWithItems());
  await press(new RegExp(text.items.brush));
  await shows("brush", text.pickForBrush);
  await player.call("openLink", "play=broken");
  await shows("notice");
  await press(text.menu, text.settings);
  await shows("notice under a screen");
  await press(text.close, text.back, text.resume);

  await player.call("newGame", { mode: "daily" });
  await press(text.hint);
  await shows("help on the daily", text.voidWarning);
  await press(text.keepPlaying, text.menu);
  await shows("menu with other games", text.otherGames);
  await press(text.otherGames);
  await shows("other games", text.modes.challenge);

  await player.call("newGame", { mode: "daily" });
  await player.rush();
  await shows("daily ending", text.ending.nextBoard);

  await player.call("newGame", { seed: LAST_CHANCE_SEED });
  await player.rush(1);
  while ((await player.state()).items.hammer === 0) await player.rush(1, smallest);
  await shows("first hammer", text.itemNotes.first.hammer);
  await player.rush(Infinity, smallest);
  await shows("last chance", text.ending.noThanks);
  await press(text.ending.noThanks);
  await shows("game over", text.ending.biggestPop);
  await press(text.ending.seeBoard);
  await shows("final board");

  await player.call("newGame", { board: "11233/12213/32211" });
  await player.rush();
  await shows("ending", text.finished);
  await press(text.review, text.coach.chart);
  await shows("review", text.anyMove);
  await press(new RegExp(text.showMove));
  await shows("replay", text.playFromHere);
}

async function journey({ player, press, shows }: Walk) {
  // Its counts make a level's screen as full as it gets.
  await player.choose({ [text.seeAhead]: true });
  await player.call("newGame", { level: 71 });
  await shows("level", text.journey.tips.big);
  await player.call("newGame", { level: 1 });
  await player.rush();
  await shows("level passed", text.choices.nextLevel);
  await player.call("newGame", { seed: "x", grade: 4 });
  await player.rush();
  await shows("puzzle missed", text.choices.goBack);

  const { journey } = text;
  await player.call("importData", journeyExport(9));
  await player.call("newGame", { level: 11 });
  await winAtOnce(player);
  await shows("opening", journey.opened("Lyra"));
  await press(journey.play(121));
  await shows("level with a new piece", journey.tips.nova);
  await press(text.menu, text.modes.journey);
  await shows("northern sky", journey.brings(text.pieces.nova));
  await player.call("newGame", { level: LEVEL_WITH_TWO_GOALS });
  expect((await player.state()).goals).toHaveLength(2);
  await shows("two goals");

  await player.call("importData", journeyExport(119));
  await player.call("newGame", { level: 120 });
  await winAtOnce(player);
  for (const line of [
    journey.finished("Pisces"),
    journey.finales.zodiac.line,
    journey.finales.everyStar.line,
  ]) {
    await shows(line, line);
    await player.press(journey.onward);
  }
  await shows("ending with finales", text.choices.starMap);
  await press(text.choices.starMap);
  await player.button(journey.finales.everyStar.title).waitFor();
  await shows("map with finales");
  await player.call("newGame", { level: 1 });
  await press(text.menu, text.records);
  await shows("records of the Journey", journey.constellationsFinished);
}

async function rise({ player, press, shows }: Walk) {
  await press(text.menu, text.modes.rise);
  await shows("paces of Rise", text.rise.rule);
  await player.call("newGame", { mode: "rise", seed: "x" });
  await shows("Rise", text.rise.rule);
  await player.rush(Infinity, smallest);
  await shows("end of Rise", text.gameOver);
}

async function packs({ player, press, shows }: Walk) {
  const { packs } = text;
  await press(text.menu, text.modes.pack);
  await shows("no packs", packs.invitation);
  await press(packs.open);
  await shows("open a pack", packs.pasteHere);
  await press(text.back, packs.make);
  await shows("empty maker", "Paint some stars");
  await press(text.back, text.back, text.resume);

  await player.call("openLink", engine.packLink(PACK));
  await shows("a pack's map", packs.by(PACK.author));
  await press(text.journey.play(1));
  await shows("a pack's level", PACK.levels[0].tip);
  await player.rush();
  await shows("a pack's level passed", text.levelClear);
  await press(text.choices.starMap, packs.contents);
  await shows("a pack's levels", packs.editCopy);
  await press(packs.editCopy);
  await shows("own pack", packs.add);
  await press(packs.send);
  await shows("doubtful levels", packs.verdicts.lost);

  await player.call("newGame", { board: "112233" });
  await press(text.menu, text.modes.pack);
  await shows("packs", packs.toPlay);
  await press(new RegExp(`^${packs.copyToMaker}`));
  await shows("maker", "Easy");
  for (const page of [/^Goal/, /^Rules/, "Name", "New"]) {
    await press(page);
    await shows(`maker's page ${page}`);
    await press(text.back);
  }
}

/** Each starts on a first visit with the seed "night". */
export const LEGS = { classic, journey, rise, packs };

/** Calls `check` with the name of each screen of a leg while it shows. Needs reduced motion. */
export function tour(player: Player, leg: string, check: (name: string) => Promise<void>) {
  return LEGS[leg]({
    player,
    // Dispatched, since waiting out each dialog's first moment would double the tour's length.
    async press(...names) {
      for (const name of names) await player.button(name).last().dispatchEvent("click");
    },
    async shows(name, words) {
      if (words) await expect(player.element.getByText(words).first()).toBeVisible();
      await player.rest();
      await check(name);
    },
  });
}
