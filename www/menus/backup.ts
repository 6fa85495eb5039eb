// Carries the player's data away and back, or erases it.
import { explain } from "../i18n/explain.ts";
import { today } from "../util/calendar.ts";
import { h, setText, windowOf } from "../util/dom.ts";
import { isProblem } from "../wasm/problem.ts";
import { confirm } from "../widgets/confirm.ts";
import type { Screen } from "../widgets/dialog.ts";
import { type CopyNeeds, copy } from "./clipboard.ts";
import { faultLine, field } from "./fields.ts";
import { download, filePicker, readText } from "./files.ts";
import type { Needs } from "./services.ts";

export type BackupNeeds = CopyNeeds &
  Needs<"archive" | "keeper" | "importData" | "erase" | "notices" | "watch">;

const LIMIT_MIB = 16;

export function copyExport(needs: BackupNeeds): void {
  copy(needs, needs.archive.exportData());
}

async function adopt(needs: BackupNeeds, text: string, onDone?: () => void): Promise<void> {
  await needs.importData(text);
  // First, since a notice goes with its screen.
  onDone?.();
  needs.notices.add({ words: (text) => text.imported, isPassing: true });
}

/** Takes an export that has come by the clipboard. */
export function pasteExportScreen(needs: BackupNeeds): Screen {
  const { words, dialog, button, watch } = needs;
  // These outlive each drawing, so that the pasted text stays.
  const box = h("textarea", { rows: 3, spellcheck: "false", autocapitalize: "off" });
  const fault = faultLine();

  const importBox = async (): Promise<void> => {
    try {
      await adopt(needs, box.value, () => dialog.close());
    } catch (error) {
      if (!isProblem(error)) throw error;
      setText(fault, words().cause(explain(words(), error)));
    }
  };
  const paste = (): void => {
    const reading = windowOf(box).navigator.clipboard?.readText?.() ?? Promise.reject();
    reading.then(
      (contents) => {
        box.value = contents;
        watch(importBox());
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
          h("p", {}, backup.howToBring(`${text.settings} › ${backup.title}`, backup.copyData)),
          button(backup.paste, paste, "primary"),
          field(backup.pasteHere, box),
          fault,
          button(text.importAll, () => watch(importBox())),
        ],
      };
    },
  };
}

function askToErase(needs: BackupNeeds): void {
  const erase = async (): Promise<void> => {
    await needs.erase();
    needs.notices.add({ words: (text) => text.backup.erased, isPassing: true });
  };
  confirm(needs, {
    draw: ({ backup, cancel }) => ({
      title: backup.erase,
      warning: needs.keeper() === "host" ? backup.eraseHostedWarning : backup.eraseWarning,
      no: cancel,
      yes: backup.eraseAll,
    }),
    onYes: () => needs.watch(erase()),
  });
}

/** It offers the clipboard beside a file, since in-app browsers ignore a download. */
export function backupScreen(needs: BackupNeeds): Screen {
  const { words, archive, dialog, button, watch } = needs;
  const picker = filePicker((file) =>
    watch(readText(file, LIMIT_MIB).then((contents) => adopt(needs, contents))),
  );
  return {
    draw() {
      const text = words();
      const { backup } = text;
      const about = { browser: backup.about, host: backup.aboutHosted, nobody: backup.aboutUnkept };
      return {
        title: backup.title,
        body: [
          h("p", {}, about[needs.keeper()]),
          h(
            "div",
            { class: "choices" },
            button(text.exportAll, () =>
              download(`popstar-${today()}.txt`, archive.exportData(), "text/plain"),
            ),
            button(text.importAll, () => picker.click()),
            button(backup.copyData, () => copyExport(needs)),
            button(backup.pasteData, () => dialog.push(pasteExportScreen(needs))),
          ),
          picker,
          button(backup.erase, () => askToErase(needs), "plain"),
        ],
      };
    },
  };
}
