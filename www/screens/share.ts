import { h } from "../util/dom.ts";
import { borrow, Game } from "../wasm/index.ts";
import { field } from "./fields.ts";
import type { Needs } from "./services.ts";

export type ShareNeeds = Needs<"words" | "dialog" | "guard" | "archive" | "shareUrl" | "watch">;

/** Puts `contents` on the clipboard, and shows it in case the host does not allow that. */
export function copy(needs: ShareNeeds, contents: string): void {
  const show = (isCopied: boolean): void => {
    needs.dialog.push({
      draw() {
        const text = needs.words();
        const box = h(
          "textarea",
          { rows: 6, readonly: true, onfocus: () => box.select() },
          contents,
        );
        return {
          title: isCopied ? text.copied : text.share,
          body: [field(isCopied ? text.onClipboard : text.copyByHand, box)],
        };
      },
    });
  };
  const copying = navigator.clipboard?.writeText(contents) ?? Promise.reject();
  copying.then(
    () => needs.guard(() => show(true)),
    () => needs.guard(() => show(false)),
  );
}

export function share(
  needs: ShareNeeds,
  lines: (string | false | undefined)[],
  url?: string,
): void {
  const text = [...lines, url].filter(Boolean).join("\n");
  const sharing = navigator.share?.({ text }) ?? Promise.reject();
  sharing.catch((error?: Error) => {
    // The player closed the share sheet, or has it open already.
    if (error?.name !== "AbortError" && error?.name !== "InvalidStateError") copy(needs, text);
  });
}

/** The page that a friend can open. A file on this device is none. */
export function pageUrl(needs: ShareNeeds): URL | undefined {
  const given = needs.shareUrl();
  if (!given) return undefined;
  try {
    const page = new URL(given.replace(/#.*/, ""), document.baseURI);
    return page.protocol.startsWith("http") ? page : undefined;
  } catch {
    return undefined;
  }
}

export function shareChallenge(needs: ShareNeeds, save: string): void {
  const text = needs.words();
  const page = pageUrl(needs);
  const [fragment, { moves, boardScore, assisted }] = borrow(
    Game.restore(save),
    (game) => [game.link(), game.state] as const,
  );
  const link = page ? `${page}#${fragment}` : fragment;
  share(needs, [
    moves > 0 ? (assisted ? text.dareAssisted : text.dare)(boardScore) : text.tryIt,
    !page && text.pasteIt,
    link,
  ]);
}
