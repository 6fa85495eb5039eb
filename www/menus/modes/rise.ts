import { h } from "../../util/dom.ts";
import type { Pace } from "../../wasm/index.ts";
import { boardPicture } from "../../widgets/board-picture.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { entranceCard } from "../home/card.ts";
import type { Needs, Services } from "../services.ts";
import type { Entrance, ModeHome } from "./home.ts";

const COLOURS: Record<Pace, number> = { calm: 3, rush: 1 };
const PACES = Object.keys(COLOURS) as Pace[];
const EXAMPLE = ["....2...", ".1..23..", "31+.2344", "31124+41", "23321112"];

export const rise: ModeHome = {
  entrance: {
    colour: 5,
    enter: (services) => services.dialog.push(paceScreen(services)),
    standing(needs) {
      const text = needs.words();
      const begun = PACES.find((pace) => placeOfGame(needs, pace));
      const best = Math.max(...(begun ? [begun] : PACES).map((pace) => bestScore(needs, pace)));
      return {
        next: (begun && placeOfGame(needs, begun)) ?? text.rise.endless,
        soFar: best > 0 ? text.best(best) : text.home.about.rise,
      };
    },
  },
  recordLists: Object.fromEntries(
    PACES.map((pace) => [
      `rise-${pace}`,
      { title: (text) => `${text.modes.rise} · ${text.rise.paces[pace]}` },
    ]),
  ),
};

function bestScore({ archive }: Needs<"archive">, pace: Pace): number {
  const { entries } = archive.records;
  return entries.find(({ list, assisted }) => list === `rise-${pace}` && !assisted)?.score ?? 0;
}

/** Where the game that is under way stands, if there is one. */
function placeOfGame(
  { archive, words }: Needs<"archive" | "words">,
  pace: Pace,
): string | undefined {
  const game = archive.playable({ mode: "rise", pace });
  if (!game?.isBegun || !game.state.rise) return undefined;
  return `${words().rise.wave(game.state.rise.wave)} · ${words().number(game.state.score)}`;
}

function entranceOf(pace: Pace): Entrance {
  return {
    colour: COLOURS[pace],
    enter: ({ send }) => send({ type: "play", options: { mode: "rise", pace } }),
    standing(needs) {
      const [text, best] = [needs.words(), bestScore(needs, pace)];
      return {
        next: text.rise.about[pace],
        soFar: placeOfGame(needs, pace) ?? (best > 0 ? text.best(best) : ""),
      };
    },
  };
}

function paceScreen(services: Services): Screen {
  return {
    picksGames: true,
    draw() {
      const text = services.words();
      const card = (pace: Pace) =>
        entranceCard(services, pace, text.rise.paces[pace], entranceOf(pace));
      return {
        title: text.modes.rise,
        body: [
          h(
            "figure",
            { class: "tide-example" },
            boardPicture(EXAMPLE, services.palette()),
            h("figcaption", {}, text.rise.rule),
          ),
          h("div", { class: "pace-cards" }, ...PACES.map(card)),
        ],
      };
    },
  };
}
