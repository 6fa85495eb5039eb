import type { ScreenStrings } from "../en/screens.ts";

export const phone: ScreenStrings["phone"] = {
  copy: "複製",
  backup:
    "進度和紀錄只存在這個瀏覽器裡，可能會被清除。可以用檔案或複製貼上來備份，或帶到別的瀏覽器。",
  copyData: "複製進度",
  pasteData: "貼上進度",
  copyInParts: "遊戲太多，無法一次複製。請逐份複製、貼上。",
  copyPart: (part, parts) => `複製第 ${part} 份（共 ${parts} 份）`,
  bringTitle: "帶入進度",
  howToBring: (settings, copyData) =>
    `請在原本玩的地方打開「${settings}」，按「${copyData}」，再回到這裡。`,
  paste: "貼上",
  pasteHere: "也可以貼在這個框裡",
  pasteByHand: "這個瀏覽器不允許讀取剪貼簿，請自行貼到框裡。",

  installOffer: "把消滅星星裝成 App？離線也能玩。",
  install: "安裝",
  showHow: "看做法",
  homeScreenTitle: "加入主畫面",
  steps: {
    copy: "進度和紀錄不會自動跟過去，請先複製。",
    add: "打開瀏覽器的「分享」選單，選「加入主畫面」。",
    bring: (bring) => `從主畫面打開消滅星星，按「${bring}」。`,
  },
  leftInBrowser: "以前玩過嗎？進度還留在瀏覽器裡。",
  bring: "帶過來",
};
