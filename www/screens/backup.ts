import type { App } from "../app.ts";
import { today } from "../calendar.ts";
import { codedError } from "../problem.ts";
import { exportStore, importStore } from "../storage/backup.ts";
import { type Child, h } from "../ui/dom.ts";
import { wordsOf } from "./words.ts";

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

function adopt(app: App, text: string): void {
  const { host, session } = app;
  const latest = importStore(host.store, text);
  const saved = latest === undefined ? undefined : session.saves.get(latest);
  if (saved) session.resume(saved);
  host.changeSettings({});
  host.notices.add({ words: () => wordsOf(app).imported, isPassing: true });
}

/** The buttons that carry everything to a file and back. */
export function backupSection(app: App): Child[] {
  const text = wordsOf(app);
  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) app.report(readText(file).then((contents) => app.guard(() => adopt(app, contents))));
    // So that the same file can be picked again.
    picker.value = "";
  };
  return [
    h("p", { class: "quiet" }, text.backup),
    h(
      "div",
      { class: "choices" },
      app.button(text.exportAll, () => download(exportStore(app.host.store))),
      app.button(text.importAll, () => picker.click()),
    ),
    picker,
  ];
}
