import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

export const home: ScreenStrings["home"] = {
  about: {
    journey: "十二星座，120 個關卡",
    classic: "你能闖到第幾關？",
    daily: "每天一局，人人相同",
    puzzle: "一顆也不留",
    free: "棋盤和規則由你定",
  },
  newRun: "新的一局",
  journeyDone: "全部過關",
  dailyWaits: "今天的還沒玩",
  grade: (grade) => `難度 ${grade}`,
  rating: (rating) => `等級分 ${formatNumber(rating)}`,
  anySize: "任意大小",
  more: "更多",

  latestBoards: "最近的經典棋盤",
  latestDays: "最近的每日一局",
  trendSoon: "再玩幾盤就能看到趨勢。",
  trend: (count, now, before) =>
    `最近 ${count} 盤平均 ${formatNumber(now)} 分，之前 ${count} 盤平均 ${formatNumber(before)} 分。`,
};
