import type { App } from "../app.ts";
import { isUnderway, type SavedGame } from "../storage/saves.ts";
import type { Screen } from "../ui/dialog.ts";
import { type Child, h } from "../ui/dom.ts";
import { restartLabel } from "../ui/ending.ts";
import { tile } from "../view/tiles.ts";
import type { Mode } from "../wasm.ts";
import { dailyScreen } from "./daily.ts";
import { freePlayScreen } from "./free-play.ts";
import { helpScreen } from "./help.ts";
import { recordsScreen } from "./records.ts";
import type { Screens } from "./screens.ts";
import { settingsScreen } from "./settings.ts";
import { startAfterAsking } from "./start.ts";
import { describeGame, wordsOf } from "./words.ts";

const TILE_PIXELS = 128;

export function menuScreen(app: App, screens: Screens): Screen {
  const { session, dialog } = app;
  return {
    draw() {
      const text = wordsOf(app);
      const { mode, status, assisted } = session.state;
      // The day's one attempt cannot be started over while it still counts.
      const canRestart = mode !== "daily" || status === "over" || assisted;
      const goTo = (screen: (app: App) => Screen) => () => dialog.push(screen(app));
      const choices = (...buttons: Child[]) => h("div", { class: "choices" }, ...buttons);
      const others = session.saves
        .all()
        .filter(({ id, state }) => id !== session.id && isUnderway(state));
      return {
        title: text.title,
        body: [
          choices(
            app.button(text.resume, () => dialog.close(), "primary"),
            canRestart &&
              !session.visiting &&
              app.button(restartLabel(app), () => startAfterAsking(app, app.nextOptions())),
            session.profile.lastBoard !== undefined &&
              app.button(text.review, () => screens.review()),
            // The moves of a replay are not the player's to boast of.
            !session.visiting && app.button(text.challengeFriend, () => screens.shareChallenge()),
          ),
          h(
            "div",
            { class: "modes" },
            modeButton(app, "classic", 1, () => session.open({ mode: "classic" })),
            modeButton(app, "daily", 4, goTo(dailyScreen)),
            modeButton(app, "free", 3, goTo(freePlayScreen)),
          ),
          choices(
            app.button(text.records, goTo(recordsScreen)),
            app.button(text.howToPlay, goTo(helpScreen)),
            app.button(text.settings, goTo(settingsScreen)),
          ),
          ...otherGames(app, others),
        ],
      };
    },
  };
}

function modeButton(app: App, mode: Mode, colour: number, act: () => void): HTMLElement {
  const choose = app.button(app.text.modes[mode], act);
  choose.prepend(tile(colour, TILE_PIXELS, app.stage.palette));
  return choose;
}

function otherGames(app: App, games: SavedGame[]): Child[] {
  if (games.length === 0) return [];
  const resume = ({ id, state }: SavedGame) =>
    app.button(
      describeGame(app, state),
      () => {
        // Another tab may have played on since the menu was drawn.
        const saved = app.session.saves.get(id);
        if (saved) app.session.resume(saved);
        else app.dialog.refresh();
      },
      "plain",
    );
  return [h("h3", {}, wordsOf(app).otherGames), ...games.map(resume)];
}
