import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

function leaving(stars: number): string {
  return stars === 0 ? "一颗不剩" : `剩下 ${stars} 颗`;
}

export const coach: ScreenStrings["coach"] = {
  looking: "正在看你的走法…",
  goodMove: (move) => `第 ${move} 步走得好！`,
  popped: (colour, stars, points) =>
    `你一次消掉 ${stars} 颗${colour}，得了 ${formatNumber(points)} 分。`,
  joined: (colour, from, to, points) =>
    `${from > 1 ? `你让 ${from} 颗${colour}变成 ${to} 颗` : `你把 ${to} 颗${colour}连在一起`}，消掉后得了 ${formatNumber(points)} 分。`,
  lessons: (count) => (count === 0 ? "这一盘没有小诀窍要教你。" : "试试这样做"),
  othersFirst: (count) => `先消掉另外 ${count} 组`,
  theseFirst: (count) => `先消掉这 ${count} 组`,
  tooEarly: (colour, count) => `${colour}消得太早了！再等 ${count} 步`,
  grows: (first, colour, yours, better) =>
    `${first}，你的 ${yours.stars} 颗${colour}就会变成 ${better.stars} 颗：能得 ${formatNumber(better.points)} 分，而不是 ${formatNumber(yours.points)} 分。`,
  ending: (count, yours, better) =>
    `更好的收尾只要 ${count} 步，${leaving(better.stars)}：这盘能得 ${formatNumber(better.points)} 分，而不是 ${formatNumber(yours.points)} 分。`,
  tryMove: (move) => `试试第 ${move} 步`,
  chart: "图表和教练的最高分",

  joinTask: (colour, stars, count) =>
    `把亮着的 ${stars} 颗${colour}连起来。要先消掉 ${count} 组别的颜色。`,
  endingTask: (count, { stars, points }) =>
    `让这盘得到 ${formatNumber(points)} 分。要走 ${count} 步，${leaving(stars)}。`,
  firstLit: (star) => `其中一颗亮着的星星：${star}`,
  progress: {
    trying: "轮到你了",
    astray: "有更快的方法",
    joined: "连起来了，消掉它们！",
    missed: "差一点，再试一次！",
  },
  solved: (points) => `成功了！${formatNumber(points)} 分`,
  showMe: "看答案",
  done: "完成",
  popOf: (pop, count) => `第 ${pop} 步，共 ${count} 步`,
  gained: (points) => `多得 ${formatNumber(points)} 分！`,

  hintedMove: (move) => `第 ${move} 步：教练的提示`,
  usesItems: (items) => `用到：${items.join("、")}`,

  seeAhead: "预看下一步",
  seeAheadHelp: "选中一组时，显示星星会落到哪里。",
  colourCounts: "每种颜色的星星数",
  willJoin: (colour, stars) => `${stars} 颗${colour}会连在一起。`,

  howToJoin: "消掉夹在中间的星星，两组就会连起来。",
  howToSave: "把最多的颜色留到最后，先从上面消别的颜色。",
  moreHelp: "关卡、道具和按键",
};
