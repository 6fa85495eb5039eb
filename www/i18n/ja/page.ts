import type { Obstacles, PageStrings } from "../en/page.ts";

export const obstacles: Obstacles = {
  tooOld: "このブラウザは古いため遊べません。更新するか、別のブラウザを使ってください。",
  noWasm: "ゲームに必要なWebAssemblyがオフになっています。ロックダウンモードが原因かもしれません。",
};

export const page: PageStrings = {
  needsScript: "JavaScriptが必要です。",
  cannotLoad: "読み込めませんでした。",
  retry: "再試行",

  description:
    "同じ色の星をまとめて消して、夜空をすっきり。無料、広告なし、登録不要で、オフラインでも遊べます。",
  dailyShortcut: "今日の盤面",
};
