import { tile } from "../canvas/tiles.ts";
import type { Screen } from "../ui/dialog.ts";
import { type Child, h } from "../util/dom.ts";
import type { ModeName } from "../wasm/index.ts";
import { howToPlayScreen } from "./how-to-play.ts";
import { MODES } from "./modes/index.ts";
import { otherGames } from "./other-games.ts";
import { recordsScreen } from "./records.ts";
import type { Services } from "./services.ts";
import { settingsScreen } from "./settings.ts";
import { startAfterAsking } from "./start.ts";

const TILE_PIXELS = 128;

export interface MenuActions {
  review(): void;
  challenge(): void;
}

/** It leads to every other screen, and so hands each the services that it needs. */
export function menuScreen(services: Services, actions: MenuActions): Screen {
  const { words, scene, archive, dialog, button, pinnedSeed } = services;
  const goTo = (screen: (services: Services) => Screen) => () => dialog.push(screen(services));
  const choices = (...buttons: Child[]) => h("div", { class: "choices" }, ...buttons);
  const restart = (): void => {
    // A board with a goal is made to be tried again and again.
    if (scene().view.goalCard) services.send({ type: "restart" });
    else startAfterAsking(services, archive.restartOptions(pinnedSeed()));
  };
  return {
    draw() {
      const text = words();
      const { offers } = scene().view;
      return {
        title: text.title,
        body: [
          choices(
            button(text.resume, () => dialog.close(), "primary"),
            offers.restart && button(text[offers.restart], restart),
            archive.boardToReview !== undefined && button(text.review, actions.review),
            offers.challenge && button(text.choices.challenge, actions.challenge),
          ),
          h("div", { class: "modes" }, ...modeButtons(services)),
          choices(
            button(text.records, goTo(recordsScreen)),
            button(text.howToPlay, goTo(howToPlayScreen)),
            button(text.settings, goTo(settingsScreen)),
          ),
          ...otherGames(services),
        ],
      };
    },
  };
}

function modeButtons(services: Services): HTMLElement[] {
  const { words, button, palette } = services;
  return Object.entries(MODES).flatMap(([mode, { entrance }]) => {
    if (!entrance) return [];
    const choose = button(words().modes[mode as ModeName], () => entrance.enter(services));
    choose.prepend(tile(entrance.colour, TILE_PIXELS, palette()));
    return choose;
  });
}
