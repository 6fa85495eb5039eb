import { type Child, h } from "../../util/dom.ts";
import type { DraftView, PackView } from "../../wasm/index.ts";
import { confirm } from "../../widgets/confirm.ts";
import { describeGame } from "../../widgets/describe-game.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { tally } from "../journey/region.ts";
import type { Services } from "../services.ts";
import { openMaker } from "./making.ts";
import { openPackScreen } from "./open.ts";
import { action, boardButton, byline, DRAWINGS, packTitle, tool } from "./parts.ts";
import { copyBoard, screens } from "./routes.ts";

function plate(title: string, rows: Child[]): Child {
  return rows.length > 0 && h("section", { class: "plate" }, h("h3", {}, title), ...rows);
}

function draftRow(services: Services, { key, title, board }: DraftView): HTMLElement {
  const { words, dialog, send } = services;
  const text = words();
  const name = title || text.packs.untitledLevel;
  const discard = (): void =>
    confirm(services, {
      draw: (text) => ({
        title: text.discard,
        warning: text.packs.deleteWarning(name),
        no: text.cancel,
        yes: text.discard,
      }),
      onYes() {
        send({ type: "discardDraft", key });
        dialog.back();
      },
    });
  const goOn = (): void => openMaker(services, { kind: "draft", key });
  return h(
    "div",
    { class: "pack-row" },
    boardButton(services, board, [name, text.packs.goOn], goOn),
    tool(services, DRAWINGS.bin, `${text.discard}: ${name}`, discard),
  );
}

function packRow(services: Services, pack: PackView): HTMLElement {
  const text = services.words();
  const { key, origin, levels, nextLevel, stars } = pack;
  const about = [text.packs.levels(levels.length), pack.author && byline(pack, text)];
  const open = (): void =>
    services.dialog.push(screens(services)[origin === "made" ? "pack" : "map"](key));
  const { board } = levels[(nextLevel ?? 1) - 1];
  const words = about.filter(Boolean).join(" · ");
  const row = boardButton(services, board, [packTitle(pack, text), words], open);
  if (origin !== "made" || stars > 0) row.append(" ", tally(services, stars, levels.length));
  return row;
}

/** Whatever game is open can be the start of a level. */
function openGameRows(services: Services): Child[] {
  const { archive, look, scene, words } = services;
  const level = archive.levelToCopy;
  if (!level) return [];
  const text = words();
  const edit = (): void => openMaker(services, { kind: "copy", level });
  const about = describeGame(look, scene().state);
  return [
    h(
      "div",
      { class: "pack-row" },
      boardButton(services, level.board, [text.packs.copyToMaker, about], edit),
      tool(services, DRAWINGS.copy, text.copyBoard, () => copyBoard(services)),
    ),
  ];
}

/** The way into the maker, and all that the player has made or been sent. */
export function packsScreen(services: Services): Screen {
  const { words, archive, dialog } = services;
  const make = (): void => openMaker(services, { kind: "blank" });
  const open = (): void => dialog.push(openPackScreen(services));
  return {
    layout: "packs",
    picksGames: true,
    update: () => dialog.refresh(),
    draw() {
      const { modes, packs: text } = words();
      const { packs, drafts } = archive;
      const rows = (isOwn: boolean): Child[] =>
        packs.filter((it) => (it.origin === "made") === isOwn).map((it) => packRow(services, it));
      return {
        title: modes.pack,
        body: [
          h(
            "section",
            { class: "plate invitation" },
            packs.length + drafts.length === 0 && h("p", {}, text.invitation),
            action(services, DRAWINGS.pencil, text.make, make, "primary"),
            action(services, DRAWINGS.open, text.open, open),
          ),
          plate(
            text.drafts,
            drafts.map((draft) => draftRow(services, draft)),
          ),
          plate(text.toPlay, rows(false)),
          plate(text.own, rows(true)),
          plate(text.openGame, openGameRows(services)),
        ],
      };
    },
  };
}
