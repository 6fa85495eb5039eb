import type { SavedGame } from "../storage/saves.ts";
import { type Child, h } from "../util/dom.ts";
import { describeGame } from "./describe.ts";
import type { Needs } from "./services.ts";

type OtherGamesNeeds = Needs<"words" | "look" | "archive" | "send" | "dialog" | "button">;

const SHOWN = 1000;

/** The menu's list of the games that wait. */
export function otherGames(needs: OtherGamesNeeds): Child[] {
  const { words, archive, send, dialog, button } = needs;
  const games = archive.otherGames(SHOWN);
  if (games.length === 0) return [];
  const resume = ({ id, state }: SavedGame) =>
    // Another tab may have ended it since the menu was drawn.
    button(
      describeGame(needs, state),
      () => send({ type: "resume", id }) || dialog.refresh(),
      "plain",
    );
  return [h("h3", {}, words().otherGames), ...games.map(resume)];
}
