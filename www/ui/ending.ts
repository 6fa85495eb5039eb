import type { App } from "../app.ts";
import { n } from "../i18n/number.ts";
import type { Screen } from "./dialog.ts";
import { type Child, h } from "./dom.ts";
import { starRow } from "./icons.ts";

function line(words: string | false, style?: string): Child {
  return words !== false && h("p", { class: style }, words);
}

function dailyVerdict({ session, text }: App): Child[] {
  const { date, score } = session.state;
  const result = session.profile.daily.results.find((result) => result.date === date);
  if (!result) return [line(text.notCounted)];
  const stars = result.stars ?? 0;
  return [
    starRow(stars, text.dailyStars(stars)),
    line(result.score !== score && text.counted(result.score)),
  ];
}

function verdict(app: App): Child[] {
  const { session, text } = app;
  const { mode, score, level = 1, target = 0, rivalScore } = session.state;
  if (rivalScore !== undefined) return [line(text.rival(score - rivalScore), "cheer")];
  if (mode === "daily") return dailyVerdict(app);
  return [
    line(score > 0 && score >= session.best && text.newBest, "cheer"),
    line(mode === "classic" && text.shortBy(level, target - score)),
  ];
}

function choices(app: App): Child[] {
  const { session, text, play } = app;
  const { mode, date, moves } = session.state;
  if (session.visiting) {
    return [
      app.button(text.back, () => app.leaveVisit(), "primary"),
      app.button(text.undo, () => play.undo()),
    ];
  }
  const isRepeat = mode === "daily" || mode === "challenge";
  const hasResult = session.profile.daily.results.some((result) => result.date === date);
  return [
    hasResult &&
      app.button(
        text.shareResult,
        () => app.withScreens((screens) => screens.shareDaily()),
        "primary",
      ),
    app.button(
      isRepeat ? text.playAgain : text.newGame,
      () => app.restart(),
      hasResult ? "" : "primary",
    ),
    mode === "classic" && app.button(text.retryLevel, () => play.retry()),
    mode === "free" && moves > 0 && app.button(text.undo, () => play.undo()),
    mode === "challenge" &&
      app.button(text.watchRival, () => app.withScreens((screens) => screens.watchRival())),
    moves > 0 && app.button(text.review, () => app.withScreens((screens) => screens.review())),
    app.button(text.challengeFriend, () => app.withScreens((screens) => screens.shareChallenge())),
  ];
}

/** What a player sees when a game is over. */
export function ending(app: App): Screen {
  return {
    isFinal: true,
    draw() {
      const { session, text, par } = app;
      const { mode, score, boardScore, moves } = session.state;
      const hasPar = !session.visiting && moves > 0;
      const summary = [
        line(n(score), "total"),
        ...verdict(app),
        line(hasPar && `${text.thisBoard(boardScore)} · ${text.par(par.last?.par)}`, "quiet"),
      ];
      return {
        title: mode === "classic" ? text.gameOver : text.finished,
        body: [
          h("div", { class: "summary" }, ...summary),
          h("div", { class: "choices" }, ...choices(app)),
        ],
      };
    },
  };
}
