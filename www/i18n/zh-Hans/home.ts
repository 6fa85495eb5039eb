import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

export const home: ScreenStrings["home"] = {
  about: {
    journey: "十二星座，120 个关卡",
    classic: "你能闯到第几关？",
    daily: "每天一局，人人相同",
    puzzle: "一颗也不留",
    free: "棋盘和规则由你定",
  },
  newRun: "新的一局",
  journeyDone: "全部过关",
  dailyWaits: "今天的还没玩",
  grade: (grade) => `难度 ${grade}`,
  rating: (rating) => `等级分 ${formatNumber(rating)}`,
  anySize: "任意大小",
  more: "更多",

  latestBoards: "最近的经典棋盘",
  latestDays: "最近的每日一局",
  trendSoon: "再玩几盘就能看到趋势。",
  trend: (count, now, before) =>
    `最近 ${count} 盘平均 ${formatNumber(now)} 分，之前 ${count} 盘平均 ${formatNumber(before)} 分。`,
};
