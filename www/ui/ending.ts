import type { App } from "../app.ts";
import { n } from "../i18n/number.ts";
import type { Screen } from "./dialog.ts";
import { type Child, h, setChildren } from "./dom.ts";
import { starRow } from "./icons.ts";

function line(words: string | false, style?: string): Child {
  return words !== false && h("p", { class: style }, words);
}

/** What starting afresh is called: some games have only the one board. */
export function restartLabel({ session, text }: App): string {
  return session.state.seed === undefined ? text.playAgain : text.newGame;
}

function dailyVerdict({ session, text }: App): Child[] {
  const { date, score } = session.state;
  const result = session.profile.daily.results.find((result) => result.date === date);
  if (!result) return [line(text.notCounted)];
  // Finishing earns the first star, whatever par turns out to be.
  const { stars = 1 } = result;
  return [
    starRow(stars, text.dailyStars(stars)),
    line(result.score !== score && text.counted(result.score)),
  ];
}

function verdict(app: App): Child[] {
  const { session, text } = app;
  const { mode, score, assisted, level = 1, target = 0, rivalScore } = session.state;
  if (rivalScore !== undefined) {
    return [line(text.rival(score - rivalScore), score < rivalScore ? "" : "cheer")];
  }
  if (mode === "daily") return dailyVerdict(app);
  const isBest = score > 0 && score >= session.best;
  return [
    line(isBest && (assisted ? text.bestAssisted(score) : text.newBest), "cheer"),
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
  const hasResult = session.profile.daily.results.some((result) => result.date === date);
  return [
    hasResult &&
      app.button(
        text.shareResult,
        () => app.withScreens((screens) => screens.shareDaily()),
        "primary",
      ),
    app.button(restartLabel(app), () => app.restart(), hasResult ? "" : "primary"),
    mode === "classic" && app.button(text.retryLevel, () => play.retry()),
    mode === "free" && moves > 0 && app.button(text.undo, () => play.undo()),
    mode === "challenge" &&
      app.button(text.watchRival, () => app.withScreens((screens) => screens.watchRival())),
    moves > 0 && app.button(text.review, () => app.withScreens((screens) => screens.review())),
    app.button(text.challengeFriend, () => app.withScreens((screens) => screens.shareChallenge())),
    // These have one board, and a friend who came by a link has seen no other way on.
    (mode === "daily" || mode === "challenge") &&
      app.button(text.modes.classic, () => session.open({ mode: "classic" })),
  ];
}

function figures(app: App): Child[] {
  const { session, text, par } = app;
  const { score, moves } = session.state;
  // Only a board that was finished here is measured.
  const measured = !session.visiting && !session.isFollowing && moves > 0 && par.last;
  return [
    line(n(score), "total"),
    ...verdict(app),
    measured && line(`${text.thisBoard(measured.score)} · ${text.par(measured.par)}`, "quiet"),
  ];
}

/** What a player sees when a game is over. */
export function ending(app: App): Screen {
  const summary = h("div", { class: "summary" });
  const title = (): string =>
    app.session.state.mode === "classic" ? app.text.gameOver : app.text.finished;
  let spoken = "";

  const update = (): void => {
    setChildren(summary, figures(app));
    const lines = [...summary.children].map(
      (it) => it.textContent || it.getAttribute("aria-label"),
    );
    const words = [title(), ...lines].join(" · ");
    if (words !== spoken) app.announce(words);
    spoken = words;
  };
  return {
    isFinal: true,
    update,
    draw() {
      update();
      return { title: title(), body: [summary, h("div", { class: "choices" }, ...choices(app))] };
    },
  };
}
