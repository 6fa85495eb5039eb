import { h } from "../../util/dom.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { icon } from "../../widgets/icons.ts";
import { logo } from "../../widgets/logo.ts";
import { howToPlayScreen } from "../how-to-play.ts";
import { otherGamesScreen } from "../other-games.ts";
import { recordsScreen } from "../records.ts";
import type { Services } from "../services.ts";
import { settingsScreen } from "../settings.ts";
import { modeCards } from "./cards.ts";
import { type GameActions, openGameCard } from "./open-game.ts";

const TROPHY = "M8 4h8v6a4 4 0 0 1-8 0ZM8 6H4q0 5 4 5M16 6h4q0 5-4 5M12 14v5M8 20h8";
const QUESTION = "M8 8.5a4 4 0 1 1 6 3.5q-2 1-2 3M12 19.5v.1";
const SLIDERS = "M4 7h16M4 17h16M9 4v6M15 14v6";
const STACK = "M4 9h11v11H4ZM9 5h11v11";

/** The home screen. It leads to every other, and so hands each the services that it needs. */
export function menuScreen(services: Services, actions: GameActions): Screen {
  const { words, look, archive, dialog, button } = services;
  const door = (drawing: string, label: string, screen: (services: Services) => Screen) => {
    const open = button(label, () => dialog.push(screen(services)));
    open.prepend(icon(drawing));
    return open;
  };
  return {
    layout: "home",
    hasOwnExit: true,
    picksGames: true,
    update: () => dialog.refresh(),
    draw() {
      const text = words();
      return {
        title: look.hostTitle ?? logo(text),
        body: [
          modeCards(services),
          openGameCard(services, actions),
          h(
            "div",
            { class: "doors" },
            door(TROPHY, text.records, () => recordsScreen(services, actions.review)),
            door(QUESTION, text.howToPlay, howToPlayScreen),
            door(SLIDERS, text.settings, settingsScreen),
            archive.waitingGames(1).length > 0 && door(STACK, text.otherGames, otherGamesScreen),
          ),
        ],
      };
    },
  };
}
