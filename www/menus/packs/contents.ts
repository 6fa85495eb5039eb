// A pack's levels as a list. The player's own pack is edited here.
import { type Child, h, setAttribute } from "../../util/dom.ts";
import type { PackEdit, PackView } from "../../wasm/index.ts";
import { confirm } from "../../widgets/confirm.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { ICONS, icon, repeating } from "../../widgets/icons.ts";
import { field } from "../fields.ts";
import type { Services } from "../services.ts";
import { openMaker } from "./making.ts";
import {
  action,
  boardButton,
  byline,
  DRAWINGS,
  levelTitle,
  type PackScreen,
  packScreen,
  packTitle,
  tool,
} from "./parts.ts";
import { sendFile, sendLink } from "./sharing.ts";

const MOST_LETTERS = 60;

function askToDelete(services: Services, name: string, onYes: () => void): void {
  confirm(services, {
    draw: ({ packs, cancel }) => ({
      title: packs.delete,
      warning: packs.deleteWarning(name),
      no: cancel,
      yes: packs.delete,
    }),
    onYes,
  });
}

function askToDeletePack(services: Services, pack: PackView): void {
  const { dialog, send, words } = services;
  const isOfGonePack = (screen?: Partial<PackScreen>): boolean =>
    screen?.pack !== undefined && !screen.pack();
  askToDelete(services, packTitle(pack, words()), () => {
    send({ type: "removePack", pack: pack.key });
    do dialog.back();
    while (isOfGonePack(dialog.screen));
  });
}

function nameFields({ words, send, guard }: Services, pack: PackView): Child[] {
  const text = words().packs;
  return (["title", "author"] as const).map((kind) => {
    const input = h("input", {
      type: "text",
      value: pack[kind],
      maxlength: MOST_LETTERS,
      autocomplete: "off",
      dir: "auto",
      placeholder: kind === "title" && text.untitled,
    });
    // With each key, since the next press may be Send. The key of the pack goes on leading to it.
    input.oninput = () =>
      guard(() => send({ type: "editPack", pack: pack.key, edit: { kind, text: input.value } }));
    return field(text[kind], input);
  });
}

function orderTools(services: Services, pack: PackView, index: number): Child[] {
  const { words, dialog, send, announce } = services;
  const text = words();
  const name = levelTitle(pack, index, text);
  const edit = (edit: PackEdit): boolean => send({ type: "editPack", pack: pack.key, edit });
  const mover = (way: "up" | "down", to: number): HTMLElement => {
    const canMove = to in pack.levels;
    const control = tool(services, DRAWINGS[way], `${text.packs[way]}: ${name}`, () => {
      if (!canMove) return;
      edit({ kind: "move", from: index, to });
      dialog.refresh();
      // The focus goes with the level, so that it can be moved again.
      dialog.element.querySelectorAll<HTMLElement>(`.pack-row .${way}`)[to]?.focus();
      announce(text.packs.moved(to + 1));
    });
    control.classList.add(way);
    setAttribute(control, "aria-disabled", !canMove);
    return repeating(control);
  };
  const remove = (): void =>
    askToDelete(services, name, () => {
      edit({ kind: "remove", index });
      dialog.back();
    });
  if (pack.levels.length === 1) return [];
  return [
    mover("up", index - 1),
    mover("down", index + 1),
    tool(services, DRAWINGS.bin, `${text.packs.delete}: ${name}`, remove),
  ];
}

function levelRow(services: Services, pack: PackView, index: number): HTMLElement {
  const text = services.words();
  const { board, isKnownWinnable } = pack.levels[index];
  const isOwn = pack.origin === "made";
  const standing = isKnownWinnable
    ? h("span", { class: "cheer" }, icon(ICONS.tick), text.packs.verdicts.won)
    : text.packs.verdicts.unknown;
  const about = isOwn ? standing : text.packs.copyToMaker;
  const edit = (): void => openMaker(services, { kind: "inPack", pack: pack.key, index });
  const control = boardButton(services, board, [levelTitle(pack, index, text), about], edit);
  return h(
    "li",
    { class: "pack-row" },
    control,
    ...(isOwn ? orderTools(services, pack, index) : []),
  );
}

export function contentsScreen(
  services: Services,
  key: string,
  mapOf: (key: string) => Screen,
): PackScreen {
  const { words, look, dialog, send } = services;
  return packScreen(services, key, "pack", (pack) => {
    const text = words();
    const { packs } = text;
    const [isOwn, mayShare] = [pack.origin === "made", look.allows("share")];
    const act = (drawing: string, label: string, run: () => void, style?: string): HTMLElement =>
      action(services, drawing, label, run, style);
    const add = (): void => openMaker(services, { kind: "blank", pack: pack.key });
    const names = isOwn
      ? nameFields(services, pack)
      : [
          h("h3", {}, h("bdi", {}, packTitle(pack, text))),
          h("p", { class: "quiet centred" }, byline(pack, text)),
        ];
    const rows = pack.levels.map((_, index) => levelRow(services, pack, index));
    return {
      title: isOwn ? packs.yours : packs.contents,
      body: [
        h("section", { class: "plate pack-names" }, ...names),
        h(
          "section",
          { class: "plate pack-levels" },
          h("ol", {}, ...rows),
          isOwn && pack.hasRoom && act(DRAWINGS.add, packs.add, add),
        ),
        h(
          "section",
          { class: "plate pack-actions" },
          !isOwn &&
            act(DRAWINGS.pencil, packs.editCopy, () => send({ type: "copyPack", pack: pack.key })),
          mayShare && act(DRAWINGS.file, packs.saveFile, () => sendFile(services, pack.key)),
          pack.origin !== "page" &&
            act(DRAWINGS.bin, packs.deletePack, () => askToDeletePack(services, pack)),
        ),
      ],
      foot: isOwn
        ? [
            act(DRAWINGS.play, text.play, () => dialog.push(mapOf(pack.key))),
            mayShare && act(ICONS.send, packs.send, () => sendLink(services, pack.key), "primary"),
          ]
        : undefined,
    };
  });
}
