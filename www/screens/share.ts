import type { App } from "../app.ts";
import { n } from "../i18n/number.ts";
import { h } from "../ui/dom.ts";
import type { Game } from "../wasm.ts";
import { field } from "./fields.ts";
import { wordsOf } from "./words.ts";

/** Puts `contents` on the clipboard, and shows it in case the host does not allow that. */
export function copy(app: App, contents: string): void {
  const show = (isCopied: boolean): void => {
    app.dialog.push({
      draw() {
        const text = wordsOf(app);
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
    () => app.guard(() => show(true)),
    () => app.guard(() => show(false)),
  );
}

function share(app: App, lines: (string | false | undefined)[]): void {
  const text = lines.filter(Boolean).join("\n");
  const sharing = navigator.share?.({ text }) ?? Promise.reject();
  sharing.catch((error?: Error) => {
    // The player closed the share sheet, or has it open already.
    if (error?.name !== "AbortError" && error?.name !== "InvalidStateError") copy(app, text);
  });
}

/** The page that a friend can open. A file on this device is none. */
function pageUrl(app: App): URL | undefined {
  const given = app.host.element.getAttribute("share-url");
  if (!given) return undefined;
  try {
    const page = new URL(given.replace(/#.*/, ""), document.baseURI);
    return page.protocol.startsWith("http") ? page : undefined;
  } catch {
    return undefined;
  }
}

export function shareChallenge(app: App, game: Game): void {
  const text = wordsOf(app);
  const page = pageUrl(app);
  const link = page ? `${page}#${game.link()}` : game.link();
  const { moves, boardScore } = game.state;
  share(app, [moves > 0 ? text.dare(boardScore) : text.tryIt, !page && text.pasteIt, link]);
}

/** The score and the stars, and nothing about the board. */
export function shareDaily(app: App, date: string | undefined): void {
  const text = wordsOf(app);
  const { results, streak } = app.session.profile.daily;
  const result = results.find((result) => result.date === date);
  if (!result) return;
  const { score, par, stars } = result;
  const page = pageUrl(app);
  page?.searchParams.set("mode", "daily");
  const rating = stars === undefined ? "" : `${"★".repeat(stars).padEnd(3, "☆")} `;
  share(app, [
    `${text.title} · ${text.modes.daily} ${date}`,
    `${rating}${n(score)}${par === undefined ? "" : ` · ${text.par(par)}`}`,
    streak > 1 && text.streak(streak),
    page?.href,
  ]);
}
