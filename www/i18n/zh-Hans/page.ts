import type { Obstacles, PageStrings } from "../en/page.ts";

export const obstacles: Obstacles = {
  tooOld: "浏览器太旧，请更新或换一个。",
  noWasm: "游戏需要 WebAssembly，但这里把它关掉了，可能是开启了锁定模式。",
};

export const page: PageStrings = {
  needsScript: "需要启用 JavaScript。",
  cannotLoad: "游戏无法加载。",
  retry: "重试",

  description: "消除成群的星星，清空整片夜空。免费、无广告、免注册，离线也能玩。",
  dailyShortcut: "每日一局",
};
