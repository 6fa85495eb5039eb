import { formatNumber } from "../i18n/format.ts";
import type { Screen } from "../ui/dialog.ts";
import { today } from "../util/calendar.ts";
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

function share(needs: ShareNeeds, lines: (string | false | undefined)[]): void {
  const text = lines.filter(Boolean).join("\n");
  const sharing = navigator.share?.({ text }) ?? Promise.reject();
  sharing.catch((error?: Error) => {
    // The player closed the share sheet, or has it open already.
    if (error?.name !== "AbortError" && error?.name !== "InvalidStateError") copy(needs, text);
  });
}

/** The page that a friend can open. A file on this device is none. */
function pageUrl(needs: ShareNeeds): URL | undefined {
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

/** The score and the stars, and nothing about the board. It waits for the stars if need be. */
export function shareDay(needs: ShareNeeds, date: string | undefined): void {
  const { words, archive, dialog, guard, watch } = needs;
  const result = archive.daily.results.find((result) => result.date === date);
  if (!result) return;
  if (result.par !== undefined) {
    share(needs, dayMessage(needs, result.date));
    return;
  }
  const waiting: Screen = {
    draw: () => ({ title: words().share, body: [field(words().countingStars, h("progress"))] }),
  };
  dialog.push(waiting);
  // Without the coach, the message has the one star that is certain.
  const goOn = (): void => {
    if (dialog.screen !== waiting) return;
    dialog.back();
    share(needs, dayMessage(needs, result.date));
  };
  watch(archive.awardStars({ date }).finally(() => guard(goOn)));
}

function dayMessage(needs: ShareNeeds, date: string): (string | false | undefined)[] {
  const text = needs.words();
  const { results, streak } = needs.archive.daily;
  const { score = 0, par } = results.find((result) => result.date === date) ?? {};
  const [stars = 0] = needs.archive.starsOn([date]);
  const page = pageUrl(needs);
  page?.searchParams.set("mode", "daily");
  if (date !== today()) page?.searchParams.set("date", date);
  const rating = `${"★".repeat(stars).padEnd(3, "☆")} ${formatNumber(score)}`;
  return [
    `${text.title} · ${text.modes.daily} ${date}`,
    par === undefined ? rating : `${rating} · ${text.par(par)}`,
    streak > 1 && text.streak(streak),
    page?.href,
  ];
}
