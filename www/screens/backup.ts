import { exportStore, importStore } from "../storage/backup.ts";
import { today } from "../util/calendar.ts";
import { type Child, h } from "../util/dom.ts";
import { codedError } from "../wasm/problem.ts";
import type { Needs } from "./services.ts";

export type BackupNeeds = Needs<
  "words" | "store" | "send" | "changeSettings" | "notices" | "guard" | "watch" | "button"
>;

/** The engine's limit, in the widest encoding that an editor may have used. */
const MAX_FILE_BYTES = 2 * 2 ** 20 + 2;

function download(text: string): void {
  // A data URL needs no timer to release it, as a blob's would.
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  h("a", { href, download: `popstar-${today()}.txt` }).click();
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
  const latest = importStore(needs.store, text);
  if (latest) needs.send({ type: "resume", id: latest });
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
      needs.button(text.exportAll, () => download(exportStore(needs.store))),
      needs.button(text.importAll, () => picker.click()),
    ),
    picker,
  ];
}
