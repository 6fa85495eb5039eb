import { h } from "../util/dom.ts";
import type { GameOptions } from "../wasm/index.ts";
import { describeGame } from "./describe.ts";
import type { Needs } from "./services.ts";

export type StartNeeds = Needs<"words" | "look" | "archive" | "send" | "dialog" | "button">;

/** Starts a game, asking first if that would end one that is underway. */
export function startAfterAsking(
  needs: StartNeeds,
  options: GameOptions,
  onStarted?: () => void,
): void {
  const { words, archive, send, dialog, button } = needs;
  const ended = archive.endedBy(options);
  const start = (): void => {
    send({ type: "start", options });
    onStarted?.();
  };
  if (!ended?.view.isUnderway) {
    start();
    return;
  }
  dialog.push({
    draw() {
      const text = words();
      const keep = button(text.keepPlaying, () => dialog.back(), "primary");
      return {
        title: text.endTitle,
        body: [
          h("p", {}, text.endWarning(describeGame(needs, ended.state))),
          h("div", { class: "choices" }, keep, button(text.endAndStart, start)),
        ],
      };
    },
  });
}
