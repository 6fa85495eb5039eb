// What the screens of packs have in common. Titles and names come from strangers, and stay text.
import type { Strings } from "../../i18n/en.ts";
import { type Child, h } from "../../util/dom.ts";
import type { PackView } from "../../wasm/index.ts";
import type { Drawing, Screen } from "../../widgets/dialog.ts";
import { ICONS, icon, iconButton } from "../../widgets/icons.ts";
import type { Needs } from "../services.ts";
import { type ThumbnailNeeds, thumbnail } from "./thumbnail.ts";

export const DRAWINGS = {
  add: "M12 5v14M5 12h14",
  bin: ICONS.bin,
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  down: "M5 9l7 7 7-7",
  file: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7v.1M4.5 12v.1M4.5 17v.1",
  open: "M3 19V5h6l2 3h10v11Z",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19ZM14 6.5l3.5 3.5",
  play: ICONS.play,
  up: "M5 15l7-7 7 7",
};

export function packTitle({ title }: PackView, text: Strings): string {
  return title || text.packs.untitled;
}

export function levelTitle({ levels }: PackView, index: number, text: Strings): string {
  const { title } = levels[index];
  return title ? `${index + 1} · ${title}` : text.level(index + 1);
}

export function byline({ origin, author }: PackView, { packs }: Strings): string {
  if (author) return packs.by(author);
  return origin === "made" ? packs.yours : "";
}

/** A button that shows a board, with a name and a line about it. */
export function boardButton(
  needs: ThumbnailNeeds & Needs<"button">,
  board: string[],
  [name, about]: [name: string, about: Child],
  act: () => void,
): HTMLElement {
  const words = h("span", { class: "about" }, h("bdi", {}, name), " ", h("small", {}, about));
  const control = needs.button(words, act, "board-button");
  control.prepend(thumbnail(needs, board));
  return control;
}

export function action(
  { button }: Needs<"button">,
  drawing: string,
  label: string,
  act: () => void,
  style = "",
): HTMLElement {
  const control = button(h("span", {}, label), act, `with-icon ${style}`);
  control.prepend(icon(drawing));
  return control;
}

export function tool(
  { guard }: Needs<"guard">,
  drawing: string,
  label: string,
  act: () => void,
): HTMLButtonElement {
  return iconButton(drawing, label, () => guard(act));
}

/** A screen about one pack, which it follows through edits and other tabs' changes. */
export interface PackScreen extends Screen {
  pack(): PackView | undefined;
}

export function packScreen(
  { archive, dialog, words }: Needs<"archive" | "dialog" | "words">,
  key: string,
  layout: string,
  draw: (pack: PackView) => Drawing,
): PackScreen {
  const pack = (): PackView | undefined => {
    const view = archive.packView(key);
    key = view?.key ?? key;
    return view;
  };
  return {
    pack,
    layout,
    picksGames: true,
    update: () => dialog.refresh(),
    draw() {
      const view = pack();
      if (view) return draw(view);
      const { modes, packs } = words();
      return { title: modes.pack, body: [h("p", { class: "pack-gone" }, packs.gone)] };
    },
  };
}
