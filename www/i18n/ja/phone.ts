import type { ScreenStrings } from "../en/screens.ts";

export const phone: ScreenStrings["phone"] = {
  copy: "コピー",
  backup:
    "ゲームと記録はこのブラウザに保存され、消えてしまうこともあります。ファイルやコピーと貼り付けで、バックアップしたり、別のブラウザに引き継いだりできます。",
  copyData: "データをコピー",
  pasteData: "データを貼る",
  copyInParts: "ゲームが多くて一度にコピーできません。1つずつコピーして貼り付けてください。",
  copyPart: (part, parts) => `コピー（${part}/${parts}）`,
  bringTitle: "データの引き継ぎ",
  howToBring: (settings, copyData) =>
    `前に遊んでいたところで「${settings}」を開いて「${copyData}」を押し、ここに戻ってください。`,
  paste: "貼り付け",
  pasteHere: "この枠に貼り付けてもOK",
  pasteByHand: "このブラウザではクリップボードを読めません。枠に直接貼り付けてください。",

  installOffer: "PopStarをアプリにしますか？オフラインでも遊べます。",
  install: "インストール",
  showHow: "やり方",
  homeScreenTitle: "ホーム画面に追加",
  steps: {
    copy: "ゲームと記録は自動では引き継がれません。先にコピーしてください。",
    add: "ブラウザの共有メニューを開き、「ホーム画面に追加」を選びます。",
    bring: (bring) => `ホーム画面からPopStarを開き、「${bring}」を押します。`,
  },
  leftInBrowser: "前にも遊びましたか？データはブラウザに残っています。",
  bring: "引き継ぐ",
};
