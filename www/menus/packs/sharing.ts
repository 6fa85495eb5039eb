// Sends a pack to a friend, as a link or as a file.
import { h, setChildren } from "../../util/dom.ts";
import { type Pack, type PackView, packFile, packLink } from "../../wasm/index.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { download } from "../files.ts";
import type { Needs } from "../services.ts";
import { pageUrl, type ShareNeeds, share } from "../share.ts";
import { levelTitle } from "./parts.ts";

type SharingNeeds = ShareNeeds & Needs<"send" | "coach">;
type Finding = "checking" | "won" | "lost" | "unknown";

/** Some chat apps take no longer a message. */
const SAFE_LINK_LENGTH = 2000;

export function sendLink(needs: SharingNeeds, key: string): void {
  checkFirst(needs, key, (pack) => {
    const text = needs.words().packs;
    const [page, fragment] = [pageUrl(needs), packLink(pack)];
    const invitation = pack.title ? text.tryPack(pack.title) : text.tryLevels;
    const sendIt = (): void => {
      if (page) share(needs, [invitation], `${page}#${fragment}`);
      else share(needs, [invitation, text.pasteIt, fragment]);
    };
    if (`${invitation} ${page}#${fragment}`.length <= SAFE_LINK_LENGTH) sendIt();
    else offerFile(needs, pack, sendIt);
  });
}

export function sendFile(needs: SharingNeeds, key: string): void {
  checkFirst(needs, key, saveFile);
}

function saveFile(pack: Pack): void {
  const name = pack.title?.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "popstar-pack";
  download(`${name}.json`, packFile(pack), "application/json");
}

function offerFile(needs: SharingNeeds, pack: Pack, sendAnyway: () => void): void {
  const { words, dialog, button } = needs;
  const answer = (label: string, act: () => void, style?: string): HTMLElement =>
    button(
      label,
      () => {
        dialog.back();
        act();
      },
      style,
    );
  dialog.push({
    layout: "card",
    draw() {
      const text = words().packs;
      const asFile = answer(text.saveFile, () => saveFile(pack), "primary");
      return {
        title: text.send,
        body: [h("p", { id: "dialog-warning" }, text.longLink)],
        foot: [h("div", { class: "choices" }, asFile, answer(text.sendLink, sendAnyway))],
      };
    },
  });
}

function checkFirst(needs: SharingNeeds, key: string, goOn: (pack: Pack) => void): void {
  const [view, pack] = [needs.archive.packView(key), needs.archive.pack(key)];
  if (!view || !pack) return;
  if (view.levels.every((level) => level.isKnownWinnable)) goOn(pack);
  else needs.dialog.push(checkScreen(needs, view, pack, () => goOn(pack)));
}

/** Asks whether to send levels that are not known to be winnable. Meanwhile the coach tries them. */
function checkScreen(needs: SharingNeeds, view: PackView, pack: Pack, goOn: () => void): Screen {
  const { words, dialog, button, coach, send, guard, watch, announce } = needs;
  const findings = new Map<number, Finding>(
    view.levels.flatMap((level, index) => (level.isKnownWinnable ? [] : [[index, "checking"]])),
  );
  const closed = new AbortController();
  const list = h("ul", { class: "findings" });
  const doubts = (): [number, Finding][] => [...findings].filter(([, it]) => it !== "won");
  const fillList = (): void => {
    const text = words();
    const line = ([index, finding]: [number, Finding]): HTMLElement => {
      const name = h("bdi", {}, levelTitle(view, index, text));
      return h("li", {}, name, " ", h("b", {}, text.packs.verdicts[finding]));
    };
    setChildren(list, doubts().map(line));
  };
  const note = (index: number, winnable: boolean | undefined): void => {
    if (winnable) send({ type: "noteWinnable", level: pack.levels[index] });
    findings.set(index, winnable === undefined ? "unknown" : winnable ? "won" : "lost");
    fillList();
  };
  const check = async (): Promise<void> => {
    try {
      for (const index of findings.keys()) {
        const level = JSON.stringify(pack.levels[index]);
        const answer = await coach.ask(
          { kind: "assess", level, isBrief: true },
          { signal: closed.signal },
        );
        if (!answer) return;
        guard(() => note(index, answer.winnable));
      }
    } finally {
      for (const [index, finding] of findings)
        if (finding === "checking") findings.set(index, "unknown");
      if (!closed.signal.aborted) guard(conclude);
    }
  };
  const conclude = (): void => {
    dialog.refresh();
    announce(dialog.element.querySelector(".body")?.textContent ?? "");
  };
  const proceed = (): void => {
    dialog.back();
    goOn();
  };
  const screen: Screen = {
    layout: "card",
    onClose: () => closed.abort(),
    draw() {
      const { packs: text, cancel } = words();
      const isSound = doubts().length === 0;
      fillList();
      const answers = isSound
        ? [button(text.send, proceed, "primary")]
        : [button(cancel, () => dialog.back(), "primary"), button(text.sendAnyway, proceed)];
      const warning = isSound ? text.allWinnable : text.notAllWinnable;
      return {
        title: text.send,
        body: [
          h("p", { id: "dialog-warning", class: isSound && "cheer" }, warning),
          !isSound && list,
        ],
        foot: [h("div", { class: "choices" }, ...answers)],
      };
    },
  };
  watch(check());
  return screen;
}
