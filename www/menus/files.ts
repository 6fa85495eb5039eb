// Text files, to and from the player's device.
import { h } from "../util/dom.ts";
import { codedError } from "../wasm/problem.ts";

/** Long enough for the player to say where the file goes. */
const DOWNLOAD_MS = 60_000;

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Unlike `file.text()`, a `FileReader` heeds the byte-order mark of UTF-16. */
export function readText(file: File, limitMiB: number): Promise<string> {
  return new Promise((resolve, reject) => {
    // The limit is on UTF-8, and an editor may have saved each letter in two bytes.
    if (file.size > 2 * limitMiB * 2 ** 20 + 2) {
      throw codedError("too-long", `the file is over the limit of ${limitMiB} MiB`, `${limitMiB}`);
    }
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () =>
      reject(codedError("damaged", `the file cannot be read: ${reader.error}`));
    reader.readAsText(file);
  });
}

/** A hidden input, for a button to click. */
export function filePicker(onPick: (file: File) => void): HTMLInputElement {
  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) onPick(file);
    // So that the same file can be picked again.
    picker.value = "";
  };
  return picker;
}
