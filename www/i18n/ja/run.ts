import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

export const run: ScreenStrings["run"] = {
  shortBy: (level, points) => `レベル${level}クリアまであと${formatNumber(points)}点`,
  newBest: "自己ベスト！",
  rival: (ahead) =>
    ahead === 0
      ? "引き分け！"
      : ahead > 0
        ? `${formatNumber(ahead)}点差で勝ち！`
        : `${formatNumber(-ahead)}点差で負け`,
  counted: (score) => `この日の結果：${formatNumber(score)}点`,
  notCounted: "アシストありは、この日の結果になりません。",
  onlyPracticeLeft: "この盤面をもう一度遊ぶと、練習になります。",
  rivalHadHelp: "友だちは1手戻す・ヒント・リトライのどれかを使いました。",

  levelsPassed: () => "クリア数",
  bestBoard: "ベスト盤面",
  lastBoard: "最後の盤面",
  biggestPop: "最大消し",

  lastChance: "ラストチャンス！",
  offerItem: {
    hammer: (points) => `あと${formatNumber(points)}点。ハンマーを使う？`,
    brush: (points) => `あと${formatNumber(points)}点。ブラシを使う？`,
    shuffle: (points) => `あと${formatNumber(points)}点。シャッフルする？`,
  },
  noThanks: "使わない",

  allStars: "スター3個達成！",
  streak: () => "連続日数",
  nextBoard: "次の盤面まで",
  dailyNumber: (number) => `PopStar デイリー #${number}`,
  dailyRules:
    "最後まで遊ぶとスター1個、バーの2つの目もりをこえるともう1個ずつもらえます。アシストなしの1回目が結果になります。過去の日の分は連続日数に入りません。",
};
