import { h } from "../../util/dom.ts";
import { boardPicture } from "../../widgets/board-picture.ts";
import { describeGame } from "../../widgets/describe-game.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Services } from "../services.ts";

export interface GameActions {
  review(): void;
  challenge(): void;
}

/** The game that is open: its board, the one button that goes on with it, and what else acts on it. */
export function openGameCard(services: Services, actions: GameActions): HTMLElement {
  const { words, look, scene, archive, dialog, button, send, palette } = services;
  const text = words();
  const { state, view } = scene();
  const { offers } = view;
  const canReview = look.allows("hint") && archive.boardToReview?.isOfOpenGame === true;
  const action = (drawing: string, label: string, act: () => void): HTMLElement => {
    const control = button(label, act);
    control.prepend(icon(drawing));
    return control;
  };
  return h(
    "div",
    { class: "open-game plate", role: "group", "aria-labelledby": "open-game" },
    boardPicture(state.board, palette()),
    h("p", { id: "open-game" }, describeGame(look, state, offers.rescue !== undefined)),
    button(text.resume, () => dialog.close(), "primary"),
    h(
      "div",
      { class: "game-actions" },
      offers.restart && action(ICONS.again, text[offers.restart], () => send({ type: "restart" })),
      canReview && action(ICONS.hint, text.review, actions.review),
      offers.challenge && action(ICONS.send, text.choices.challenge, actions.challenge),
    ),
  );
}
