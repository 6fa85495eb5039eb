import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

export const run: ScreenStrings["run"] = {
  shortBy: (level, points) => `差 ${formatNumber(points)} 分就能通過第 ${level} 關`,
  newBest: "你的最高分！",
  rival: (ahead) =>
    ahead === 0
      ? "平手！"
      : ahead > 0
        ? `你贏了 ${formatNumber(ahead)} 分！`
        : `落後 ${formatNumber(-ahead)} 分`,
  counted: (score) => `當日成績：${formatNumber(score)}`,
  notCounted: "使用過輔助，不計入成績。",
  onlyPracticeLeft: "再玩這一局只算練習。",
  rivalHadHelp: "朋友用過復原、提示或重試。",

  levelsPassed: () => "通過關數",
  bestBoard: "最佳一盤",
  lastBoard: "最後一盤",
  biggestPop: "最大消除",

  lastChance: "最後機會！",
  offerItem: {
    hammer: (points) => `還差 ${formatNumber(points)} 分。要用鎚子嗎？`,
    brush: (points) => `還差 ${formatNumber(points)} 分。要用刷子嗎？`,
    shuffle: (points) => `還差 ${formatNumber(points)} 分。要用洗牌嗎？`,
  },
  noThanks: "不用了",

  allStars: "三顆星全拿！",
  streak: () => "連續天數",
  nextBoard: "距離下一局",
  dailyNumber: (number) => `消滅星星 每日一局 #${number}`,
  dailyRules:
    "完成得一顆星，超過進度條上的兩個標記再各得一顆。以第一次無輔助的成績為準。補玩不計入連續天數。",
};
