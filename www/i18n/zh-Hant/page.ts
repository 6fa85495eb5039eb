import type { Obstacles, PageStrings } from "../en/page.ts";

export const obstacles: Obstacles = {
  tooOld: "瀏覽器太舊，請更新或換一個。",
  noWasm: "遊戲需要 WebAssembly，但這裡把它關掉了，可能是開啟了封閉模式。",
};

export const page: PageStrings = {
  needsScript: "需要啟用 JavaScript。",
  cannotLoad: "遊戲無法載入。",
  retry: "重試",

  description: "消除成群的星星，清空整片夜空。免費、無廣告、免註冊，離線也能玩。",
  dailyShortcut: "每日一局",
};
