import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

export const run: ScreenStrings["run"] = {
  shortBy: (level, points) => `差 ${formatNumber(points)} 分就能通过第 ${level} 关`,
  newBest: "你的最高分！",
  rival: (ahead) =>
    ahead === 0
      ? "平局！"
      : ahead > 0
        ? `你赢了 ${formatNumber(ahead)} 分！`
        : `落后 ${formatNumber(-ahead)} 分`,
  counted: (score) => `当日成绩：${formatNumber(score)}`,
  notCounted: "使用过辅助，不计入成绩。",
  onlyPracticeLeft: "再玩这一局只算练习。",
  rivalHadHelp: "朋友用过撤销、提示或重试。",

  levelsPassed: () => "通过关数",
  bestBoard: "最佳一盘",
  lastBoard: "最后一盘",
  biggestPop: "最大消除",

  lastChance: "最后机会！",
  offerItem: {
    hammer: (points) => `还差 ${formatNumber(points)} 分。要用锤子吗？`,
    brush: (points) => `还差 ${formatNumber(points)} 分。要用刷子吗？`,
    shuffle: (points) => `还差 ${formatNumber(points)} 分。要用洗牌吗？`,
  },
  noThanks: "不用了",

  allStars: "三颗星全拿！",
  streak: () => "连续天数",
  nextBoard: "距离下一局",
  dailyNumber: (number) => `消灭星星 每日一局 #${number}`,
  dailyRules:
    "完成得一颗星，超过进度条上的两个标记再各得一颗。以第一次无辅助的成绩为准。补玩不计入连续天数。",
};
