import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

function leaving(stars: number): string {
  return stars === 0 ? "全消し" : `残り${stars}個`;
}

export const coach: ScreenStrings["coach"] = {
  looking: "プレイをチェック中…",
  goodMove: (move) => `${move}手目がナイス！`,
  popped: (colour, stars, points) =>
    `${colour}を${stars}個まとめて消して、${formatNumber(points)}点とれました。`,
  joined: (colour, from, to, points) =>
    `${from > 1 ? `${colour}を${from}個から${to}個にふやして` : `${colour}を${to}個つなげて`}消し、${formatNumber(points)}点とれました。`,
  lessons: (count) => (count === 0 ? "今回はアドバイスなし。" : "ためしてみよう"),
  // These three are conditions, which `grows` completes.
  othersFirst: (count) => `先にほかのグループを${count}つ消すと`,
  theseFirst: (count) =>
    count === 1 ? "先にこのグループを消すと" : `先にこの${count}グループを消すと`,
  tooEarly: (colour, count) => `${colour}はまだ早い！あと${count}手待つと`,
  grows: (first, colour, yours, better) =>
    `${first}、${colour}が${yours.stars}個から${better.stars}個にふえて、${formatNumber(yours.points)}点が${formatNumber(better.points)}点になります。`,
  ending: (count, yours, better) =>
    `うまく消せば${count}手で${leaving(better.stars)}。この盤面の${formatNumber(yours.points)}点が${formatNumber(better.points)}点になります。`,
  tryMove: (move) => `${move}手目をためす`,
  chart: "グラフとコーチのベスト",

  joinTask: (colour, stars, count) => `光っている${colour}${stars}個を、${count}手でつなげよう。`,
  endingTask: (count, { stars, points }) =>
    `${count}手で${leaving(stars)}にして、${formatNumber(points)}点で終えよう。`,
  firstLit: (star) => `光っている星の1つ：${star}`,
  progress: {
    trying: "やってみよう",
    astray: "もっと近道があるよ",
    joined: "つながった！消そう！",
    missed: "おしい！もう一度！",
  },
  solved: (points) => `できた！${formatNumber(points)}点`,
  showMe: "お手本",
  done: "完了",
  popOf: (pop, count) => `${pop}手目／全${count}手`,
  gained: (points) => `${formatNumber(points)}点アップ！`,

  hintedMove: (move) => `${move}手目：コーチのヒント`,
  usesItems: (items) => `使うアイテム：${items.join("、")}`,

  seeAhead: "先読み",
  seeAheadHelp: "グループを選ぶと、星が落ちる場所を表示します。",
  colourCounts: "色ごとの星の数",
  willJoin: (colour, stars) => `${colour}が${stars}個つながります。`,

  howToJoin: "間にある星を消すと、2つのグループがつながります。",
  howToSave: "いちばん多い色は最後まで残して、ほかの色を上から消しましょう。",
  moreHelp: "レベル・アイテム・キー",
};
