import { PIECES } from "../../canvas/pieces.ts";
import { h } from "../../util/dom.ts";
import { starMapScreen } from "../journey/star-map.ts";
import { totals } from "../totals.ts";
import type { ModeHome } from "./home.ts";

export const journey: ModeHome = {
  entrance: {
    colour: PIECES.comet.code,
    enter: (services) => services.dialog.push(starMapScreen(services)),
  },
  recordLists: {},
  summary({ words, archive }) {
    const { journey: text, modes } = words();
    const { constellations, passed, stars } = archive.journey;
    if (passed === 0) return [];
    const finished = constellations.filter(({ isFinished }) => isFinished).length;
    return [
      h("h3", {}, modes.journey),
      totals(
        [text.levelsPassed, String(passed)],
        [text.starsEarned, String(stars)],
        [text.constellationsFinished, `${finished}/${constellations.length}`],
      ),
    ];
  },
};
