import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

function leaving(stars: number): string {
  return stars === 0 ? "一顆不剩" : `剩下 ${stars} 顆`;
}

export const coach: ScreenStrings["coach"] = {
  looking: "正在看你的走法…",
  goodMove: (move) => `第 ${move} 步走得好！`,
  popped: (colour, stars, points) =>
    `你一次消掉 ${stars} 顆${colour}，得了 ${formatNumber(points)} 分。`,
  joined: (colour, from, to, points) =>
    `${from > 1 ? `你讓 ${from} 顆${colour}變成 ${to} 顆` : `你把 ${to} 顆${colour}連在一起`}，消掉後得了 ${formatNumber(points)} 分。`,
  lessons: (count) => (count === 0 ? "這一盤沒有小訣竅要教你。" : "試試這樣做"),
  othersFirst: (count) => `先消掉另外 ${count} 組`,
  theseFirst: (count) => `先消掉這 ${count} 組`,
  tooEarly: (colour, count) => `${colour}消得太早了！再等 ${count} 步`,
  grows: (first, colour, yours, better) =>
    `${first}，你的 ${yours.stars} 顆${colour}就會變成 ${better.stars} 顆：能得 ${formatNumber(better.points)} 分，而不是 ${formatNumber(yours.points)} 分。`,
  ending: (count, yours, better) =>
    `更好的收尾只要 ${count} 步，${leaving(better.stars)}：這盤能得 ${formatNumber(better.points)} 分，而不是 ${formatNumber(yours.points)} 分。`,
  tryMove: (move) => `試試第 ${move} 步`,
  chart: "圖表和教練的最高分",

  joinTask: (colour, stars, count) =>
    `把亮著的 ${stars} 顆${colour}連起來。要先消掉 ${count} 組別的顏色。`,
  endingTask: (count, { stars, points }) =>
    `讓這盤得到 ${formatNumber(points)} 分。要走 ${count} 步，${leaving(stars)}。`,
  firstLit: (star) => `其中一顆亮著的星星：${star}`,
  progress: {
    trying: "換你了",
    astray: "有更快的方法",
    joined: "連起來了，消掉它們！",
    missed: "差一點，再試一次！",
  },
  solved: (points) => `成功了！${formatNumber(points)} 分`,
  showMe: "看答案",
  done: "完成",
  popOf: (pop, count) => `第 ${pop} 步，共 ${count} 步`,
  gained: (points) => `多得 ${formatNumber(points)} 分！`,

  hintedMove: (move) => `第 ${move} 步：教練的提示`,
  usesItems: (items) => `用到：${items.join("、")}`,

  seeAhead: "預看下一步",
  seeAheadHelp: "選取一組時，顯示星星會落到哪裡。",
  colourCounts: "每種顏色的星星數",
  willJoin: (colour, stars) => `${stars} 顆${colour}會連在一起。`,

  howToJoin: "消掉夾在中間的星星，兩組就會連起來。",
  howToSave: "把最多的顏色留到最後，先從上面消別的顏色。",
  moreHelp: "關卡、道具和按鍵",
};
