import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

export const home: ScreenStrings["home"] = {
  about: {
    journey: "12星座をめぐる120レベル",
    classic: "どこまで行ける？",
    daily: "みんな同じ盤面",
    puzzle: "星をぜんぶ消そう",
    free: "好きなルールで",
  },
  newRun: "はじめから",
  journeyDone: "全レベルクリア",
  dailyWaits: "新しい盤面",
  grade: (grade) => `難易度${grade}`,
  rating: (rating) => `レート ${formatNumber(rating)}`,
  anySize: "サイズ自由",
  more: "その他",

  latestBoards: "最近のクラシック",
  latestDays: "最近のデイリー",
  trendSoon: "あと何回か遊ぶと、スコアの変化が見られます。",
  trend: (count, now, before) =>
    `最近${count}回の平均は${formatNumber(now)}点、その前の${count}回は${formatNumber(before)}点です。`,
};
