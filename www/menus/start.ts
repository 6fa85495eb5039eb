import type { GameOptions } from "../wasm/index.ts";
import { type ConfirmNeeds, confirm } from "./confirm.ts";
import { describeGame } from "./describe.ts";
import type { Needs } from "./services.ts";

export type StartNeeds = ConfirmNeeds & Needs<"look" | "archive" | "send">;

/** Starts a game, asking first if that would end one that is underway. */
export function startAfterAsking(
  needs: StartNeeds,
  options: GameOptions,
  onStarted?: () => void,
): void {
  const ended = needs.archive.endedBy(options);
  const start = (): void => {
    needs.send({ type: "start", options });
    onStarted?.();
  };
  if (!ended?.view.isUnderway) {
    start();
    return;
  }
  confirm(needs, {
    draw: (text) => ({
      title: text.endTitle,
      warning: text.endWarning(describeGame(needs, ended.state)),
      no: text.keepPlaying,
      yes: text.endAndStart,
    }),
    onYes: start,
  });
}
