import type { App } from "../app.ts";
import { isUnderway } from "../storage/saves.ts";
import { h } from "../ui/dom.ts";
import type { GameOptions } from "../wasm.ts";
import { describeGame, wordsOf } from "./words.ts";

/** Starts a game, asking first if that would end one that is underway. */
export function startAfterAsking(app: App, options: GameOptions, onStarted?: () => void): void {
  const ended = app.session.endedBy(options);
  const start = (): void => {
    app.session.start(options);
    onStarted?.();
  };
  if (!ended || !isUnderway(ended.state)) {
    start();
    return;
  }
  app.dialog.push({
    draw() {
      const text = wordsOf(app);
      const keep = app.button(text.keepPlaying, () => app.dialog.back(), "primary");
      return {
        title: text.endTitle,
        body: [
          h("p", {}, text.endWarning(describeGame(app, ended.state))),
          h("div", { class: "choices" }, keep, app.button(text.endAndStart, start)),
        ],
      };
    },
  });
}
