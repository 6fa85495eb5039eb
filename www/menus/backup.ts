import { explain } from "../i18n/explain.ts";
import { exportStore, importStore } from "../storage/backup.ts";
import { today } from "../util/calendar.ts";
import { type Child, h, setText } from "../util/dom.ts";
import { codedError, isProblem } from "../wasm/problem.ts";
import type { Screen } from "../widgets/dialog.ts";
import { type CopyNeeds, copy } from "./clipboard.ts";
import { faultLine, field } from "./fields.ts";
import type { Needs } from "./services.ts";

export type BackupNeeds = CopyNeeds &
  Needs<"store" | "send" | "changeSettings" | "notices" | "watch">;

/** The engine's limit, in the widest encoding that an editor may have used. */
const MAX_FILE_BYTES = 2 * 2 ** 20 + 2;
const EXPORT_START = "popstar-export";

function download(text: string, suffix = ""): void {
  // A data URL needs no timer to release it, as a blob's would.
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  h("a", { href, download: `popstar-${today()}${suffix}.txt` }).click();
}

/** One press can save or copy one text, so each part of a large export has its own button. */
function offerExport(needs: BackupNeeds, way: "file" | "clipboard"): void {
  const { store, words, dialog, button } = needs;
  const parts = exportStore(store);
  const send = (part: string, suffix?: string): void =>
    way === "file" ? download(part, suffix) : copy(needs, part);
  if (parts.length === 1) {
    send(parts[0]);
    return;
  }
  dialog.push({
    draw() {
      const text = words();
      const [advice, label] =
        way === "file"
          ? [text.exportInParts, text.exportPart]
          : [text.backup.copyInParts, text.backup.copyPart];
      const buttons = parts.map((part, place) =>
        button(label(place + 1, parts.length), () => send(part, `-${place + 1}`)),
      );
      return { title: text.exportAll, body: [h("p", {}, advice), ...buttons] };
    },
  });
}

export function copyExport(needs: BackupNeeds): void {
  offerExport(needs, "clipboard");
}

async function readText(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES)
    throw codedError("too-long", "the file is over the limit of 1 MiB");
  const buffer = await file.arrayBuffer().catch((cause: unknown) => {
    throw codedError("damaged", `the file could not be read: ${cause}`);
  });
  const [first, second] = new Uint8Array(buffer);
  const isLittleEndian = first === 0xff && second === 0xfe;
  const isBigEndian = first === 0xfe && second === 0xff;
  return new TextDecoder(isLittleEndian ? "utf-16le" : isBigEndian ? "utf-16be" : "utf-8").decode(
    buffer,
  );
}

function adopt(needs: BackupNeeds, text: string): void {
  needs.send({ type: "imported", ids: importStore(needs.store, text) });
  needs.changeSettings({});
  needs.notices.add({ words: () => needs.words().imported, isPassing: true });
}

/** Takes an export that has come by the clipboard. */
export function pasteExportScreen(needs: BackupNeeds): Screen {
  const { words, dialog, button, guard } = needs;
  // These outlive each drawing, so that the pasted text stays.
  const box = h("textarea", { rows: 3, spellcheck: "false", autocapitalize: "off" });
  const fault = faultLine();

  const importBox = (): void => {
    try {
      // It may have been sent in a message, with some words before it.
      adopt(needs, box.value.slice(Math.max(0, box.value.indexOf(EXPORT_START))));
      dialog.close();
    } catch (error) {
      if (!isProblem(error)) throw error;
      setText(fault, words().cause(explain(words(), error)));
    }
  };
  const paste = (): void => {
    const reading = navigator.clipboard?.readText?.() ?? Promise.reject();
    reading.then(
      (contents) => {
        box.value = contents;
        guard(importBox);
      },
      () => {
        setText(fault, words().backup.pasteByHand);
        box.focus();
      },
    );
  };
  box.oninput = () => setText(fault, "");
  return {
    draw() {
      const text = words();
      const { backup } = text;
      return {
        title: backup.bringTitle,
        body: [
          h("p", {}, backup.howToBring(text.settings, backup.copyData)),
          button(backup.paste, paste, "primary"),
          field(backup.pasteHere, box),
          fault,
          button(text.importAll, importBox),
        ],
      };
    },
  };
}

/** The buttons that carry everything away and back. In-app browsers ignore a download. */
export function backupSection(needs: BackupNeeds): Child[] {
  const text = needs.words();
  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file)
      needs.watch(readText(file).then((contents) => needs.guard(() => adopt(needs, contents))));
    // So that the same file can be picked again.
    picker.value = "";
  };
  return [
    h("p", { class: "quiet" }, text.backup.about),
    h(
      "div",
      { class: "choices" },
      needs.button(text.exportAll, () => offerExport(needs, "file")),
      needs.button(text.importAll, () => picker.click()),
      needs.button(text.backup.copyData, () => copyExport(needs)),
      needs.button(text.backup.pasteData, () => needs.dialog.push(pasteExportScreen(needs))),
    ),
    picker,
  ];
}
