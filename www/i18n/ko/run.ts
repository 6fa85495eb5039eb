import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

export const run: ScreenStrings["run"] = {
  shortBy: (level, points) => `레벨 ${level} 통과까지 ${formatNumber(points)}점 부족`,
  newBest: "내 최고 점수!",
  rival: (ahead) =>
    ahead === 0
      ? "무승부!"
      : ahead > 0
        ? `${formatNumber(ahead)}점 차로 승리!`
        : `${formatNumber(-ahead)}점 뒤졌어요`,
  counted: (score) => `이날의 결과: ${formatNumber(score)}점`,
  notCounted: "도움을 받으면 결과에 들어가지 않아요.",
  onlyPracticeLeft: "이 판을 다시 하면 연습이 돼요.",
  rivalHadHelp: "친구는 되돌리기나 힌트, 재도전을 썼어요.",

  levelsPassed: () => "통과한 레벨",
  bestBoard: "최고의 판",
  lastBoard: "마지막 판",
  biggestPop: "최대 묶음",

  lastChance: "마지막 기회!",
  offerItem: {
    hammer: (points) => `${formatNumber(points)}점 부족해요. 망치를 쓸까요?`,
    brush: (points) => `${formatNumber(points)}점 부족해요. 붓을 쓸까요?`,
    shuffle: (points) => `${formatNumber(points)}점 부족해요. 섞기를 쓸까요?`,
  },
  noThanks: "안 쓸래요",

  allStars: "별점 3개 달성!",
  streak: () => "연속 일수",
  nextBoard: "다음 판까지",
  dailyNumber: (number) => `PopStar 데일리 #${number}`,
  dailyRules:
    "끝까지 하면 별점 1개, 막대의 두 눈금을 넘을 때마다 1개씩 더 받아요. 도움 없이 한 첫 도전이 결과로 남아요. 지난 날짜의 판은 연속 일수에 들어가지 않아요.",
};
