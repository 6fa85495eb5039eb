import { PIECES } from "../../pieces/index.ts";
import { h } from "../../util/dom.ts";
import { constellationOf, figure, passedIn } from "../../widgets/constellation.ts";
import { starMapScreen } from "../journey/star-map.ts";
import { totals } from "../totals.ts";
import type { ModeHome } from "./home.ts";

const MOST_STARS = 3;

export const journey: ModeHome = {
  entrance: {
    colour: PIECES.comet.code,
    enter: (services) => services.dialog.push(starMapScreen(services)),
    standing({ words, archive }) {
      const text = words();
      const map = archive.journey;
      const { constellations, nextLevel, passed, stars } = map;
      const levels = constellations.flatMap((it) => it.levels).length;
      const index = constellationOf(map, nextLevel ?? levels);
      const name = text.journey.constellations[index];
      return {
        next: nextLevel ? `${name} · ${text.level(nextLevel)}` : text.home.journeyDone,
        soFar:
          passed > 0 ? text.journey.starsOf(stars, levels * MOST_STARS) : text.home.about.journey,
        picture: figure(index, passedIn(map, index)),
        progress: passed / levels,
      };
    },
  },
  recordLists: {},
  summary({ words, archive }) {
    const { journey: text, modes } = words();
    const map = archive.journey;
    const { constellations, passed, stars } = map;
    if (passed === 0) return [];
    const finished = constellations.filter(({ isFinished }) => isFinished).length;
    return [
      h("h3", {}, modes.journey),
      totals(
        [text.levelsPassed, String(passed)],
        [text.starsEarned, String(stars)],
        [text.constellationsFinished, `${finished}/${constellations.length}`],
      ),
      h(
        "div",
        { class: "collection" },
        ...constellations.map((_, index) => figure(index, passedIn(map, index))),
      ),
    ];
  },
};
