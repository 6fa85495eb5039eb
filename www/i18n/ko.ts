import type { FormatNumber } from "./format.ts";
import { LATIN_LOGO } from "./logos.ts";
import type { Translation } from "./translation.ts";

// A star on the board is 별, and one that is earned is 별점.
// A particle depends on the sound before it. Every colour ends in 색 and every constellation in
// 자리; any other word that varies is followed by a fixed one, or by a particle with one form.

function since(missingFile: string | undefined): string {
  return missingFile ? `${missingFile} 파일이 없어서 ` : "";
}

function leaving(stars: number): string {
  return stars === 0 ? "별을 모두 없애고" : `별을 ${stars}개 남기고`;
}

export default function korean(formatNumber: FormatNumber): Translation {
  return {
    title: "PopStar",
    logo: LATIN_LOGO,
    modes: {
      rise: "라이즈",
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
    points: (points) => `${formatNumber(points)}점`,
    close: "닫기",
    back: "뒤로",
    cancel: "취소",
    yes: "네",

    // The play screen: the score and the tools
    score: "점수",
    best: (score) => `최고 ${formatNumber(score)}`,
    bestAssisted: (score) => `최고(도움) ${formatNumber(score)}`,
    target: (score) => `목표 ${formatNumber(score)}`,
    toBeat: (score) => `상대 ${formatNumber(score)}`,
    toBeatAssisted: (score) => `상대 ${formatNumber(score)} (도움 받음)`,
    targetReached: "목표 달성!",
    menu: "메뉴",
    mute: "음소거",
    undo: "되돌리기",
    redo: "다시 실행",
    hint: "힌트",
    zoom: "확대",
    restart: "다시 시작",
    finish: "끝내기",
    giveUp: "포기하기",
    items: { hammer: "망치", brush: "붓", shuffle: "섞기" },
    held: (item, count) => `${item}, ${count}개 있음`,
    earned: (item) => `${item} 획득!`,
    itemNotes: {
      sameColour: "그 별은 이미 이 색이에요",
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
    rescueHere: "표시된 별에 써 보세요",
    pickForHammer: "없앨 별을 고르세요",
    pickForBrush: "색을 고른 뒤 별을 고르세요",

    // The play screen: what is said beside the board
    firstCue: "누르고, 한 번 더!",
    firstCueOneTap: "눌러서 터뜨려요",
    offerOneTap: "한 번 눌러 터뜨릴까요?",
    preview: (count, points) => `${formatNumber(count)}개 · ${formatNumber(points)}점`,
    groupSize: (count) => `${formatNumber(count)}개`,
    starsLeft: (count) => `남은 별 ${formatNumber(count)}개`,
    bonus: (points) => `보너스 ${formatNumber(points)}`,
    toBonus: (count) => `${count}개 더 터뜨리면 보너스`,
    perfect: "퍼펙트!",
    praise: ["좋아요!", "멋져요!", "대단해요!", "환상적이에요!"],
    tally: {
      pops: "터뜨린 점수",
      bonus: (left) => `보너스 (남은 별 ${formatNumber(left)}개)`,
    },
    lastBoard: (score) => `지난 판 ${formatNumber(score)}`,
    review: "돌아보기",
    todayWaits: "다른 날의 판이에요.",

    // Hints, and See ahead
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
    voidTitle: "이번 도전은 인정되지 않아요",
    voidWarning:
      "되돌리기나 힌트를 쓰면 이번 도전은 별점을 받지 못하고 연속 일수에도 들어가지 않아요.",
    helpAnyway: { undo: "그래도 되돌리기", hint: "그래도 힌트 보기" },
    colourCounts: "색깔별 별 개수",
    willJoin: (colour, stars) => `${colour} ${stars}개가 모여요.`,

    // The board, for a screen reader
    board:
      "게임판. 방향키로 이동하고 Enter 키로 골라 터뜨려요. N 키와 P 키로 묶음 사이를 이동해요.",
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
    canPress: (label) => `“${label}” 버튼을 누를 수 있어요.`,
    undone: "한 수 되돌렸어요.",
    scoreIs: (score) => `점수 ${formatNumber(score)}점.`,
    noMoves: (left, bonus) =>
      `더 터뜨릴 수 없어요. 남은 별 ${formatNumber(left)}개, 보너스 ${formatNumber(bonus)}점.`,
    passed: "레벨 통과.",

    // Endings
    gameOver: "게임 오버",
    finished: "한 판 완료",
    levelClear: "레벨 통과!",
    solved: "풀었어요!",
    notYet: "아쉬워요",
    dailyStars: (count) => `별점 3개 중 ${count}개`,
    countingStars: "별점을 계산하는 중…",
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
    ending: {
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
      lostOnGoal: "목표를 이루지 못해서 졌어요.",
      bothMissedGoal: "둘 다 목표를 놓쳐서 승자가 없어요.",
      wonOnGoal: "친구는 목표를 이루지 못했어요. 이겼어요!",
      outOfPops: "터뜨릴 횟수를 다 썼어요.",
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
      seeBoard: "판 보기",
      noThanks: "안 쓸래요",
      allStars: "별점 3개 달성!",
      streak: () => "연속 일수",
      nextBoard: "다음 판까지",
    },

    // The menu
    resume: "이어 하기",
    rise: {
      paces: { calm: "느긋하게", rush: "러시" },
      about: {
        calm: "몇 번 터뜨리면 한 줄. 시간 제한 없음.",
        rush: "시간과의 승부. 한 번 누르면 터져요.",
      },
      endless: "끝없는 도전",
      rule: "아래에서 줄이 올라와요. 별이 선을 넘지 않게 하세요!",
      wave: (wave) => `웨이브 ${wave}`,
      rowIn: (count) => `${count}번 뒤에 다음 줄`,
      nextRow: (colours) => `다음 줄: ${colours}`,
      rose: "한 줄이 올라왔어요.",
      room: (count) => `${count}줄 더 들어갈 수 있어요.`,
      passedTheLine: "별이 선을 넘었어요.",
      reached: (wave, pops) => `웨이브 ${wave} · ${formatNumber(pops)}번 터뜨림`,
      help: "5개 이상 터뜨리면 노바가 남아요. 웨이브가 지날수록 색이 늘고 더 빨리 올라와요. 기록은 두 속도가 따로예요.",
    },
    home: {
      about: {
        journey: "밤하늘을 누비는 180개 레벨",
        rise: "별이 차오르지 않게",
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
    },
    endTitle: "이 게임을 끝낼까요?",
    endWarning: (game) => `새로 시작하면 ‘${game}’ 게임이 끝나요.`,
    keepPlaying: "계속하기",
    endAndStart: "끝내고 새로 시작",
    otherGames: "다른 게임",
    noOtherGames: "저장된 다른 게임이 없어요.",
    done: "끝남",
    discard: "삭제",
    discardAll: "모두 삭제",
    discardOne: (game) => `‘${game}’ 게임을 완전히 삭제해요. 기록은 남아요.`,
    discardEvery: "이 게임들을 모두 완전히 삭제해요. 기록은 남아요.",

    // The Journey, puzzles and their goals
    journey: {
      constellations: [
        "양자리",
        "황소자리",
        "쌍둥이자리",
        "게자리",
        "사자자리",
        "처녀자리",
        "천칭자리",
        "전갈자리",
        "궁수자리",
        "염소자리",
        "물병자리",
        "물고기자리",
        "거문고자리",
        "큰곰자리",
        "카시오페이아자리",
        "백조자리",
        "용자리",
        "작은곰자리",
      ],
      skies: { zodiac: "황도 12궁", north: "북쪽 하늘" },
      pictures: [
        "양",
        "황소",
        "쌍둥이",
        "게",
        "사자",
        "꽃",
        "저울",
        "전갈",
        "활",
        "염소",
        "물병",
        "물고기",
      ],
      play: (level) => `레벨 ${level} 시작`,
      locked: "잠김",
      complete: "완성",
      starsOf: (stars, most) => `별점 ${most}개 중 ${stars}개`,
      opensAfter: (count, before) => `${before}에서 레벨 ${count}개를 더 통과하면 열려요.`,
      opensNext: (count, next) => `레벨 ${count}개를 더 통과하면 ${next}가 열려요.`,
      opensAtStars: (count) => `별점 ${count}개를 더 모으면 열려요.`,
      opened: (name) => `${name}가 열렸어요!`,
      brings: (piece) => `새로 등장: ${piece}`,
      combines: "여러 조각이 함께",
      later: "나중에",
      goal: "목표",
      goals: {
        clear: "모두 없애기",
        score: (points) => `${formatNumber(points)}점 얻기`,
        pop: (stars) => `한 번에 ${stars}개 팡!`,
        colour: (colour) => `${colour} 다 없애기`,
        stones: "돌 깨기",
        comets: "혜성 내리기",
      },
      missing: {
        clear: (count) => `${count}칸 남음`,
        score: (count) => `${formatNumber(count)}점 부족`,
        pop: (count) => `최대 묶음: ${count}개`,
        colour: (count) => `별 ${count}개 남음`,
        stones: (count) => `돌 ${count}개 남음`,
        comets: (count) => `혜성 ${count}개 남음`,
      },
      met: "목표 달성",
      popsLeft: () => "번 남음",
      marks: (second, third) =>
        `목표를 달성하면 별점 1개, ${formatNumber(second)}점이면 2개, ${formatNumber(third)}점이면 3개`,
      playOn: "목표 달성! 점수를 올려 별점을 더 받으세요.",
      hintLeads: "여기를 터뜨리면 목표에 다가가요.",
      hintFindsNoWay: "여기서는 목표로 가는 길을 못 찾았어요.",
      takeBack: (count) => `${count}수 되돌리기`,
      tips: {
        tap: "같은 색 묶음을 누르고, 한 번 더 눌러 터뜨려요.",
        big: "큰 묶음일수록 점수가 훨씬 높아요.",
        between: "사이의 별을 터뜨려 두 묶음을 모으세요.",
        top: "위부터 터뜨리면 아래 묶음이 흩어지지 않아요.",
        save: "한 색을 끝까지 아끼면 한데 모여요.",
        column: "세로줄 하나를 비우면 양쪽이 붙어요.",
        alone: "외톨이 별은 먼저 같은 색과 붙여 주세요.",
        limit: "횟수가 적으니 모아서 터뜨리세요.",
        marks: "목표를 달성하면 별점 1개, 점수가 높으면 3개!",
        picture: "별로 그린 그림이에요. 마음껏 터뜨리세요!",
        stone: "돌 옆에서 터뜨리면 돌이 깨져요.",
        rocket: "로켓 옆에서 터뜨리면 가로줄이 사라져요.",
        comet: "혜성 아래를 터뜨려 바닥까지 내리세요.",
      },
      shortOfStar: (points) => `다음 별점까지 ${formatNumber(points)}점`,
      hintCap: "힌트를 쓰면 별점은 2개까지예요.",
      hintCostsRating: "힌트를 쓰면 실력 점수에서는 실패로 쳐요.",
      ratingReasons: {
        hinted: "힌트를 쓰면 실패로 쳐요.",
        missed: "첫 도전에서 풀 수 없게 되는 수를 뒀어요.",
        repeated: "첫 도전만 반영돼요.",
        unrated: "링크로 연 퍼즐은 실력에 반영되지 않아요.",
      },
      finished: (name) => `이제 ${name}가 밤하늘에 빛나요!`,
      finales: {
        zodiac: { title: "황도 12궁 완성", line: "열두 별자리가 모두 밤하늘에 빛나요!" },
        everyStar: { title: "모든 별", line: "황도 12궁의 별을 모두 모았어요!" },
      },
      onward: "계속",
      losingMove: "표시된 수가 실수였어요. 다른 수를 찾아보세요.",
      lostAt: (move) => `${move}번째 수 뒤로는 모두 없앨 수 없었어요.`,
      rating: "실력",
      levelsPassed: "레벨",
      starsEarned: "별점",
      constellationsFinished: "별자리",
      puzzlesTried: "도전",
      puzzlesSolved: "한 번에 성공",
      help: "레벨마다 목표가 있고 별점을 받을 수 있어요. 되돌리기와 재도전은 마음껏 해도 돼요. 힌트를 쓰면 별점은 2개까지만 받아요.",
      pieceHelp: {
        stone: "옆에서 터뜨리면 깨져요.",
        rocket: "옆에서 터뜨리면 가로줄을 없애고, 별 하나에 20점을 줘요.",
        comet: "바닥에 닿으면 사라져요.",
      },
      puzzleHelp:
        "어느 퍼즐이든 별을 모두 없앨 수 있어요. 첫 도전 결과로 실력 점수가 바뀌고, 그에 따라 다음 난이도가 정해져요.",
    },

    // The daily
    dailyNumber: (number) => `PopStar 데일리 #${number}`,
    dailyRules:
      "끝까지 하면 별점 1개, 막대의 두 눈금을 넘을 때마다 1개씩 더 받아요. 도움 없이 한 첫 도전이 결과로 남아요. 지난 날짜의 판은 연속 일수에 들어가지 않아요.",
    streak: (days) => `${formatNumber(days)}일 연속`,
    earlierMonth: "이전 달",
    laterMonth: "다음 달",
    // Voice control looks for the figure as a word, and a date joins it to its unit.
    dayName: (longDate) => longDate.replace(/일$/, " 일"),

    // Free play, and pasting a board
    presets: { small: "작은 판", classic: "클래식", samegame: "SameGame", large: "큰 판" },
    columns: "가로",
    rows: "세로",
    colourNumber: "색깔 수",
    scoring: "점수 규칙",
    rules: { popstar: "PopStar", samegame: "SameGame" },
    seed: "시드 (선택)",
    clearable: "항상 퍼펙트 가능",
    start: "시작",
    carryOn: (game) => `이어 하기: ${game}`,
    seedIs: (seed) => `이 게임의 시드: ${seed}`,
    paste: "판 붙여넣기",
    boardText: "판 텍스트, Same Game ID 또는 도전장 링크",
    copyBoard: "이 판 복사",
    play: "플레이",
    askCoach: "코치에게 묻기",
    cause: (why) => `${why}.`,
    readAs: (columns, rows, rules) => `${columns} × ${rows}, ${rules} 규칙으로 점수 계산`,
    nothingToPop: "이 판에는 터뜨릴 묶음이 없어요.",
    notes: {
      "skipped-text": (text) => `‘${text}’ 부분은 건너뛰었어요.`,
      "read-as-empty": (mark) => `‘${mark}’ 기호는 빈칸으로 읽었어요.`,
      "read-as-colour": (mark) => `‘${mark}’ 기호는 색으로 읽었어요.`,
      "read-as-stars": (text) =>
        `‘${text}’ 부분은 별이라고 읽었어요. 번호나 판 크기라면 지워 주세요.`,
      recoloured: (mark) => `‘${mark}’ 기호는 다른 기호와 색이 겹쳐서 다른 색으로 바꿨어요.`,
      "blank-cells": () => "공백은 빈칸으로 읽었어요.",
      "rows-on-one-line": () => "한 줄을 여러 행으로 나눠 읽었어요.",
      "columns-closed": () => "빈 열을 없애고 당겨 붙였어요.",
    },

    // The review: lessons, the chart and replays
    coach: {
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
      joinTask: (colour, stars, count) =>
        `빛나는 ${colour} ${stars}개를 ${count}수 만에 모아 보세요.`,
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
      noOwnLoss: "직접 고른 수에서는 점수를 잃지 않았어요.",
      hintsFellShort: (points) =>
        `코치가 더 오래 생각해 보니 힌트보다 ${formatNumber(points)}점 더 얻을 수 있었어요.`,
      hintedMove: (move) => `${move}번째 수: 코치의 힌트`,
      usesItems: (items) => `사용 아이템: ${items.join(", ")}`,
    },
    reviewing: "더 좋은 수를 찾는 중…",
    chart: "한 수 한 수 뒤에 아직 낼 수 있었던, 코치가 찾은 최고 점수",
    yourScore: (score, best) => `나 ${formatNumber(score)} · 코치 최고 ${formatNumber(best)}`,
    costliest: "가장 아쉬웠던 수",
    flawless: "더 좋은 수를 못 찾았어요. 잘했어요!",
    moveCost: (move, cost) =>
      cost > 0 ? `${move}번째 수: −${formatNumber(cost)}` : `${move}번째 수: 더 좋은 수 못 찾음`,
    anyMove: "수 고르기",
    showMove: "보기",
    legend: "실선은 코치의 수, 점선은 내 수예요.",
    moveOf: (move, moves) => `${moves}수 중 ${move}번째`,
    replayOver: "여기가 끝이에요",
    nextMove: (star) => `다음 수: ${star}`,
    yourMove: (star) => `내 수: ${star}`,
    lineEnds: (score) => `최종 ${formatNumber(score)}점`,
    stepBack: "이전 수",
    stepOn: "다음 수",
    watch: "재생",
    pause: "일시 정지",
    playFromHere: "연습하기",

    // Sharing
    share: "공유",
    copy: "복사",
    copied: "복사됨",
    copyByHand: "이 텍스트를 선택해 복사하세요.",
    dare: (score) => `PopStar 이 판에서 ${formatNumber(score)}점을 냈어요. 이길 수 있나요?`,
    dareAssisted: (score) =>
      `PopStar 이 판에서 도움을 조금 받고 ${formatNumber(score)}점을 냈어요. 이길 수 있나요?`,
    tryIt: "PopStar 이 판에 도전해 보세요.",
    pasteIt: "자유 모드 → 더 보기 → 판 붙여넣기에 붙여넣으세요:",

    // Records
    records: "기록",
    boardsPlayed: "플레이한 판",
    perfectClears: "퍼펙트 횟수",
    biggestPop: "최대 묶음",
    noRecords: "한 판을 끝내면 첫 기록이 생겨요.",
    bestRuns: "클래식 총점",
    bestBoards: "클래식 한 판",
    pasted: "붙여넣은 판",
    colourCount: (count) => `${count}색`,
    assisted: "도움 받음",
    levelColumn: "레벨",
    dateColumn: "날짜",

    // How to play
    howToPlay: "게임 방법",
    howToJoin: "두 묶음 사이의 별을 터뜨리면 하나로 모여요.",
    howToSave: "가장 많은 색은 끝까지 아껴 두고, 다른 색을 위에서부터 터뜨리세요.",
    moreHelp: "레벨, 아이템, 단축키",
    help: {
      pop: "같은 색이 2개 이상 붙어 있는 별을 누르세요. 한 번 더 누르면 터져요.",
      size: "클수록 좋아요. 2개는 20점, 5개는 125점, 10개는 500점이에요.",
      bonus:
        "터뜨릴 묶음이 없을 때 남은 별이 9개 이하면 보너스를 받아요. 모두 없애면 2,000점이에요.",
      levels: "판이 끝날 때까지 목표 점수를 채우면 다음 레벨로 가요. 점수는 계속 쌓여요.",
      hammer: "별 하나를 없애요. 한 번에 8~13개를 터뜨리면 받아요.",
      brush: "별 하나의 색을 바꿔요. 한 번에 14개 이상 터뜨리면 받아요.",
      shuffle: "별을 모두 섞어요. 5개 이하로 남기면 받아요.",
      assisted: "되돌리기나 힌트, 재도전을 쓰면 도움 받은 게임이 되고, 기록이 따로 남아요.",
    },
    keyboard: "키보드",
    keys: {
      move: "이동",
      pop: "고르기, 터뜨리기",
      jump: "다음 묶음, 이전 묶음",
      undo: "되돌리기, 다시 실행",
      items: "망치, 붓, 섞기",
      escape: "선택 취소 또는 메뉴 열기",
    },

    // Settings
    settings: "설정",
    sound: "소리",
    vibration: "진동",
    oneTap: "한 번 눌러 터뜨리기",
    seeAhead: "미리 보기",
    seeAheadHelp: "묶음을 고르면 별이 떨어질 자리를 보여 줘요.",
    reducedMotion: "동작 줄이기",
    language: "언어",
    automatic: "자동",
    theme: "테마",
    themes: { night: "밤", day: "낮", contrast: "고대비" },

    // Backup, and installing the game
    exportAll: "내보내기",
    importAll: "가져오기",
    imported: "가져왔어요. 낮아진 기록은 없어요.",
    backup: {
      title: "백업",
      about:
        "게임과 기록은 이 브라우저에만 저장되고, 지워질 수도 있어요. 파일이나 복사, 붙여넣기로 백업하거나 다른 브라우저로 옮기세요.",
      copyData: "데이터 복사",
      pasteData: "데이터 붙여넣기",
      bringTitle: "내 게임 옮겨 오기",
      howToBring: (settings, copyData) =>
        `전에 플레이하던 곳에서 ‘${settings}’ 화면을 열고 ‘${copyData}’ 버튼을 누른 뒤 여기로 돌아오세요.`,
      paste: "붙여넣기",
      pasteHere: "또는 이 칸에 붙여넣으세요",
      pasteByHand: "이 브라우저에서는 클립보드를 읽을 수 없어요. 칸에 직접 붙여넣으세요.",
      aboutHosted:
        "게임과 기록은 이 사이트에 저장돼요. 파일이나 복사, 붙여넣기로 백업할 수도 있어요.",
      aboutUnkept:
        "여기서는 아무것도 저장되지 않아요. 게임과 기록을 남기려면 나가기 전에 내보내세요.",
      clearedSoon:
        "이 브라우저는 7일 동안 방문하지 않은 사이트의 데이터를 지워요. 게임을 설치하거나 백업해 두세요.",
      erase: "내 데이터 지우기",
      eraseHostedWarning: "이 사이트의 게임, 별, 기록, 설정이 모두 지워지고 되돌릴 수 없어요.",
      eraseWarning: "이 브라우저의 게임, 별, 기록, 설정을 모두 지워요. 되돌릴 수 없어요.",
      eraseAll: "모두 지우기",
      erased: "데이터를 지웠어요.",
    },
    install: {
      offer: "PopStar를 앱으로 설치할까요? 오프라인에서도 돼요.",
      install: "설치",
      showHow: "방법 보기",
      homeScreenTitle: "홈 화면에 추가",
      steps: {
        copy: "게임과 기록은 저절로 옮겨지지 않으니 먼저 복사하세요.",
        add: "브라우저의 공유 메뉴를 열고 ‘홈 화면에 추가’를 고르세요.",
        bring: (bring) => `홈 화면에서 PopStar를 열고 ‘${bring}’ 버튼을 누르세요.`,
      },
      leftInBrowser: "전에 해 봤나요? 하던 게임이 브라우저에 남아 있어요.",
      bring: "옮겨 오기",
    },

    // Notices and failures
    retry: "다시 시도",
    update: "업데이트",
    reload: "새로고침",
    tryReload: "다시 시도하거나 페이지를 새로고침하세요.",
    newerData:
      "새 버전에서 저장한 데이터가 있어요. 업데이트하지 않고 계속하면 결과가 저장되지 않을 수 있어요.",
    updateReady: "새 버전이 나왔어요.",
    gameIsKept: "하던 게임은 그대로 남아요.",
    cannotLoad: "게임을 불러오지 못했어요. 연결을 확인하세요.",
    missingFile: (file) => `${since(file)}게임을 불러오지 못했어요.`,
    tooOld: "브라우저가 너무 오래됐어요. 업데이트하거나 다른 브라우저를 쓰세요.",
    noWasm: "게임에 필요한 WebAssembly가 꺼져 있어요. 차단 모드 때문일 수 있어요.",
    wasmBlocked:
      "이 페이지는 WebAssembly를 차단해요. 보안 정책에 'wasm-unsafe-eval' 설정이 필요해요.",
    crashed: "게임이 두 번 멈췄어요. 마지막 수까지는 남아 있어요.",
    cannotSave: "이 브라우저에서는 게임이 저장되지 않아요. 플레이는 계속할 수 있어요.",
    noSound: "소리를 켜지 못했어요.",
    damagedData: "저장된 데이터 일부가 손상됐어요. 읽을 수 있는 것은 모두 남겨 뒀어요.",
    badLink: (why) => `링크를 열 수 없어요. ${why}.`,
    badAttribute: (why) => `이 게임은 시작할 수 없어요. ${why}.`,
    failed: (why) => `문제가 생겼어요. ${why}.`,
    problems: {
      damaged: () => "데이터가 손상되었거나 중간에 잘렸어요",
      newer: () => "새 버전의 PopStar에서 만든 데이터예요",
      foreign: () => "PopStar 데이터가 아니에요",
      "too-long": ([limit = "1"]) => `데이터가 ${limit} MiB 제한을 넘어요`,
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
      "too-many-colours": ([found, limit]) =>
        `색이 ${found}가지인데 ${limit}가지까지만 쓸 수 있어요`,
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

    // The build writes these into the site's page and its manifest
    page: {
      needsScript: "JavaScript가 필요해요.",
      cannotLoad: "불러오지 못했어요.",
      retry: "다시 시도",
      description:
        "같은 색 별을 터뜨려 밤하늘을 비워 보세요. 광고도 가입도 없이 무료이고, 오프라인에서도 즐길 수 있어요.",
      dailyShortcut: "오늘의 판",
    },
  };
}
