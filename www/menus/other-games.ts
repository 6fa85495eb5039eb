import { h } from "../util/dom.ts";
import type { StoredGame } from "../wasm/index.ts";
import { boardPicture } from "../widgets/board-picture.ts";
import { type ConfirmNeeds, confirm } from "../widgets/confirm.ts";
import { describeGame } from "../widgets/describe-game.ts";
import type { Screen } from "../widgets/dialog.ts";
import { ICONS, iconButton } from "../widgets/icons.ts";
import type { Needs } from "./services.ts";

type OtherGamesNeeds = ConfirmNeeds & Needs<"look" | "archive" | "send" | "guard" | "palette">;

/** Older ones come up as these are discarded. */
const IN_THE_LIST = 40;

/** A lost run is listed only while an item could rescue it. */
function nameOf({ look }: OtherGamesNeeds, state: StoredGame["state"]): string {
  return describeGame(look, state, state.items !== undefined);
}

function resumeButton(needs: OtherGamesNeeds, { key, state }: StoredGame): HTMLElement {
  const { send, dialog, button } = needs;
  // Another tab may have ended it since the list was drawn.
  const resume = (): unknown => send({ type: "resume", key }) || dialog.refresh();
  const control = button(nameOf(needs, state), resume);
  control.prepend(boardPicture(state.board, needs.palette()));
  return control;
}

/** The games that wait, and that neither a mode's card nor the map leads to. */
export function otherGamesScreen(needs: OtherGamesNeeds): Screen {
  const { words, archive, send, dialog, button, guard } = needs;
  const discard = (warning: () => string, key?: string): void =>
    confirm(needs, {
      draw: (text) => ({
        title: text.discard,
        warning: warning(),
        no: text.cancel,
        yes: text.discard,
      }),
      onYes() {
        send({ type: "discard", key });
        dialog.back();
      },
    });
  const row = (game: StoredGame): HTMLElement => {
    const name = (): string => nameOf(needs, game.state);
    const ask = (): void => discard(() => words().discardOne(name()), game.key);
    const remove = iconButton(ICONS.bin, `${words().discard}: ${name()}`, () => guard(ask));
    return h("div", { class: "listed" }, resumeButton(needs, game), game.canDiscard && remove);
  };
  return {
    picksGames: true,
    draw() {
      const text = words();
      const games = archive.waitingGames(IN_THE_LIST);
      const askAll = (): void => discard(() => words().discardEvery);
      return {
        title: text.otherGames,
        body: [
          ...games.map(row),
          games.filter((game) => game.canDiscard).length > 1 && button(text.discardAll, askAll),
          games.length === 0 && h("p", { class: "quiet centred" }, text.noOtherGames),
        ],
      };
    },
  };
}
