import { exportStore, importStore } from "../storage/backup.ts";
import { today } from "../util/calendar.ts";
import { type Child, h } from "../util/dom.ts";
import { codedError } from "../wasm/problem.ts";
import type { Needs } from "./services.ts";

export type BackupNeeds = Needs<
  | "words"
  | "store"
  | "send"
  | "changeSettings"
  | "notices"
  | "dialog"
  | "guard"
  | "watch"
  | "button"
>;

/** The engine's limit, in the widest encoding that an editor may have used. */
const MAX_FILE_BYTES = 2 * 2 ** 20 + 2;

function download(text: string, suffix = ""): void {
  // A data URL needs no timer to release it, as a blob's would.
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  h("a", { href, download: `popstar-${today()}${suffix}.txt` }).click();
}

/** A browser lets one press save one file, so each part of a large export has its own button. */
function offerExport({ store, words, dialog, button }: BackupNeeds): void {
  const parts = exportStore(store);
  if (parts.length === 1) {
    download(parts[0]);
    return;
  }
  dialog.push({
    draw() {
      const text = words();
      const save = (part: string, place: number): HTMLElement =>
        button(text.exportPart(place + 1, parts.length), () => download(part, `-${place + 1}`));
      return { title: text.exportAll, body: [h("p", {}, text.exportInParts), ...parts.map(save)] };
    },
  });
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

/** The buttons that carry everything to a file and back. */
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
    h("p", { class: "quiet" }, text.backup),
    h(
      "div",
      { class: "choices" },
      needs.button(text.exportAll, () => offerExport(needs)),
      needs.button(text.importAll, () => picker.click()),
    ),
    picker,
  ];
}
