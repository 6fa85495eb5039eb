import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

export const home: ScreenStrings["home"] = {
  about: {
    journey: "열두 별자리, 120개 레벨",
    classic: "어디까지 갈까요?",
    daily: "모두가 같은 판",
    puzzle: "별을 남김없이",
    free: "규칙은 내 맘대로",
  },
  newRun: "새 게임",
  journeyDone: "모든 레벨 통과",
  dailyWaits: "새로운 판",
  grade: (grade) => `난이도 ${grade}`,
  rating: (rating) => `실력 ${formatNumber(rating)}`,
  anySize: "원하는 크기",
  more: "더 보기",

  latestBoards: "최근 클래식 기록",
  latestDays: "최근 데일리 기록",
  trendSoon: "몇 판 더 하면 점수 변화를 볼 수 있어요.",
  trend: (count, now, before) =>
    `최근 ${count}판의 평균은 ${formatNumber(now)}점, 그 전 ${count}판은 ${formatNumber(before)}점이에요.`,
};
