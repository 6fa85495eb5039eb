// A star on the board is 星, and one that is earned is スター.
import type { Pack, Strings } from "../en/index.ts";
import { LATIN_LOGO } from "../logos.ts";
import { formatNumber } from "./numbers.ts";
import { obstacles } from "./page.ts";
import screens from "./screens.ts";
import { show } from "./show.ts";

function leaving(stars: number): string {
  return stars === 0 ? "全消し" : `残り${formatNumber(stars)}個`;
}

function since(missingFile: string | undefined): string {
  return missingFile ? `ファイル ${missingFile} がないため、` : "";
}

const strings: Strings = {
  number: formatNumber,
  show,
  logo: LATIN_LOGO,
  title: "PopStar",
  modes: {
    classic: "クラシック",
    daily: "デイリー",
    free: "フリー",
    challenge: "チャレンジ",
    journey: "星座の旅",
    puzzle: "パズル",
  },
  practice: "練習",
  replay: "リプレイ",
  level: (level) => `レベル${level}`,
  grade: (grade) => `パズル · 難易度${grade}`,
  score: "スコア",
  best: (score) => `ベスト ${formatNumber(score)}`,
  bestAssisted: (score) => `アシストベスト ${formatNumber(score)}`,
  target: (score) => `目標 ${formatNumber(score)}`,
  toBeat: (score) => `相手 ${formatNumber(score)}`,
  toBeatAssisted: (score) => `相手 ${formatNumber(score)}（アシスト）`,
  targetReached: "目標達成！",

  menu: "メニュー",
  close: "閉じる",
  back: "戻る",
  cancel: "キャンセル",
  mute: "消音",
  undo: "1手戻す",
  redo: "1手進む",
  hint: "ヒント",
  zoom: "拡大",
  items: { hammer: "ハンマー", brush: "ブラシ", shuffle: "シャッフル" },
  held: (item, count) => `${item}、残り${count}個`,
  earned: (item) => `${item}をゲット！`,
  itemNotes: {
    first: {
      hammer: "ハンマーで星を1つ消せるよ",
      brush: "ブラシで星1つの色を変えられるよ",
      shuffle: "シャッフルで星をまぜられるよ",
    },
    full: { hammer: "ハンマーは満タン", brush: "ブラシは満タン", shuffle: "シャッフルは満タン" },
    empty: {
      hammer: "8個まとめて消すとハンマー獲得",
      brush: "14個まとめて消すとブラシ獲得",
      shuffle: "残り5個以下でシャッフル獲得",
    },
  },
  useItem: { hammer: "ハンマーを使う", brush: "ブラシを使う", shuffle: "シャッフルする" },
  pickAnItem: "ラストチャンス：アイテムを使おう",
  pickForHammer: "消す星を選ぼう",
  pickForBrush: "色を選んでから星を選ぼう",

  firstCue: "タップ、もう1回タップ",
  firstCueOneTap: "タップで消そう",
  offerOneTap: "1タップで消す？",
  yes: "はい",
  preview: (count, points) => `${formatNumber(count)}個 · ${formatNumber(points)}点`,
  starsLeft: (count) => `残り${formatNumber(count)}個`,
  bonus: (points) => `ボーナス ${formatNumber(points)}`,
  toBonus: (count) => `あと${count}個消すとボーナス`,
  perfect: "全消し！",
  praise: ["いいね！", "ナイス！", "すごい！", "さいこう！"],
  thinking: "考え中…",
  ideas: {
    save: (colour, count, joined) =>
      `${colour}を残そう：${count}個${joined === count ? "ぜんぶ" : `のうち${joined}個が`}つながるよ`,
    keep: (colour, count) => `この${colour}${count}個はとっておこう`,
    ready: (colour, count) => `この${colour}${count}個は今が消しどき`,
    finish: (left, bonus) => `${leaving(left)}にできるよ。ボーナス${formatNumber(bonus)}点！`,
  },
  purposes: {
    // A condition, which the others complete.
    pop: (colour) => `この${colour}を消すと`,
    scores: (pop, points) => `${pop}${formatNumber(points)}点`,
    joins: (pop, colour, from, to) =>
      `${pop}、${colour}が${from > 1 ? `${from}個から${to}個になるよ` : `${to}個つながるよ`}`,
    prepares: (pop, colour, count, pops) =>
      `${pop}、${pops === 1 ? "次に" : `${pops}手後に`}${colour}${count}個をまとめて消せるよ`,
    finishes: (pop, pops, left) =>
      `${pop}、${pops === 1 ? "" : `${pops}手で`}${leaving(left)}にできるよ`,
  },
  hintAgain: "もう一度押すとくわしく",
  lastBoard: (score) => `前の盤面 ${formatNumber(score)}`,
  review: "ふり返り",

  gameOver: "ゲームオーバー",
  finished: "ゲーム終了",
  levelClear: "クリア！",
  solved: "とけた！",
  notYet: "ざんねん",
  dailyStars: (count) => `スター3個中${count}個`,
  todayWaits: "これは別の日の盤面です。",
  tips: { helpCost: "アシストありの記録は別になります" },
  newGame: "新しいゲーム",
  playAgain: "もう一度",
  choices: {
    today: "今日の盤面",
    retry: "リトライ",
    undo: "1手戻す",
    review: "ふり返り",
    challenge: "対戦する",
    shareResult: "結果をシェア",
    watchRival: "相手のプレイ",
    leave: "戻る",
    tryAgain: "やり直す",
    goBack: "そこから再開",
    nextLevel: "次のレベル",
    nextPuzzle: "次のパズル",
    starMap: "星座マップ",
    beginJourney: "星座の旅へ",
  },

  board: "盤面。矢印キーで移動、Enterで選んで消します。NとPでグループ間を移動します。",
  colours: ["赤", "緑", "青", "黄色", "紫", "オレンジ", "白"],
  place: (column, row) => `${column}列目、${row}行目`,
  groupCell: (colour, size, place) => `${colour}、${size}個のグループ、${place}`,
  loneCell: (colour, place) => `${colour}、1個だけ、${place}`,
  emptyCell: (place) => `空きマス、${place}`,
  pieces: { stone: "石", rocket: "ロケット", comet: "すい星" },
  pieceCell: (piece, place) => `${piece}、${place}`,
  effects: {
    stones: "石がこわれました。",
    rockets: "ロケットが飛びました。",
    comets: "すい星が着地しました。",
  },
  popped: (count, points) => `${formatNumber(count)}個消して${formatNumber(points)}点。`,
  used: (item) => `${item}を使いました。`,
  undone: "1手戻しました。",
  scoreIs: (score) => `スコア${formatNumber(score)}点。`,
  noMoves: (left, bonus) => `もう消せません。${leaving(left)}、ボーナス${formatNumber(bonus)}点。`,
  passed: "レベルクリア。",

  retry: "再試行",
  update: "更新",
  reload: "再読み込み",
  tryReload: "もう一度ためすか、ページを再読み込みしてください。",
  newerData:
    "新しいバージョンのセーブデータがあります。更新せずに遊ぶと、結果が保存されないことがあります。",
  updateReady: "新しいバージョンがあります。ゲームはそのまま続けられます。",
  cannotLoad: "ゲームを読み込めませんでした。接続を確認してください。",
  missingFile: (file) => `${since(file)}ゲームを読み込めませんでした。`,
  ...obstacles,
  wasmBlocked:
    "このページはWebAssemblyをブロックしています。セキュリティポリシーに 'wasm-unsafe-eval' が必要です。",
  crashed: "ゲームが2回止まりました。最後の手までは残っています。",
  cannotSave: "このブラウザではセーブできませんが、このまま遊べます。",
  noSound: "音を鳴らせませんでした。",
  setAside: (why) => `セーブデータの一部を、そのまま別に保管しました。${why}。`,
  badLink: (why) => `リンクを開けません。${why}。`,
  badAttribute: (why) => `このゲームは始められません。${why}。`,
  failed: (why) => `うまくいきませんでした。${why}。`,
  problems: {
    damaged: () => "データがこわれているか、途中で切れています",
    newer: () => "新しいバージョンのPopStarのデータです",
    foreign: () => "PopStarのデータではありません",
    "too-long": () => "データが上限の1 MiBをこえています",
    "text-too-long": () => "テキストが上限の1 MiBをこえています",
    "no-room": () => "ブラウザの保存容量が足りません",
    "no-coach": ([file]) => `${since(file)}コーチを読み込めませんでした`,
    load: ([file]) => `${since(file)}ゲームの一部を読み込めませんでした`,
    "not-allowed": () => "今はその操作はできません",
    "bad-argument": ([name, given]) => `${name} に「${given}」は指定できません`,
    "no-stars": () => "テキストに星がありません",
    "bad-cell": ([row, column, text]) =>
      `${row}行目・${column}列目の「${text}」がわかりません。星は1文字で、空きマスは「.」で書いてください`,
    "ragged-row": ([row, found, expected]) =>
      `${row}行目は${found}マスですが、ほかの行は${expected}マスです`,
    "floating-star": ([row, column]) => `${row}行目・${column}列目の星が宙に浮いています`,
    "too-many-colours": ([found, limit]) => `${found}色ありますが、上限は${limit}色です`,
    "too-large": ([limit]) => `テキストが多すぎます。盤面の上限は${limit} × ${limit}です`,
    "too-wide": ([found, limit]) => `${found}列ありますが、上限は${limit}列です`,
    "too-tall": ([found, limit]) => `${found}行ありますが、上限は${limit}行です`,
    "unclosed-bracket": () => "かっこが閉じていません。テキストが途中で切れているようです",
    "tatham-seed": () => "Same Gameのランダムシードは読めません。ゲームIDをコピーしてください",
    "tatham-cell-count": ([expected, found]) =>
      `ゲームIDには${expected}マス必要ですが、${found}マスになっています`,
    "several-boards": ([count]) =>
      `盤面が${count}個あります。行の間を空けずに、1つだけ貼り付けてください`,
    "numbered-board": () => "行や列に番号がついています。まわりの数字を消してください",
    "json-object": () => "これはJSONオブジェクトです。盤面だけを貼り付けてください",
    "no-random": () => "乱数を使えません。シードを指定してください",
  },
};

const pack: Pack = { strings, loadScreens: async () => ({ default: screens }) };
export default pack;
