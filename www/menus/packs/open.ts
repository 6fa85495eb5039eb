import { explain } from "../../i18n/explain.ts";
import { h, setText } from "../../util/dom.ts";
import { isProblem } from "../../wasm/problem.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { faultLine, field } from "../fields.ts";
import { filePicker, readText } from "../files.ts";
import type { Needs } from "../services.ts";
import { action, DRAWINGS } from "./parts.ts";

const LIMIT_MIB = 1;

/** Takes a pack from a file, or from a link or JSON that is pasted. */
export function openPackScreen(
  needs: Needs<"words" | "dialog" | "button" | "send" | "watch">,
): Screen {
  const { words, dialog, button, send, watch } = needs;
  // These outlive each drawing, so that the pasted text stays.
  const box = h("textarea", { rows: 4, spellcheck: "false", autocapitalize: "off" });
  const fault = faultLine();
  const receive = async (text: string | Promise<string>): Promise<void> => {
    try {
      send({ type: "receivePack", pack: await text });
      if (dialog.screen === screen) dialog.back();
    } catch (error) {
      if (!isProblem(error)) throw error;
      const text = words();
      setText(
        fault,
        error.code === "foreign" ? text.packs.noPack : text.cause(explain(text, error)),
      );
    }
  };
  const picker = filePicker((file) => watch(receive(readText(file, LIMIT_MIB))));
  box.oninput = () => setText(fault, "");
  const screen: Screen = {
    draw() {
      const text = words().packs;
      return {
        title: text.open,
        body: [
          field(text.pasteHere, box),
          fault,
          button(text.openPasted, () => watch(receive(box.value)), "primary"),
          action(needs, DRAWINGS.open, text.chooseFile, () => picker.click()),
          picker,
        ],
      };
    },
  };
  return screen;
}
