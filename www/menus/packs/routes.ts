// The ways into packs and the maker from other screens.
import type { Level, PackNews } from "../../wasm/index.ts";
import { confirm } from "../../widgets/confirm.ts";
import { copy } from "../clipboard.ts";
import type { Services } from "../services.ts";
import { toast } from "../toast.ts";
import { contentsScreen } from "./contents.ts";
import { openMaker } from "./making.ts";
import { mapScreen } from "./map.ts";
import { type PackScreen, packTitle } from "./parts.ts";

/** Where the paste screen sends what is more than a board to play. */
export function pasteRoutes(services: Services): {
  onEdit(level: Level): void;
  onPack(text: string): void;
} {
  return {
    onEdit: (level) => openMaker(services, { kind: "copy", level }),
    onPack: (pack) => services.send({ type: "receivePack", pack }),
  };
}

/** With its rules, pieces and goals. */
export function copyBoard(services: Services): void {
  const text = services.archive.boardToCopy;
  if (text) copy(services, text);
}

/** That of the open game's pack. */
export function showMap(services: Services): void {
  const key = services.archive.openPack;
  if (key) show(services, key, "map");
}

export function showPack(services: Services, key: string, news: PackNews): void {
  show(services, key, news.kind === "made" ? "pack" : "map");
  if (news.kind === "updated") toast(services, services.words().packs.updated);
  if (news.kind === "akin") askToReplace(services, news.earlier);
}

function show(services: Services, key: string, layout: "map" | "pack"): void {
  const { dialog } = services;
  const top: Partial<PackScreen> | undefined = dialog.screen;
  if (top?.layout === layout && top.pack?.()?.key === key) dialog.refresh();
  else dialog.push(screens(services)[layout](key));
}

/** A pack's map and its list of levels lead to each other. */
export function screens(services: Services): Record<"map" | "pack", (key: string) => PackScreen> {
  const pack = (key: string): PackScreen => contentsScreen(services, key, map);
  const map = (key: string): PackScreen => mapScreen(services, key, pack);
  return { map, pack };
}

function askToReplace(services: Services, key: string): void {
  const { archive, dialog, send } = services;
  const earlier = archive.packView(key);
  if (!earlier) return;
  confirm(services, {
    draw: (text) => ({
      title: text.packs.replaceTitle,
      warning: text.packs.replaceWarning(packTitle(earlier, text)),
      no: text.packs.keepBoth,
      yes: text.packs.replace,
    }),
    onYes() {
      send({ type: "removePack", pack: key });
      dialog.back();
    },
  });
}
