import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

function leaving(stars: number): string {
  return stars === 0 ? "별을 모두 없애고" : `별을 ${stars}개 남기고`;
}

export const coach: ScreenStrings["coach"] = {
  looking: "플레이를 살펴보는 중…",
  goodMove: (move) => `${move}번째 수가 좋았어요!`,
  popped: (colour, stars, points) =>
    `${colour} ${stars}개를 한 번에 터뜨려 ${formatNumber(points)}점을 얻었어요.`,
  joined: (colour, from, to, points) =>
    `${from > 1 ? `${colour} ${from}개를 ${to}개로 늘린` : `${colour} ${to}개를 모은`} 뒤 터뜨려 ${formatNumber(points)}점을 얻었어요.`,
  lessons: (count) => (count === 0 ? "이번에는 알려 줄 팁이 없어요." : "이렇게 해 보세요"),
  // These three are conditions, which `grows` completes.
  othersFirst: (count) => `다른 묶음 ${count}개를 먼저 터뜨리면`,
  theseFirst: (count) =>
    count === 1 ? "이 묶음을 먼저 터뜨리면" : `이 묶음 ${count}개를 먼저 터뜨리면`,
  tooEarly: (colour, count) => `${colour}은 아직 일러요! ${count}수 더 기다리면`,
  grows: (first, colour, yours, better) =>
    `${first} ${colour} ${yours.stars}개가 ${better.stars}개로 늘어서, ${formatNumber(yours.points)}점 대신 ${formatNumber(better.points)}점을 얻어요.`,
  ending: (count, yours, better) =>
    `${count}수 만에 ${leaving(better.stars)} 끝내면, 이 판에서 ${formatNumber(yours.points)}점 대신 ${formatNumber(better.points)}점을 얻어요.`,
  tryMove: (move) => `${move}번째 수 해 보기`,
  chart: "그래프와 코치 최고 점수",

  joinTask: (colour, stars, count) => `빛나는 ${colour} ${stars}개를 ${count}수 만에 모아 보세요.`,
  endingTask: (count, { stars, points }) =>
    `${count}수 만에 ${leaving(stars)} ${formatNumber(points)}점으로 끝내 보세요.`,
  firstLit: (star) => `빛나는 별 중 하나: ${star}`,
  progress: {
    trying: "직접 해 보세요",
    astray: "더 빠른 길이 있어요",
    joined: "모였어요. 터뜨리세요!",
    missed: "아쉬워요. 다시 해 봐요!",
  },
  solved: (points) => `해냈어요! ${formatNumber(points)}점`,
  showMe: "정답 보기",
  done: "완료",
  popOf: (pop, count) => `${count}수 중 ${pop}번째`,
  gained: (points) => `${formatNumber(points)}점 더 얻었어요!`,

  hintedMove: (move) => `${move}번째 수: 코치의 힌트`,
  usesItems: (items) => `사용 아이템: ${items.join(", ")}`,

  seeAhead: "미리 보기",
  seeAheadHelp: "묶음을 고르면 별이 떨어질 자리를 보여 줘요.",
  colourCounts: "색깔별 별 개수",
  willJoin: (colour, stars) => `${colour} ${stars}개가 모여요.`,

  howToJoin: "두 묶음 사이의 별을 터뜨리면 하나로 모여요.",
  howToSave: "가장 많은 색은 끝까지 아껴 두고, 다른 색을 위에서부터 터뜨리세요.",
  moreHelp: "레벨, 아이템, 단축키",
};
