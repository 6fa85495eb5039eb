import { packsScreen } from "../packs/list.ts";
import { packTitle } from "../packs/parts.ts";
import type { ModeHome } from "./home.ts";

export const pack: ModeHome = {
  entrance: {
    colour: 6,
    enter: (services) => services.dialog.push(packsScreen(services)),
    standing({ words, archive }) {
      const text = words();
      const waiting = archive.packs.find((it) => it.origin !== "made" && it.nextLevel);
      if (archive.drafts.length > 0) return { next: text.packs.goOn, soFar: text.packs.about };
      if (!waiting?.nextLevel) return { next: text.packs.make, soFar: text.packs.about };
      return { next: text.level(waiting.nextLevel), soFar: packTitle(waiting, text) };
    },
  },
  recordLists: {},
};
