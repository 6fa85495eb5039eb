import type { FormatNumber } from "./format.ts";
import { LATIN_LOGO } from "./logos.ts";
import type { Translation } from "./translation.ts";

// A star on the board is 星, and one that is earned is スター.

function since(missingFile: string | undefined): string {
  return missingFile ? `ファイル ${missingFile} がないため、` : "";
}

export default function japanese(formatNumber: FormatNumber): Translation {
  function leaving(stars: number): string {
    return stars === 0 ? "全消し" : `残り${formatNumber(stars)}個`;
  }

  return {
    title: "PopStar",
    logo: LATIN_LOGO,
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
    points: (points) => `${formatNumber(points)}点`,
    close: "閉じる",
    back: "戻る",
    cancel: "キャンセル",
    yes: "はい",

    // The play screen: the score and the tools
    score: "スコア",
    best: (score) => `ベスト ${formatNumber(score)}`,
    bestAssisted: (score) => `アシストベスト ${formatNumber(score)}`,
    target: (score) => `目標 ${formatNumber(score)}`,
    toBeat: (score) => `相手 ${formatNumber(score)}`,
    toBeatAssisted: (score) => `相手 ${formatNumber(score)}（アシスト）`,
    targetReached: "目標達成！",
    menu: "メニュー",
    mute: "消音",
    undo: "1手戻す",
    redo: "1手進む",
    hint: "ヒント",
    zoom: "拡大",
    restart: "最初から",
    finish: "終了する",
    giveUp: "あきらめる",
    items: { hammer: "ハンマー", brush: "ブラシ", shuffle: "シャッフル" },
    held: (item, count) => `${item}、残り${count}個`,
    earned: (item) => `${item}をゲット！`,
    itemNotes: {
      sameColour: "その星はもうこの色です",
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
    rescueHere: "印のついた星に使ってみよう",
    pickForHammer: "消す星を選ぼう",
    pickForBrush: "色を選んでから星を選ぼう",

    // The play screen: what is said beside the board
    firstCue: "タップ、もう1回タップ",
    firstCueOneTap: "タップで消そう",
    offerOneTap: "1タップで消す？",
    preview: (count, points) => `${formatNumber(count)}個 · ${formatNumber(points)}点`,
    groupSize: (count) => `${formatNumber(count)}個`,
    starsLeft: (count) => `残り${formatNumber(count)}個`,
    bonus: (points) => `ボーナス ${formatNumber(points)}`,
    toBonus: (count) => `あと${count}個消すとボーナス`,
    perfect: "全消し！",
    praise: ["いいね！", "ナイス！", "すごい！", "さいこう！"],
    tally: {
      pops: "消した得点",
      bonus: (left) => `ボーナス（残り${formatNumber(left)}個）`,
    },
    lastBoard: (score) => `前の盤面 ${formatNumber(score)}`,
    review: "ふり返り",
    todayWaits: "これは別の日の盤面です。",

    // Hints, and See ahead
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
    voidTitle: "今回は結果に残りません",
    voidWarning:
      "手を戻したりヒントを見たりすると、今回はスターをもらえず、連続日数にも入りません。",
    helpAnyway: { undo: "それでも戻す", hint: "それでもヒントを見る" },
    colourCounts: "色ごとの星の数",
    willJoin: (colour, stars) => `${colour}が${stars}個つながります。`,

    // The board, for a screen reader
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
    canPress: (label) => `「${label}」を押せます。`,
    undone: "1手戻しました。",
    scoreIs: (score) => `スコア${formatNumber(score)}点。`,
    noMoves: (left, bonus) =>
      `もう消せません。${leaving(left)}、ボーナス${formatNumber(bonus)}点。`,
    passed: "レベルクリア。",

    // Endings
    gameOver: "ゲームオーバー",
    finished: "ゲーム終了",
    levelClear: "クリア！",
    solved: "とけた！",
    notYet: "ざんねん",
    dailyStars: (count) => `スター3個中${count}個`,
    countingStars: "スターを計算中…",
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
    ending: {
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
      lostOnGoal: "目標を達成できなかったので、負けです。",
      bothMissedGoal: "ふたりとも目標に届かなかったので、勝負なし。",
      wonOnGoal: "目標を達成したのはあなただけ。勝ちです！",
      outOfPops: "手数がなくなりました。",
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
      seeBoard: "盤面を見る",
      noThanks: "使わない",
      allStars: "スター3個達成！",
      streak: () => "連続日数",
      nextBoard: "次の盤面まで",
    },

    // The menu
    resume: "つづきから",
    home: {
      about: {
        journey: "夜空をめぐる180レベル",
        classic: "どこまで行ける？",
        daily: "みんな同じ盤面",
        puzzle: "星をぜんぶ消そう",
        free: "好きなルールで",
      },
      newRun: "はじめから",
      journeyDone: "全レベルクリア",
      dailyWaits: "新しい盤面",
      grade: (grade) => `難易度${grade}`,
      rating: (rating) => `レート ${formatNumber(rating)}`,
      anySize: "サイズ自由",
      more: "その他",
      latestBoards: "最近のクラシック",
      latestDays: "最近のデイリー",
      trendSoon: "あと何回か遊ぶと、スコアの変化が見られます。",
      trend: (count, now, before) =>
        `最近${count}回の平均は${formatNumber(now)}点、その前の${count}回は${formatNumber(before)}点です。`,
    },
    endTitle: "このゲームを終える？",
    endWarning: (game) => `新しく始めると、「${game}」は終了します。`,
    keepPlaying: "このまま遊ぶ",
    endAndStart: "新しく始める",
    otherGames: "ほかのゲーム",
    noOtherGames: "ほかに保存したゲームはありません。",
    done: "終了",
    discard: "削除",
    discardAll: "すべて削除",
    discardOne: (game) => `「${game}」を削除します。元には戻せません。記録は残ります。`,
    discardEvery: "これらのゲームをすべて削除します。元には戻せません。記録は残ります。",

    // The Journey, puzzles and their goals
    journey: {
      constellations: [
        "おひつじ座",
        "おうし座",
        "ふたご座",
        "かに座",
        "しし座",
        "おとめ座",
        "てんびん座",
        "さそり座",
        "いて座",
        "やぎ座",
        "みずがめ座",
        "うお座",
        "こと座",
        "おおぐま座",
        "カシオペヤ座",
        "はくちょう座",
        "りゅう座",
        "こぐま座",
      ],
      skies: { zodiac: "十二星座", north: "北の空" },
      pictures: [
        "ひつじ",
        "うし",
        "ふたご",
        "かに",
        "ライオン",
        "花",
        "てんびん",
        "さそり",
        "弓",
        "やぎ",
        "水がめ",
        "さかな",
      ],
      play: (level) => `レベル${level}で遊ぶ`,
      locked: "ロック中",
      complete: "コンプリート",
      starsOf: (stars, most) => `スター${most}個中${stars}個`,
      opensAfter: (count, before) => `${before}をあと${count}レベルクリアすると開きます。`,
      opensNext: (count, next) => `あと${count}レベルクリアで${next}が開きます。`,
      opensAtStars: (count) => `スターをあと${count}個集めると開きます。`,
      opened: (name) => `${name}が開いた！`,
      brings: (piece) => `新登場：${piece}`,
      combines: "しかけが勢ぞろい",
      later: "あとで",
      goal: "目標",
      goals: {
        clear: "ぜんぶ消す",
        score: (points) => `${formatNumber(points)}点とる`,
        pop: (stars) => `${stars}個まとめて消す`,
        colour: (colour) => `${colour}をぜんぶ消す`,
        stones: "石をこわす",
        comets: "すい星を落とす",
      },
      missing: {
        clear: (count) => `残り${count}マス`,
        score: (count) => `あと${formatNumber(count)}点`,
        pop: (count) => `最大消し：${count}個`,
        colour: (count) => `星があと${count}個`,
        stones: (count) => `石があと${count}個`,
        comets: (count) => `すい星があと${count}個`,
      },
      met: "目標達成",
      popsLeft: () => "回消せる",
      marks: (second, third) =>
        `目標達成でスター1個、${formatNumber(second)}点で2個、${formatNumber(third)}点で3個`,
      playOn: "目標達成！高得点でスターをふやそう。",
      hintLeads: "ここを消すと目標に近づくよ。",
      hintFindsNoWay: "ここから目標への道は見つかりません。",
      takeBack: (count) => `${count}手戻す`,
      tips: {
        tap: "同じ色のグループをタップ。もう1回で消えるよ。",
        big: "まとめて消すほど、ぐんと高得点。",
        between: "間の星を消して、グループをつなげよう。",
        top: "上から消せば、下のグループはくずれないよ。",
        save: "1色を最後まで残すと、落ちてまとまるよ。",
        column: "たて1列を空にすると、左右がくっつくよ。",
        alone: "ひとりぼっちの星は、先に同じ色とつなげよう。",
        limit: "消せる回数は少しだけ。つなげてから消そう。",
        marks: "目標達成でスター1個、高得点なら3個。",
        picture: "星でかいた絵だよ。好きに消そう！",
        stone: "石のとなりで消すと、石がこわれるよ。",
        rocket: "ロケットのとなりで消すと、横1行が消えるよ。",
        comet: "すい星の下を消して、いちばん下まで落とそう。",
      },
      shortOfStar: (points) => `次のスターまであと${formatNumber(points)}点`,
      hintCap: "ヒントを使うとスターは2個まで。",
      hintCostsRating: "ヒントを使うと、レートではミスとして数えます。",
      ratingReasons: {
        hinted: "ヒントはミスになります。",
        missed: "最初の挑戦で、解けなくなる手を打ちました。",
        repeated: "最初の挑戦だけが数えられます。",
        unrated: "リンクから開いたパズルはレートに入りません。",
      },
      finished: (name) => `${name}が夜空にかがやいた！`,
      finales: {
        zodiac: { title: "十二星座 完成", line: "12の星座がすべて夜空に輝いています！" },
        everyStar: { title: "すべての星", line: "十二星座の星をすべて集めました！" },
      },
      onward: "つづける",
      losingMove: "しるしの手がミス。別の手をためそう。",
      lostAt: (move) => `${move}手目で、全消しできなくなりました。`,
      rating: "レート",
      levelsPassed: "レベル",
      starsEarned: "スター",
      constellationsFinished: "星座",
      puzzlesTried: "挑戦",
      puzzlesSolved: "一発クリア",
      help: "レベルごとに目標があり、スターを集められます。手を戻すのも、やり直すのも自由です。ヒントを使うとスターは2個までになります。",
      pieceHelp: {
        stone: "となりで消すとこわれます。",
        rocket: "となりで消すと横1行が消えて、星1個につき20点入ります。",
        comet: "いちばん下に着くと消えます。",
      },
      puzzleHelp:
        "どのパズルも全消しできます。1回目の結果でレートが変わり、次の難易度が決まります。",
    },

    // The daily
    dailyNumber: (number) => `PopStar デイリー #${number}`,
    dailyRules:
      "最後まで遊ぶとスター1個、バーの2つの目もりをこえるともう1個ずつもらえます。アシストなしの1回目が結果になります。過去の日の分は連続日数に入りません。",
    streak: (days) => `${formatNumber(days)}日連続`,
    earlierMonth: "前の月",
    laterMonth: "次の月",

    // Free play, and pasting a board
    presets: { small: "小さめ", classic: "クラシック", samegame: "さめがめ", large: "大きめ" },
    columns: "列の数",
    rows: "行の数",
    colourNumber: "色の数",
    scoring: "得点ルール",
    rules: { popstar: "PopStar", samegame: "さめがめ" },
    seed: "シード（省略可）",
    clearable: "必ず全消しできる",
    start: "スタート",
    carryOn: (game) => `つづきから：${game}`,
    seedIs: (seed) => `このゲームのシード：${seed}`,
    paste: "盤面を貼り付け",
    boardText: "盤面のテキスト、Same Game ID、チャレンジのリンク",
    copyBoard: "この盤面をコピー",
    play: "遊ぶ",
    askCoach: "コーチに聞く",
    cause: (why) => `${why}。`,
    readAs: (columns, rows, rules) => `${columns} × ${rows}、得点は${rules}のルール`,
    nothingToPop: "この盤面には消せるグループがありません。",
    notes: {
      "skipped-text": (text) => `「${text}」は読み飛ばしました。`,
      "read-as-empty": (mark) => `「${mark}」は空きマスとして読みました。`,
      "read-as-colour": (mark) => `「${mark}」は色として読みました。`,
      "read-as-stars": (text) =>
        `「${text}」は星として読みました。番号や盤面のサイズなら、消してください。`,
      recoloured: (mark) => `「${mark}」は、ほかの記号と色が同じなので、別の色にしました。`,
      "blank-cells": () => "空白は空きマスとして読みました。",
      "rows-on-one-line": () => "1行のテキストを、いくつかの行に分けて読みました。",
      "columns-closed": () => "空の列をつめました。",
    },

    // The review: lessons, the chart and replays
    coach: {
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
      joinTask: (colour, stars, count) =>
        `光っている${colour}${stars}個を、${count}手でつなげよう。`,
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
      noOwnLoss: "自分で選んだ手では、1点も損していません。",
      hintsFellShort: (points) =>
        `じっくり考えたコーチは、ヒントより${formatNumber(points)}点多い手順を見つけました。`,
      hintedMove: (move) => `${move}手目：コーチのヒント`,
      usesItems: (items) => `使うアイテム：${items.join("、")}`,
    },
    reviewing: "もっといい手を探しています…",
    chart: "それぞれの手のあとでまだねらえた、見つかったなかでの最高スコア",
    yourScore: (score, best) =>
      `あなた ${formatNumber(score)} · コーチのベスト ${formatNumber(best)}`,
    costliest: "もったいなかった手",
    flawless: "もっといい手は見つかりませんでした。おみごと！",
    moveCost: (move, cost) =>
      cost > 0 ? `${move}手目：−${formatNumber(cost)}` : `${move}手目：改善案なし`,
    anyMove: "手を選ぶ",
    showMove: "見る",
    legend: "実線はコーチの手、点線はあなたの手。",
    moveOf: (move, moves) => `${move}手目／全${moves}手`,
    replayOver: "これで最後です",
    nextMove: (star) => `次の手：${star}`,
    yourMove: (star) => `あなたの手：${star}`,
    lineEnds: (score) => `最終 ${formatNumber(score)}点`,
    stepBack: "前の手",
    stepOn: "次の手",
    watch: "再生",
    pause: "一時停止",
    playFromHere: "練習する",

    // Sharing
    share: "シェア",
    copy: "コピー",
    copied: "コピー完了",
    copyByHand: "このテキストを選んでコピーしてください。",
    dare: (score) => `PopStarのこの盤面で${formatNumber(score)}点とったよ。こえられる？`,
    dareAssisted: (score) =>
      `PopStarのこの盤面で${formatNumber(score)}点とったよ（アシストあり）。こえられる？`,
    tryIt: "PopStarのこの盤面、やってみて。",
    pasteIt: "「フリー」→「その他」→「盤面を貼り付け」に貼り付けてね：",

    // Records
    records: "記録",
    boardsPlayed: "遊んだ盤面",
    perfectClears: "全消し回数",
    biggestPop: "最大消し",
    noRecords: "盤面を最後まで遊ぶと、記録がつきます。",
    bestRuns: "クラシック：合計",
    bestBoards: "クラシック：1盤面",
    pasted: "貼り付け",
    colourCount: (count) => `${count}色`,
    assisted: "アシストあり",
    levelColumn: "レベル",
    dateColumn: "日付",

    // How to play
    howToPlay: "遊び方",
    howToJoin: "間にある星を消すと、2つのグループがつながります。",
    howToSave: "いちばん多い色は最後まで残して、ほかの色を上から消しましょう。",
    moreHelp: "レベル・アイテム・キー",
    help: {
      pop: "同じ色が2個以上つながった星をタップ。もう1回タップすると消えます。",
      size: "まとめて消すほど高得点。2個で20点、5個で125点、10個で500点です。",
      bonus: "消せる星がなくなったとき、残りが9個以下ならボーナス。全消しなら2,000点です。",
      levels: "盤面が終わるまでに目標点をとると、次のレベルへ進めます。スコアは持ちこされます。",
      hammer: "星を1つ消します。8〜13個まとめて消すともらえます。",
      brush: "星1つの色を変えます。14個以上まとめて消すともらえます。",
      shuffle: "星をまぜます。残り5個以下で終えるともらえます。",
      assisted: "1手戻す・ヒント・リトライを使うと「アシストあり」になり、記録は別になります。",
    },
    keyboard: "キーボード",
    keys: {
      move: "移動",
      pop: "選ぶ、消す",
      jump: "次のグループ、前のグループ",
      undo: "1手戻す、1手進む",
      items: "ハンマー、ブラシ、シャッフル",
      escape: "選択をやめる、メニューを開く",
    },

    // Settings
    settings: "設定",
    sound: "サウンド",
    vibration: "振動",
    oneTap: "1タップで消す",
    seeAhead: "先読み",
    seeAheadHelp: "グループを選ぶと、星が落ちる場所を表示します。",
    reducedMotion: "動きを減らす",
    language: "言語",
    automatic: "自動",
    theme: "テーマ",
    themes: { night: "夜", day: "昼", contrast: "高コントラスト" },

    // Backup, and installing the game
    exportAll: "書き出す",
    importAll: "読み込む",
    imported: "読み込みました。下がった記録はありません。",
    backup: {
      title: "バックアップ",
      about:
        "ゲームと記録はこのブラウザに保存され、消えてしまうこともあります。ファイルやコピーと貼り付けで、バックアップしたり、別のブラウザに引き継いだりできます。",
      copyData: "データをコピー",
      pasteData: "データを貼る",
      bringTitle: "データの引き継ぎ",
      howToBring: (settings, copyData) =>
        `前に遊んでいたところで「${settings}」を開いて「${copyData}」を押し、ここに戻ってください。`,
      paste: "貼り付け",
      pasteHere: "この枠に貼り付けてもOK",
      pasteByHand: "このブラウザではクリップボードを読めません。枠に直接貼り付けてください。",
      aboutHosted:
        "ゲームと記録はこのサイトに保存されます。ファイルやコピーと貼り付けで、バックアップすることもできます。",
      aboutUnkept:
        "ここでは何も保存されません。ゲームや記録を残すには、閉じる前に書き出してください。",
      clearedSoon:
        "このブラウザは、7日間開かなかったサイトのデータを消します。ゲームをインストールするか、バックアップをとってください。",
      erase: "データを消去",
      eraseHostedWarning:
        "このサイトのゲーム、星、記録、設定をすべて消去します。元には戻せません。",
      eraseWarning: "このブラウザのゲーム、星、記録、設定をすべて消去します。元には戻せません。",
      eraseAll: "すべて消去",
      erased: "データを消去しました。",
    },
    install: {
      offer: "PopStarをアプリにしますか？オフラインでも遊べます。",
      install: "インストール",
      showHow: "やり方",
      homeScreenTitle: "ホーム画面に追加",
      steps: {
        copy: "ゲームと記録は自動では引き継がれません。先にコピーしてください。",
        add: "ブラウザの共有メニューを開き、「ホーム画面に追加」を選びます。",
        bring: (bring) => `ホーム画面からPopStarを開き、「${bring}」を押します。`,
      },
      leftInBrowser: "前にも遊びましたか？データはブラウザに残っています。",
      bring: "引き継ぐ",
    },

    // Notices and failures
    retry: "再試行",
    update: "更新",
    reload: "再読み込み",
    tryReload: "もう一度ためすか、ページを再読み込みしてください。",
    newerData:
      "新しいバージョンのセーブデータがあります。更新せずに遊ぶと、結果が保存されないことがあります。",
    updateReady: "新しいバージョンがあります。",
    gameIsKept: "ゲームはそのまま続けられます。",
    cannotLoad: "ゲームを読み込めませんでした。接続を確認してください。",
    missingFile: (file) => `${since(file)}ゲームを読み込めませんでした。`,
    tooOld: "このブラウザは古いため遊べません。更新するか、別のブラウザを使ってください。",
    noWasm:
      "ゲームに必要なWebAssemblyがオフになっています。ロックダウンモードが原因かもしれません。",
    wasmBlocked:
      "このページはWebAssemblyをブロックしています。セキュリティポリシーに 'wasm-unsafe-eval' が必要です。",
    crashed: "ゲームが2回止まりました。最後の手までは残っています。",
    cannotSave: "このブラウザではセーブできませんが、このまま遊べます。",
    noSound: "音を鳴らせませんでした。",
    damagedData: "セーブデータの一部が壊れていました。読めたものはすべて残しています。",
    badLink: (why) => `リンクを開けません。${why}。`,
    badAttribute: (why) => `このゲームは始められません。${why}。`,
    failed: (why) => `うまくいきませんでした。${why}。`,
    problems: {
      damaged: () => "データがこわれているか、途中で切れています",
      newer: () => "新しいバージョンのPopStarのデータです",
      foreign: () => "PopStarのデータではありません",
      "too-long": ([limit = "1"]) => `データが上限の${limit} MiBをこえています`,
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

    // The build writes these into the site's page and its manifest
    page: {
      needsScript: "JavaScriptが必要です。",
      cannotLoad: "読み込めませんでした。",
      retry: "再試行",
      description:
        "同じ色の星をまとめて消して、夜空をすっきり。無料、広告なし、登録不要で、オフラインでも遊べます。",
      dailyShortcut: "今日の盤面",
    },
  };
}
