import { h, windowOf } from "../util/dom.ts";
import { borrow, Game } from "../wasm/index.ts";
import type { Screen } from "../widgets/dialog.ts";
import { type CopyNeeds, copy } from "./clipboard.ts";
import type { Needs } from "./services.ts";

export { copy };

export type ShareNeeds = CopyNeeds & Needs<"archive" | "shareUrl" | "watch">;

/**
 * Opens the device's share sheet, over a screen that offers Copy: a sheet may lack that, or never
 * come. Without a sheet it copies. The address goes as `url`, since some apps take nothing else.
 */
export function share(
  needs: ShareNeeds,
  lines: (string | false | undefined)[],
  url?: string,
): void {
  const { dialog, words, button, guard } = needs;
  const text = lines.filter(Boolean).join("\n");
  const message = url ? `${text}\n${url}` : text;
  const { navigator } = windowOf(dialog.element);
  if (!navigator.share) {
    copy(needs, message);
    return;
  }
  const close = (): void => {
    if (dialog.screen === screen) dialog.back();
  };
  const copyInstead = (): void => {
    close();
    copy(needs, message);
  };
  const openSheet = (): void =>
    void navigator.share(url ? { text, url } : { text }).then(
      () => guard(close),
      (error?: Error) => {
        // The player closed the share sheet, or has it open already.
        if (error?.name !== "AbortError" && error?.name !== "InvalidStateError") guard(copyInstead);
      },
    );
  const screen: Screen = {
    layout: "card",
    draw: () => ({
      title: words().share,
      body: [
        h("p", { class: "message copyable" }, message),
        h(
          "div",
          { class: "choices paired" },
          button(words().copy, copyInstead, "primary"),
          button(words().share, openSheet),
        ),
      ],
    }),
  };
  dialog.push(screen);
  openSheet();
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
  const dare = moves > 0 ? (assisted ? text.dareAssisted : text.dare)(boardScore) : text.tryIt;
  if (page) share(needs, [dare], `${page}#${fragment}`);
  else share(needs, [dare, text.pasteIt, fragment]);
}
