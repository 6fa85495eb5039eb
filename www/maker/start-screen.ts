import { faultLine } from "../menus/fields.ts";
import { pasteScreen } from "../menus/paste.ts";
import { h, setText } from "../util/dom.ts";
import type { Level } from "../wasm/index.ts";
import { boardPicture } from "../widgets/board-picture.ts";
import type { Screen } from "../widgets/dialog.ts";
import { icon } from "../widgets/icons.ts";
import { DRAWINGS } from "./icons.ts";
import { pixelsOf } from "./pixels.ts";
import type { MakerNeeds, MakerOptions } from "./services.ts";
import type { Workbench } from "./workbench.ts";

/** A picture can be made out at this size, and its board still be tapped on a phone. */
const PICTURE_SIDE = 12;

/** What a level can start from. Each is a step that can be undone, so none needs a question. */
export function startScreen(needs: MakerNeeds, bench: Workbench, options: MakerOptions): Screen {
  const { dialog } = needs;
  const fault = faultLine();
  const picker = h("input", { type: "file", accept: "image/*", hidden: true });
  const start = (change: () => void) => (): void => {
    needs.send({ type: "startLevelOver" });
    change();
    dialog.back();
  };
  const takePicture = async (file: File): Promise<void> => {
    const pixels = await pixelsOf(file);
    if (dialog.screen !== screen) return;
    if (!pixels) return setText(fault, needs.words().maker.notAPicture);
    bench.takePicture(pixels);
    start(() => bench.loadPicture(PICTURE_SIDE))();
  };
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) needs.watch(takePicture(file));
    // So that the same file can be picked again.
    picker.value = "";
  };
  const onEdit = (level: Level): void => {
    dialog.back();
    start(() => bench.load(level))();
  };
  const paste = (): void => dialog.push(pasteScreen(needs, { onEdit, onPack: options.onPack }));
  const deal = (): void => {
    bench.edit("blank");
    bench.fill();
  };

  const screen: Screen = {
    layout: "maker-page",
    picksGames: true,
    draw() {
      const [text, words] = [needs.words(), needs.words().maker];
      const open = options.openLevel?.();
      const card = (colour: number, picture: Element, name: string, act: () => void): Element => {
        const button = needs.button(picture, act, "source");
        button.dataset.colour = String(colour);
        button.append(h("span", {}, name));
        return button;
      };
      const blank = start(() => bench.edit("blank"));
      const cards = [
        card(3, icon(DRAWINGS.grid), words.sources.blank, blank),
        card(2, icon(DRAWINGS.dice), words.sources.random, start(deal)),
        card(1, icon(DRAWINGS.picture), words.sources.picture, () => picker.click()),
        card(4, icon(DRAWINGS.clipboard), text.paste, paste),
        open &&
          card(
            5,
            boardPicture([...open.board], needs.palette()),
            words.sources.open,
            start(() => bench.load(open)),
          ),
      ];
      const about = h("p", { class: "quiet centred" }, words.aboutSources);
      return {
        title: words.startFrom,
        body: [h("div", { class: "sources" }, ...cards), fault, about, picker],
      };
    },
  };
  return screen;
}
