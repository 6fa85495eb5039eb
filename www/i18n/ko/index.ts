// A star on the board is 별, and one that is earned is 별점.
// A particle depends on the sound before it. Every colour ends in 색 and every constellation in
// 자리; any other word that varies is followed by a fixed one, or by a particle with one form.
import type { Pack, Strings } from "../en/index.ts";
import { LATIN_LOGO } from "../logos.ts";
import { formatNumber } from "./numbers.ts";
import { obstacles } from "./page.ts";
import screens from "./screens.ts";
import { show } from "./show.ts";

function since(missingFile: string | undefined): string {
  return missingFile ? `${missingFile} 파일이 없어서 ` : "";
}

const strings: Strings = {
  number: formatNumber,
  show,
  logo: LATIN_LOGO,
  title: "PopStar",
  modes: {
    classic: "클래식",
    daily: "데일리",
    free: "자유 모드",
    challenge: "도전장",
    journey: "별 여행",
    puzzle: "퍼즐",
  },
  practice: "연습",
  replay: "다시 보기",
  level: (level) => `레벨 ${level}`,
  grade: (grade) => `퍼즐 · 난이도 ${grade}`,
  score: "점수",
  best: (score) => `최고 ${formatNumber(score)}`,
  bestAssisted: (score) => `최고(도움) ${formatNumber(score)}`,
  target: (score) => `목표 ${formatNumber(score)}`,
  toBeat: (score) => `상대 ${formatNumber(score)}`,
  toBeatAssisted: (score) => `상대 ${formatNumber(score)} (도움 받음)`,
  targetReached: "목표 달성!",

  menu: "메뉴",
  close: "닫기",
  back: "뒤로",
  cancel: "취소",
  mute: "음소거",
  undo: "되돌리기",
  redo: "다시 실행",
  hint: "힌트",
  zoom: "확대",
  items: { hammer: "망치", brush: "붓", shuffle: "섞기" },
  held: (item, count) => `${item}, ${count}개 있음`,
  earned: (item) => `${item} 획득!`,
  itemNotes: {
    first: {
      hammer: "망치는 별 하나를 없애요",
      brush: "붓은 별 하나의 색을 바꿔요",
      shuffle: "섞기는 별을 모두 섞어요",
    },
    full: { hammer: "망치 칸 가득 참", brush: "붓 칸 가득 참", shuffle: "섞기 칸 가득 참" },
    empty: {
      hammer: "한 번에 8개 터뜨리면 망치 획득",
      brush: "한 번에 14개 터뜨리면 붓 획득",
      shuffle: "5개 이하로 남기면 섞기 획득",
    },
  },
  useItem: { hammer: "망치 쓰기", brush: "붓 쓰기", shuffle: "섞기 쓰기" },
  pickAnItem: "마지막 기회: 아이템을 쓰세요",
  pickForHammer: "없앨 별을 고르세요",
  pickForBrush: "색을 고른 뒤 별을 고르세요",

  firstCue: "누르고, 한 번 더!",
  firstCueOneTap: "눌러서 터뜨려요",
  offerOneTap: "한 번 눌러 터뜨릴까요?",
  yes: "네",
  preview: (count, points) => `${formatNumber(count)}개 · ${formatNumber(points)}점`,
  starsLeft: (count) => `남은 별 ${formatNumber(count)}개`,
  bonus: (points) => `보너스 ${formatNumber(points)}`,
  toBonus: (count) => `${count}개 더 터뜨리면 보너스`,
  perfect: "퍼펙트!",
  praise: ["좋아요!", "멋져요!", "대단해요!", "환상적이에요!"],
  thinking: "생각 중…",
  ideas: {
    save: (colour, count, joined) =>
      `${colour}을 아끼세요: ${joined === count ? `${count}개를 다` : `${count}개 중 ${joined}개를`} 모을 수 있어요`,
    keep: (colour, count) => `이 ${colour} ${count}개는 아껴 두세요`,
    ready: (colour, count) => `이 ${colour} ${count}개를 터뜨릴 때예요`,
    finish: (left, bonus) =>
      `${left === 0 ? "모두 없애고" : `${left}개만 남기고`} 보너스 ${formatNumber(bonus)}점을 받을 수 있어요`,
  },
  purposes: {
    // A condition, which the others complete.
    pop: (colour) => `이 ${colour}을 터뜨리면`,
    scores: (pop, points) => `${pop} ${formatNumber(points)}점`,
    joins: (pop, colour, from, to) =>
      `${pop} ${colour} ${from > 1 ? `${from}개가 ${to}개로 늘어요` : `${to}개가 모여요`}`,
    prepares: (pop, colour, count, pops) =>
      `${pop} ${pops === 1 ? "다음에" : `${pops}수 뒤에`} ${colour} ${count}개가 한 번에 터져요`,
    finishes: (pop, pops, left) =>
      `${pop} ${pops === 1 ? "" : `${pops}수 만에 `}${left === 0 ? "모두 없어져요" : `별이 ${left}개 남아요`}`,
  },
  hintAgain: "한 번 더 누르면 자세히",
  lastBoard: (score) => `지난 판 ${formatNumber(score)}`,
  review: "돌아보기",

  gameOver: "게임 오버",
  finished: "한 판 완료",
  levelClear: "레벨 통과!",
  solved: "풀었어요!",
  notYet: "아쉬워요",
  dailyStars: (count) => `별점 3개 중 ${count}개`,
  todayWaits: "다른 날의 판이에요.",
  tips: { helpCost: "도움을 받으면 기록이 따로 남아요" },
  newGame: "새 게임",
  playAgain: "한 번 더",
  choices: {
    today: "오늘의 판",
    retry: "레벨 재도전",
    undo: "되돌리기",
    review: "돌아보기",
    challenge: "도전장 보내기",
    shareResult: "결과 공유",
    watchRival: "상대 플레이 보기",
    leave: "뒤로",
    tryAgain: "재도전",
    goBack: "거기부터 다시",
    nextLevel: "다음 레벨",
    nextPuzzle: "다음 퍼즐",
    starMap: "별자리 지도",
    beginJourney: "별 여행 떠나기",
  },

  board: "게임판. 방향키로 이동하고 Enter 키로 골라 터뜨려요. N 키와 P 키로 묶음 사이를 이동해요.",
  colours: ["빨간색", "초록색", "파란색", "노란색", "보라색", "주황색", "흰색"],
  place: (column, row) => `${column}열 ${row}행`,
  groupCell: (colour, size, place) => `${colour}, ${size}개 묶음, ${place}`,
  loneCell: (colour, place) => `${colour}, 낱개, ${place}`,
  emptyCell: (place) => `빈칸, ${place}`,
  pieces: { stone: "돌", rocket: "로켓", comet: "혜성" },
  pieceCell: (piece, place) => `${piece}, ${place}`,
  effects: {
    stones: "돌이 깨졌어요.",
    rockets: "로켓이 날아갔어요.",
    comets: "혜성이 바닥에 닿았어요.",
  },
  popped: (count, points) => `별 ${formatNumber(count)}개를 터뜨려 ${formatNumber(points)}점.`,
  used: (item) => `${item} 아이템을 썼어요.`,
  undone: "한 수 되돌렸어요.",
  scoreIs: (score) => `점수 ${formatNumber(score)}점.`,
  noMoves: (left, bonus) =>
    `더 터뜨릴 수 없어요. 남은 별 ${formatNumber(left)}개, 보너스 ${formatNumber(bonus)}점.`,
  passed: "레벨 통과.",

  retry: "다시 시도",
  update: "업데이트",
  reload: "새로고침",
  tryReload: "다시 시도하거나 페이지를 새로고침하세요.",
  newerData:
    "새 버전에서 저장한 데이터가 있어요. 업데이트하지 않고 계속하면 결과가 저장되지 않을 수 있어요.",
  updateReady: "새 버전이 나왔어요. 하던 게임은 그대로 남아요.",
  cannotLoad: "게임을 불러오지 못했어요. 연결을 확인하세요.",
  missingFile: (file) => `${since(file)}게임을 불러오지 못했어요.`,
  ...obstacles,
  wasmBlocked:
    "이 페이지는 WebAssembly를 차단해요. 보안 정책에 'wasm-unsafe-eval' 설정이 필요해요.",
  crashed: "게임이 두 번 멈췄어요. 마지막 수까지는 남아 있어요.",
  cannotSave: "이 브라우저에서는 게임이 저장되지 않아요. 플레이는 계속할 수 있어요.",
  noSound: "소리를 켜지 못했어요.",
  setAside: (why) => `저장된 데이터 일부를 그대로 따로 보관했어요. ${why}.`,
  badLink: (why) => `링크를 열 수 없어요. ${why}.`,
  badAttribute: (why) => `이 게임은 시작할 수 없어요. ${why}.`,
  failed: (why) => `문제가 생겼어요. ${why}.`,
  problems: {
    damaged: () => "데이터가 손상되었거나 중간에 잘렸어요",
    newer: () => "새 버전의 PopStar에서 만든 데이터예요",
    foreign: () => "PopStar 데이터가 아니에요",
    "too-long": () => "데이터가 1 MiB 제한을 넘어요",
    "text-too-long": () => "텍스트가 1 MiB 제한을 넘어요",
    "no-room": () => "브라우저의 저장 공간이 부족해요",
    "no-coach": ([file]) => `${since(file)}코치를 불러오지 못했어요`,
    load: ([file]) => `${since(file)}게임의 일부를 불러오지 못했어요`,
    "not-allowed": () => "지금은 할 수 없어요",
    "bad-argument": ([name, given]) => `${name}에 ‘${given}’ 값은 쓸 수 없어요`,
    "no-stars": () => "텍스트에 별이 없어요",
    "bad-cell": ([row, column, text]) =>
      `${row}행 ${column}열의 ‘${text}’ 부분을 모르겠어요. 별은 한 글자로, 빈칸은 마침표(.)로 적으세요`,
    "ragged-row": ([row, found, expected]) =>
      `${row}행은 ${found}칸인데 다른 행은 ${expected}칸이에요`,
    "floating-star": ([row, column]) => `${row}행 ${column}열의 별이 공중에 떠 있어요`,
    "too-many-colours": ([found, limit]) => `색이 ${found}가지인데 ${limit}가지까지만 쓸 수 있어요`,
    "too-large": ([limit]) => `텍스트가 너무 많아요. 판은 ${limit} × ${limit}까지만 돼요`,
    "too-wide": ([found, limit]) => `가로가 ${found}칸인데 ${limit}칸까지만 돼요`,
    "too-tall": ([found, limit]) => `세로가 ${found}칸인데 ${limit}칸까지만 돼요`,
    "unclosed-bracket": () => "괄호가 닫히지 않았어요. 텍스트가 잘린 것 같아요",
    "tatham-seed": () => "Same Game의 랜덤 시드는 읽지 못해요. 게임 ID를 복사하세요",
    "tatham-cell-count": ([expected, found]) =>
      `게임 ID가 ${expected}칸이어야 하는데 ${found}칸이에요`,
    "several-boards": ([count]) =>
      `판이 ${count}개 있어요. 행 사이에 빈 줄 없이 하나만 붙여넣으세요`,
    "numbered-board": () => "행이나 열에 번호가 붙어 있어요. 둘레의 숫자를 지우세요",
    "json-object": () => "JSON 객체예요. 판만 붙여넣으세요",
    "no-random": () => "난수를 만들 수 없어요. 시드를 정해 주세요",
  },
};

const pack: Pack = { strings, loadScreens: async () => ({ default: screens }) };
export default pack;
