import type { Figures } from "../../pkg/coach/coach.js";
import type { Aim, Item, ModeName, NoteCode, Piece, Tip } from "../wasm/index.ts";
import type { ProblemCode } from "../wasm/problem.ts";
import { capitalised, type FormatNumber, type Formats, formatsFor, pluraliser } from "./format.ts";
import { LATIN_LOGO } from "./logos.ts";

const plural = pluraliser("en");

export type Explain = (facts: string[], english: string) => string;

/** The engine's own messages are in English already. */
const asThrown: Explain = (_, english) => english;

function since(missingFile: string | undefined): string {
  return missingFile ? `, since the file ${missingFile} is missing` : "";
}

type Seven = [string, string, string, string, string, string, string];

/** Its return type is the list of all strings. */
export function english(formatNumber: FormatNumber) {
  /** A count with its noun, such as "1 star" or "1,024 stars". */
  function counted(count: number, noun: string): string {
    return `${formatNumber(count)} ${plural(count, { one: noun, other: `${noun}s` })}`;
  }

  function stars(count: number): string {
    return counted(count, "star");
  }

  function pops(count: number): string {
    return counted(count, "pop");
  }

  function leaving(stars: number): string {
    return stars === 0 ? "no stars" : counted(stars, "star");
  }

  return {
    title: "PopStar",
    logo: LATIN_LOGO,
    modes: {
      rise: "Rise",
      classic: "Classic",
      daily: "Daily",
      free: "Free play",
      challenge: "Challenge",
      journey: "Journey",
      puzzle: "Puzzles",
      pack: "Packs",
    } satisfies Record<ModeName, string>,
    practice: "Practice",
    replay: "Replay",
    level: (level: number) => `Level ${level}`,
    grade: (grade: number) => `Puzzle · Grade ${grade}`,
    points: (points: number) => `${formatNumber(points)} points`,
    close: "Close",
    back: "Back",
    cancel: "Cancel",
    yes: "Yes",

    // The play screen: the score and the tools
    score: "Score",
    best: (score: number) => `Best ${formatNumber(score)}`,
    bestAssisted: (score: number) => `Assisted best ${formatNumber(score)}`,
    target: (score: number) => `Target ${formatNumber(score)}`,
    toBeat: (score: number) => `To beat ${formatNumber(score)}`,
    toBeatAssisted: (score: number) => `To beat ${formatNumber(score)} (assisted)`,
    targetReached: "Target reached!",
    menu: "Menu",
    mute: "Mute",
    undo: "Undo",
    redo: "Redo",
    hint: "Hint",
    zoom: "Zoom",
    restart: "Restart",
    finish: "Finish",
    giveUp: "Give up",
    items: { hammer: "Hammer", brush: "Brush", shuffle: "Shuffle" } satisfies Record<Item, string>,
    held: (item: string, count: number) => `${item}, ${count} held`,
    earned: (item: string) => `${item} earned!`,
    itemNotes: {
      sameColour: "That star has this colour already",
      first: {
        hammer: "A hammer removes one star",
        brush: "A brush recolours one star",
        shuffle: "A shuffle mixes the stars",
      },
      full: { hammer: "Hammer slot full", brush: "Brush slot full", shuffle: "Shuffle slot full" },
      empty: {
        hammer: "Pop 8 stars at once for a hammer",
        brush: "Pop 14 stars at once for a brush",
        shuffle: "Leave 5 stars or fewer for a shuffle",
      },
    },
    useItem: { hammer: "Use hammer", brush: "Use brush", shuffle: "Use shuffle" },
    pickAnItem: "Last chance: use an item",
    rescueHere: "Try it on the marked star",
    pickForHammer: "Pick a star to remove",
    pickForBrush: "Pick a colour, then a star",

    // The play screen: what is said beside the board
    firstCue: "Tap, then tap again",
    firstCueOneTap: "Tap to pop",
    offerOneTap: "Pop with one tap?",
    preview: (count: number, points: number) => `${stars(count)} · ${formatNumber(points)}`,
    novaPop: (count: number) => `A pop of ${count} or more leaves a nova.`,
    groupSize: (count: number) => stars(count),
    starsLeft: (count: number) => `${stars(count)} left`,
    bonus: (points: number) => `Bonus ${formatNumber(points)}`,
    toBonus: (count: number) => `Pop ${count} more for a bonus`,
    chain: (novas: number) => `Chain of ${novas}!`,
    perfect: "Perfect clear!",
    praise: ["Good!", "Cool!", "Awesome!", "Fantastic!"] as [string, string, string, string],
    /** The rows on the card of a passed level. Each has its points beside it. */
    tally: {
      pops: "Pops",
      bonus: (left: number) => `Bonus, ${counted(left, "star")} left`,
    },
    lastBoard: (score: number) => `Last board ${formatNumber(score)}`,
    review: "Review",
    todayWaits: "This is another day's board.",

    // Hints, and See ahead
    thinking: "Thinking…",
    ideas: {
      save: (colour: string, count: number, joined: number) =>
        `Save ${colour}: ${stars(count)}, and ${joined === count ? "all" : joined} can join`,
      keep: (colour: string, count: number) => `Keep these ${count} ${colour}s for later`,
      ready: (colour: string, count: number) => `These ${count} ${colour}s are ready`,
      finish: (left: number, bonus: number) =>
        `You can ${left === 0 ? "clear the board" : `leave just ${stars(left)}`}, for a bonus of ${formatNumber(bonus)}`,
    },
    purposes: {
      pop: (colour: string) => `Pop these ${colour}s`,
      scores: (pop: string, points: number) => `${pop}, for ${formatNumber(points)}`,
      joins: (pop: string, colour: string, from: number, to: number) =>
        `${pop}, and ${from > 1 ? `${from} ${colour}s become ${to}` : `${to} ${colour}s join`}`,
      prepares: (pop: string, colour: string, count: number, pops: number) =>
        `${pop}. ${pops === 1 ? "Then" : `After ${pops} pops,`} ${count} ${colour}s go at once`,
      finishes: (pop: string, pops: number, left: number) =>
        `${pop}. ${pops === 1 ? "That leaves" : `${pops} pops leave`} ${left === 0 ? "nothing" : stars(left)}`,
      andSo: (pop: string, result: string) => `${pop}. ${result}`,
    },
    /** What follows from the pop of a hint, for `purposes.andSo`. */
    results: {
      meets: "That meets the goal",
      stones: "That breaks stone",
      rockets: "That fires a rocket",
      comets: "That lands a comet",
      novas: "That sets off a nova",
      prisms: "The prism joins them",
      ice: "That thaws ice",
      showers: "That lets the shower in",
      newNova: "That leaves a nova",
      chain: (novas: number) => `That sets off ${novas} novas`,
      later: (colour: string, count: number) => `Later, ${count} ${colour}s bring the goal nearer`,
    },
    hintAgain: "Press again for more",
    voidTitle: "This try would not count",
    voidWarning: "With an undo or a hint, this try earns no stars and adds nothing to your streak.",
    helpAnyway: { undo: "Undo anyway", hint: "Show a hint anyway" },
    colourCounts: "Stars of each colour",
    willJoin: (colour: string, stars: number) => `${stars} ${colour}s will join.`,

    // The board, for a screen reader
    board: "Board. Arrow keys move, Enter selects and pops, N and P jump between groups.",
    colours: ["red", "green", "blue", "yellow", "purple", "orange", "white"] as Seven,
    place: (column: number, row: number) => `column ${column}, row ${row}`,
    groupCell: (colour: string, size: number, place: string) =>
      `${colour}, group of ${size}, ${place}`,
    loneCell: (colour: string, place: string) => `${colour}, alone, ${place}`,
    emptyCell: (place: string) => `empty, ${place}`,
    pieces: {
      stone: "Stone",
      rocket: "Rocket",
      comet: "Comet",
      nova: "Nova",
      prism: "Prism",
      ice: "Ice",
      shower: "Shower",
    },
    pieceCell: (piece: string, place: string) => `${piece}, ${place}`,
    /** What the selection would set off. Each is followed by its count. */
    will: {
      stones: "Stones to break",
      rockets: "Rockets to fire",
      comets: "Comets to land",
      novas: "Novas to burst",
      prisms: "Prisms in the group",
      ice: "Stars to thaw",
      showers: "Stars to drop in",
      taken: "Tiles in the blast",
      newNova: "New novas",
    },
    effects: {
      stones: "Stone broken.",
      rockets: "Rocket fired.",
      comets: "Comet landed.",
      novas: "Nova burst.",
      prisms: "Prism used.",
      ice: "Ice thawed.",
      showers: "Stars dropped in.",
      newNova: "A nova is left behind.",
    },
    popped: (count: number, points: number) =>
      `Popped ${stars(count)} for ${formatNumber(points)}.`,
    used: (item: string) => `${item} used.`,
    canPress: (label: string) => `You can press “${label}”.`,
    undone: "Move undone.",
    scoreIs: (score: number) => `Score ${formatNumber(score)}.`,
    noMoves: (left: number, bonus: number) =>
      `No moves. ${stars(left)} left, bonus ${formatNumber(bonus)}.`,
    passed: "Level passed.",

    // Endings
    gameOver: "Game over",
    finished: "Board finished",
    levelClear: "Level clear!",
    solved: "Solved!",
    notYet: "Not this time",
    dailyStars: (count: number) => `${count} of 3 stars`,
    countingStars: "Counting your stars…",
    newGame: "New game",
    playAgain: "Play again",
    choices: {
      today: "Today's board",
      retry: "Retry level",
      undo: "Undo",
      review: "Review",
      challenge: "Challenge a friend",
      shareResult: "Share result",
      watchRival: "Watch their game",
      leave: "Back",
      tryAgain: "Try again",
      goBack: "Go on from there",
      nextLevel: "Next level",
      nextPuzzle: "Next puzzle",
      starMap: "Star map",
      beginJourney: "Try the Journey",
    },
    ending: {
      shortBy: (level: number, points: number) =>
        `${formatNumber(points)} short of passing level ${level}`,
      newBest: "Your best score!",
      rival: (ahead: number) =>
        ahead === 0
          ? "A tie!"
          : ahead > 0
            ? `You win by ${formatNumber(ahead)}!`
            : `${formatNumber(-ahead)} behind`,
      counted: (score: number) => `This day's result: ${formatNumber(score)}`,
      notCounted: "An assisted attempt does not count.",
      onlyPracticeLeft: "Playing this board again is practice.",
      rivalHadHelp: "Your friend used undo, a hint or a retry.",
      lostOnGoal: "You missed the goal, so your friend wins.",
      bothMissedGoal: "You both missed the goal, so nobody wins.",
      wonOnGoal: "You win, since your friend missed the goal!",
      outOfPops: "You ran out of pops.",
      levelsPassed: (count: number) =>
        plural(count, { one: "Level passed", other: "Levels passed" }),
      bestBoard: "Best board",
      lastBoard: "Last board",
      biggestPop: "Biggest pop",
      lastChance: "Last chance!",
      offerItem: {
        hammer: (points: number) => `${formatNumber(points)} short. Use your hammer?`,
        brush: (points: number) => `${formatNumber(points)} short. Use your brush?`,
        shuffle: (points: number) => `${formatNumber(points)} short. Use your shuffle?`,
      },
      seeBoard: "See the board",
      noThanks: "No thanks",
      allStars: "All three stars!",
      streak: (days: number) => plural(days, { one: "Day in a row", other: "Days in a row" }),
      nextBoard: "To the next board",
    },

    // The menu
    resume: "Resume",
    rise: {
      paces: { calm: "Calm", rush: "Rush" },
      about: { calm: "A row every few pops. No clock.", rush: "Beat the clock. One tap pops." },
      endless: "Endless",
      clockWaits: "The clock starts with your first pop.",
      rule: "Rows rise from below. Keep the stars under the line!",
      wave: (wave: number) => `Wave ${wave}`,
      rowIn: (count: number): string =>
        plural(count, {
          one: `Next row after ${count} pop`,
          other: `Next row after ${count} pops`,
        }),
      nextRow: (colours: string) => `Next row: ${colours}`,
      rose: "A row rose.",
      room: (count: number): string =>
        plural(count, {
          one: `Room for ${count} more row.`,
          other: `Room for ${count} more rows.`,
        }),
      passedTheLine: "A column passed the line.",
      reached: (wave: number, pops: number) => `Wave ${wave} · pops: ${formatNumber(pops)}`,
      help: "A pop of five or more leaves a nova. Later waves bring more colours or a faster rise. Calm and Rush keep their own records.",
    },
    home: {
      about: {
        journey: "180 levels across the night sky",
        rise: "Keep the stars down",
        classic: "How far can you go?",
        daily: "The same for all",
        puzzle: "Clear every star",
        free: "Your own rules",
      },
      newRun: "New run",
      journeyDone: "Every level passed",
      dailyWaits: "New board",
      grade: (grade: number) => `Grade ${grade}`,
      rating: (rating: number) => `Rating ${formatNumber(rating)}`,
      anySize: "Any size",
      more: "More",
      latestBoards: "Your latest classic boards",
      latestDays: "Your latest daily boards",
      trendSoon: "Play a few more to see your trend.",
      trend: (count: number, now: number, before: number) =>
        `Your last ${count} average ${formatNumber(now)}. The ${count} before averaged ${formatNumber(before)}.`,
    },
    endTitle: "End this game?",
    endWarning: (game: string) => `Starting a new one ends this game: ${game}.`,
    keepPlaying: "Keep playing",
    endAndStart: "End it and start",
    otherGames: "Other games",
    noOtherGames: "No other game is stored.",
    done: "finished",
    discard: "Discard",
    discardAll: "Discard all",
    discardOne: (game: string) => `This ends the game for good: ${game}. Your records stay.`,
    discardEvery: "This ends all of these games for good. Your records stay.",

    // The Journey, puzzles and their goals
    journey: {
      constellations: [
        "Aries",
        "Taurus",
        "Gemini",
        "Cancer",
        "Leo",
        "Virgo",
        "Libra",
        "Scorpio",
        "Sagittarius",
        "Capricorn",
        "Aquarius",
        "Pisces",
        "Lyra",
        "Ursa Major",
        "Cassiopeia",
        "Cygnus",
        "Draco",
        "Ursa Minor",
      ],
      skies: { zodiac: "Zodiac", north: "Northern sky" },
      /** What the last level of each constellation is a picture of. */
      pictures: [
        "The Ram",
        "The Bull",
        "The Twins",
        "The Crab",
        "The Lion",
        "The Flower",
        "The Scales",
        "The Scorpion",
        "The Bow",
        "The Goat",
        "The Water Jar",
        "The Fish",
        "The Lyre",
        "The Great Bear",
        "The Crown",
        "The Swan",
        "The Dragon",
        "The Pole Star",
      ],
      play: (level: number) => `Play level ${level}`,
      locked: "locked",
      complete: "complete",
      starsOf: (stars: number, most: number) => `${stars} of ${most} stars`,
      opensAfter: (count: number, before: string) =>
        `Pass ${count} more in ${before} to open this.`,
      opensNext: (count: number, next: string) => `Pass ${count} more to open ${next}.`,
      opensAtStars: (count: number) => `Earn ${counted(count, "more star")} to open this.`,
      opened: (name: string) => `${name} is open!`,
      brings: (piece: string) => `New: ${piece}`,
      combines: "The pieces together",
      later: "Later",
      goal: "Goal",
      goals: {
        clear: "Clear the board",
        score: (points: number) => `Score ${formatNumber(points)}`,
        pop: (stars: number) => `Pop ${stars} at once`,
        colour: (colour: string) => `Clear all ${colour}`,
        stones: "Break the stones",
        comets: "Land the comets",
        ice: "Thaw the ice",
        showers: "Let the shower in",
        novas: (count: number) => `Set off ${counted(count, "nova")}`,
        chain: (count: number) => `Chain ${count} novas`,
      },
      /** For a pop, the figure is the biggest so far. */
      missing: {
        clear: (count: number) => `${counted(count, "tile")} left`,
        score: (count: number) => `${counted(count, "point")} short`,
        pop: (count: number) => `Biggest pop: ${count}`,
        colour: (count: number) => `${counted(count, "star")} left`,
        stones: (count: number) => `${counted(count, "stone")} left`,
        comets: (count: number) => `${counted(count, "comet")} left`,
        ice: (count: number) => `${stars(count)} frozen`,
        showers: (count: number) => `${stars(count)} waiting`,
        novas: (count: number) => `${counted(count, "nova")} to go`,
        chain: (count: number) => `Longest chain: ${count}`,
      } satisfies Record<Aim["kind"], (count: number) => string>,
      met: "Goal met",
      /** It follows the figure. */
      popsLeft: (count: number): string => plural(count, { one: "pop left", other: "pops left" }),
      marks: (second: number, third: number) =>
        `One star for the goal, two at ${formatNumber(second)} and three at ${formatNumber(third)}`,
      playOn: "Goal met! Score more for more stars.",
      hintLeads: "This pop leads to the goal.",
      hintFindsNoWay: "No way to the goal was found from here.",
      takeBack: (count: number) => `Take back ${counted(count, "move")}`,
      tips: {
        tap: "Tap a group of one colour. Tap again to pop it.",
        big: "Big pops pay much more than small ones.",
        between: "Pop what lies between two groups to join them.",
        top: "Pop from the top, and the groups below stay whole.",
        save: "Save one colour for last, and it falls together.",
        column: "Empty a column, and its two sides close up.",
        alone: "Leave no star alone: join it to its colour first.",
        limit: "Pops are few, so join groups before you pop them.",
        marks: "Meet the goal for one star, and score high for three.",
        picture: "A picture in stars. Pop it your way!",
        stone: "Pop beside a stone to break it.",
        rocket: "Pop beside a rocket, and it clears its row.",
        comet: "Pop under a comet to bring it to the bottom.",
        nova: "Pop beside a nova, and it bursts all around it.",
        prism: "A prism is any colour, so it can join two groups.",
        ice: "Pop beside ice to thaw the star inside.",
        shower: "Stars on a cloud drop in when you pop under them.",
        chain: "A nova sets off the next, and that one bursts wider.",
        novapop: "A big pop leaves a nova behind.",
        both: "Two goals: meet them both.",
      } satisfies Record<Tip, string>,
      shortOfStar: (points: number) => `${formatNumber(points)} more for the next star`,
      hintCap: "With a hint, two stars at most.",
      hintCostsRating: "For your rating, a puzzle with a hint counts as a miss.",
      ratingReasons: {
        hinted: "A hint counts as a miss.",
        missed: "A pop on your first try lost the board.",
        repeated: "Only your first try counts.",
        unrated: "A puzzle from a link is not rated.",
      },
      finished: (name: string) => `${name} now shines in your sky!`,
      finales: {
        zodiac: { title: "The whole zodiac", line: "All twelve constellations shine in your sky!" },
        everyStar: { title: "Every star", line: "You have earned every star of the zodiac!" },
        wholeSky: {
          title: "The whole sky",
          line: "All eighteen constellations shine in your sky!",
        },
      },
      onward: "Continue",
      losingMove: "The marked pop lost the board. Try another.",
      lostAt: (move: number) => `After move ${move}, the board could not be cleared.`,
      rating: "Rating",
      levelsPassed: "Levels",
      starsEarned: "Stars",
      constellationsFinished: "Constellations",
      puzzlesTried: "Tried",
      puzzlesSolved: "Solved first time",
      help: "Each level has a goal, and stars to earn. Undo and restart are free; with a hint you earn two stars at most.",
      northHelp:
        "Some levels have two goals, and you must meet both. The stars that you earn open the northern sky, which brings new pieces.",
      piecesTitle: "Pieces",
      pieceHelp: {
        stone: "Breaks when you pop beside it.",
        rocket: "Pop beside it, and it clears its row for 20 a star.",
        comet: "Leaves when it reaches the bottom.",
        nova: "Pop beside it, and it bursts the cells around it: 30 points a star. Each further nova in a chain bursts wider than that, and pays more.",
        prism: "Counts as any colour, and goes with the first group beside it that you pop.",
        ice: "Its star joins no group until a pop beside it thaws it.",
        shower: "Its stars wait above a column, and drop in as room appears.",
      } satisfies Record<Piece, string>,
      puzzleHelp:
        "Every puzzle can be cleared. Your first try moves your rating, which picks the next grade.",
    },

    // The daily
    dailyNumber: (number: number) => `PopStar Daily #${number}`,
    dailyRules:
      "Finish for one star, and pass the two marks on the bar for the others. Your first try without help counts. A day played late adds nothing to the streak.",
    streak: (days: number) => `Streak: ${counted(days, "day")}`,
    earlierMonth: "Earlier month",
    laterMonth: "Later month",

    // Free play, and pasting a board
    presets: { small: "Small", classic: "Classic", samegame: "SameGame", large: "Large" },
    columns: "Columns",
    rows: "Rows",
    colourNumber: "Colours",
    scoring: "Scoring",
    rules: { popstar: "PopStar", samegame: "SameGame" },
    seed: "Seed (optional)",
    clearable: "Always clearable",
    start: "Start",
    carryOn: (game: string) => `Continue: ${game}`,
    seedIs: (seed: string) => `This game's seed: ${seed}`,
    paste: "Paste a board",
    boardText: "Board text, a Same Game ID or a challenge link",
    copyBoard: "Copy this board",
    play: "Play",
    askCoach: "Ask the coach",
    /** The cause of a problem as a sentence of its own, under the text that has it. */
    cause: (why: string) => `${capitalised(why)}.`,
    readAs: (columns: number, rows: number, rules: string) =>
      `${columns} × ${rows}, scored by ${rules} rules`,
    nothingToPop: "This board has no group to pop.",
    notes: {
      "skipped-text": (text: string) => `Left out the text “${text}”.`,
      "read-as-empty": (mark: string) => `Read “${mark}” as an empty cell.`,
      "read-as-colour": (mark: string) => `Read “${mark}” as a colour.`,
      "read-as-stars": (text: string) =>
        `Read “${text}” as stars. If it is numbering or the board's size, remove it.`,
      recoloured: (mark: string) => `Gave “${mark}” another colour, since its own was taken.`,
      "blank-cells": (_: string) => "Read blank cells as empty.",
      "rows-on-one-line": (_: string) => "Read the one line as several rows.",
      pieces: (_: string) => "Read the signs and letters as pieces.",
      "columns-closed": (_: string) => "Closed up the empty columns.",
    } satisfies Record<NoteCode, (fact: string) => string>,

    // The review: lessons, the chart and replays
    coach: {
      looking: "Looking at your moves…",
      goodMove: (move: number) => `Move ${move} was good!`,
      popped: (colour: string, stars: number, points: number) =>
        `You popped ${stars} ${colour}s at once, for ${formatNumber(points)} points.`,
      joined: (colour: string, from: number, to: number, points: number) =>
        `${from > 1 ? `You made ${from} ${colour}s into ${to}` : `You joined ${to} ${colour}s`}, and popped them for ${formatNumber(points)} points.`,
      lessons: (count: number): string =>
        count === 0
          ? "No quick lesson this time."
          : count === 1
            ? "One thing to try"
            : "Things to try",
      othersFirst: (count: number): string =>
        count === 1 ? "Pop one other group first" : "Pop two other groups first",
      theseFirst: (count: number) =>
        count === 1
          ? "Pop this group first"
          : `Pop these ${count === 2 ? "two" : count} groups first`,
      tooEarly: (colour: string, count: number) => `Too early for ${colour}! Wait ${pops(count)}`,
      grows: (first: string, colour: string, yours: Figures, better: Figures) =>
        `${first}, and your ${yours.stars} ${colour}s become ${better.stars}: ${formatNumber(better.points)} points, not ${formatNumber(yours.points)}.`,
      ending: (count: number, yours: Figures, better: Figures) =>
        `A better ending takes ${pops(count)} and leaves ${leaving(better.stars)}: ${formatNumber(better.points)} for the board, not ${formatNumber(yours.points)}.`,
      tryMove: (move: number) => `Try move ${move}`,
      chart: "Chart and the coach's best",
      joinTask: (colour: string, stars: number, count: number) =>
        `Join the ${stars} lit ${colour}s. It takes ${pops(count)}.`,
      endingTask: (count: number, { stars, points }: Figures) =>
        `End the board on ${formatNumber(points)}. It takes ${pops(count)}, and leaves ${leaving(stars)}.`,
      firstLit: (star: string) => `One lit star: ${star}`,
      progress: {
        trying: "Your turn",
        astray: "There is a shorter way",
        joined: "They have joined. Pop them!",
        missed: "Not quite. Try again!",
      },
      solved: (points: number) => `You did it! ${formatNumber(points)} points`,
      showMe: "Show me",
      done: "Done",
      popOf: (pop: number, count: number) => `Pop ${pop} of ${count}`,
      gained: (points: number) => `${formatNumber(points)} points more!`,
      noOwnLoss: "None of your own moves lost a point.",
      hintsFellShort: (points: number) =>
        `With more time, the coach found ${formatNumber(points)} more than its hints gave you.`,
      hintedMove: (move: number) => `Move ${move}: the coach's hint`,
      usesItems: (items: string[]) => `Uses: ${items.join(", ")}`,
    },
    reviewing: "Looking for better moves…",
    chart: "The best score found that was still reachable after each of your moves",
    yourScore: (score: number, best: number) =>
      `You ${formatNumber(score)} · Coach's best ${formatNumber(best)}`,
    costliest: "Your costliest moves",
    flawless: "No better move was found. Well played!",
    moveCost: (move: number, cost: number) =>
      cost > 0 ? `Move ${move}: −${formatNumber(cost)}` : `Move ${move}: none better found`,
    anyMove: "Any move",
    showMove: "Show",
    legend: "Solid line: the coach's. Dotted: yours.",
    moveOf: (move: number, moves: number) => `Move ${move} of ${moves}`,
    replayOver: "No more moves",
    nextMove: (star: string) => `Next: ${star}`,
    yourMove: (star: string) => `Yours: ${star}`,
    lineEnds: (score: number) => `Ends on ${formatNumber(score)}`,
    stepBack: "Step back",
    stepOn: "Step forward",
    watch: "Watch",
    pause: "Pause",
    playFromHere: "Practise",

    // Sharing
    share: "Share",
    copy: "Copy",
    copied: "Copied",
    copyByHand: "Select this text and copy it.",
    dare: (score: number) =>
      `I scored ${formatNumber(score)} on this PopStar board. Can you beat it?`,
    dareAssisted: (score: number) =>
      `I scored ${formatNumber(score)} on this PopStar board, with some help. Can you beat it?`,
    tryIt: "Try this PopStar board.",
    pasteIt: "Paste this under Free play, More, Paste a board:",

    // The maker
    maker: {
      title: "Level maker",
      board:
        "Board. Arrow keys move, Enter paints, Shift with an arrow draws, 1 to 7 paint a colour and Delete erases.",
      paintWith: "Paint with",
      eraser: "Eraser",
      gapsClose: "Empty columns close up when play begins.",
      undo: "Undo",
      redo: "Redo",
      random: "Random",
      size: "Size",
      name: "Name",
      new: "New",
      tryIt: "Try it",
      save: "Save",
      less: (what: string) => `${what}: less`,
      more: (what: string) => `${what}: more`,
      pictureSize: "Picture size",

      standings: {
        blank: "Paint some stars",
        flawed: "Not ready yet",
        won: "Can be won!",
        lost: "Cannot be won",
        open: "Not decided",
      },
      howToPaint: "Pick a colour, and draw on the board.",
      fillAtRandom: "Fill at random",
      nothingToDo: (goal: string) => `Paint more for the goal “${goal}”.`,
      notDecided: "The coach found no win, but there may be one.",
      noCoach: "The coach could not be loaded.",
      difficulty: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Very hard" },
      winsInTen: (wins: number) => `A casual player wins about ${wins} in 10 tries.`,
      mostlyWins: "A casual player nearly always wins.",
      hardlyWins: "A casual player hardly ever wins.",
      obstacles: {
        noMove: "There is no group to pop.",
        loneStar: (colour: string) => `The only ${colour} star can never go.`,
        tooFewStars: "No colour has enough stars for that pop.",
        tooFewPops: "There are too few pops.",
        tooFewPoints: "The board cannot score so much.",
        tooFewNovas: "There can never be enough novas.",
        everyLine: "The coach has tried every way.",
      },
      wishes: { winnable: "Make it winnable", harder: "Harder", easier: "Easier" },
      watch: "Watch",
      searching: "Looking for a small change…",
      missed: {
        winnable: "No small change was found that makes it winnable.",
        harder: "No small change was found that makes it harder.",
        easier: "No small change was found that makes it easier.",
      },
      tryAnotherGoal: "Try another goal.",
      tryMoreStars: "Try more stars or colours.",
      cellsChanged: (count: number) => `Changed ${count} ${count === 1 ? "cell" : "cells"}.`,
      noLimit: "no limit",
      limit: (pops: number) => `${pops} ${pops === 1 ? "pop" : "pops"}`,
      limitChanged: (before: string, after: string) => `Now ${after} (was ${before}).`,

      secondGoal: "Second goal",
      noSecondGoal: "None",
      figures: { points: "Points", stars: "Stars in one pop", colour: "Colour", novas: "Novas" },
      rules: "Rules",
      pops: "Pops",
      anyPops: "As many pops as you like",
      limitPops: "Limit the pops",
      noNovas: "No new novas",
      leaveNovas: "A big pop leaves a nova",
      levelTitle: "Title",
      tip: "A tip for the player",
      coachSetsMarks: "The coach picks the scores for stars",
      marks: { second: "Score for two stars", third: "Score for three stars" },
      aboutMarks: "The goal earns one star. If you change the level, the coach picks again.",

      startFrom: "Start from",
      sources: {
        blank: "A blank board",
        random: "A random board",
        picture: "A picture",
        open: "The open game",
      },
      aboutSources: "Undo brings your level back. A picture stays on this device.",
      notAPicture: "This browser cannot read that file as a picture.",
      edit: "Edit",
      openPack: "Open the pack",
    },

    // Packs of levels
    packs: {
      about: "Your own levels, and your friends'",
      invitation: "Paint a board, let the coach check that it can be won, and send it to a friend.",
      make: "Make a level",
      open: "Open a pack",
      drafts: "Not finished",
      goOn: "Finish your level",
      toPlay: "Packs to play",
      own: "Your packs",
      openGame: "The open game",
      copyToMaker: "Make a level from this",
      untitled: "New levels",
      untitledLevel: "Level with no title",
      levels: (count: number) => counted(count, "level"),
      by: (author: string) => `by ${author}`,
      yours: "Your pack",
      contents: "All levels",
      finished: "Every level is passed!",
      gone: "This pack has been deleted.",
      whichPack: "Which pack?",
      newPack: "A new pack",
      title: "Title",
      author: "Made by",
      add: "Add a level",
      up: "Move up",
      down: "Move down",
      moved: (level: number) => `It is now level ${level}.`,
      editCopy: "Edit a copy",
      delete: "Delete",
      deletePack: "Delete this pack",
      deleteWarning: (name: string) => `This deletes “${name}” for good.`,
      send: "Send to a friend",
      saveFile: "Save as a file",
      notAllWinnable: "Your friend may not be able to win these:",
      allWinnable: "Every level can be won.",
      verdicts: {
        checking: "Checking…",
        won: "Can be won",
        lost: "Cannot be won",
        unknown: "No win found yet",
      },
      sendAnyway: "Send anyway",
      longLink:
        "This pack makes a long link, which some apps cut short. A file always arrives whole.",
      sendLink: "Send the link",
      tryPack: (title: string) => `Can you win “${title}” in PopStar?`,
      tryLevels: "Can you win these PopStar levels?",
      pasteIt: "Paste this under Packs, Open a pack:",
      pasteHere: "Paste a pack's link or its text",
      openPasted: "Open",
      chooseFile: "Choose a file",
      noPack: "There is no pack in this. A pack's link has “#pack=” in it.",
      updated: "Pack updated. Your stars stay.",
      replaceTitle: "A new version?",
      replaceWarning: (title: string) =>
        `You already have “${title}”. This pack can take its place. You keep your stars on the levels that are the same.`,
      keepBoth: "Keep both",
      replace: "Replace",
    },

    // Records
    records: "Records",
    boardsPlayed: "Boards played",
    perfectClears: "Perfect clears",
    biggestPop: "Biggest pop",
    noRecords: "Finish a board to set your first record.",
    bestRuns: "Classic runs",
    bestBoards: "Classic boards",
    pasted: "Pasted",
    colourCount: (count: string) => `${count} colours`,
    assisted: "assisted",
    levelColumn: "Level",
    dateColumn: "Date",

    // How to play
    howToPlay: "How to play",
    howToJoin: "Pop what lies between two groups, and they join.",
    howToSave: "Save the commonest colour for last. Pop the others, from the top.",
    moreHelp: "Levels, items and keys",
    help: {
      pop: "Tap two or more stars of one colour that touch. Tap again to pop them.",
      size: "Bigger is better: 2 stars score 20; 5 stars, 125; 10 stars, 500.",
      bonus: "When no group is left, fewer than ten stars pay a bonus, up to 2,000 for none.",
      levels: "Reach the target by the end of each board to go on. Your score carries over.",
      hammer: "Removes one star. Earned by a pop of 8 to 13.",
      brush: "Recolours one star. Earned by a pop of 14 or more.",
      shuffle: "Mixes the stars. Earned by leaving 5 or fewer.",
      assisted: "Undo, a hint or a retry makes a run assisted. Its records are kept apart.",
    },
    keyboard: "Keyboard",
    keys: {
      move: "Move",
      pop: "Select, then pop",
      jump: "Next or previous group",
      undo: "Undo or redo",
      items: "Hammer, brush, shuffle",
      escape: "Let go, or open the menu",
    },

    // Settings
    settings: "Settings",
    sound: "Sound",
    vibration: "Vibration",
    oneTap: "Pop with one tap",
    seeAhead: "See ahead",
    seeAheadHelp: "Shows where the stars will land when you select a group.",
    reducedMotion: "Reduced motion",
    language: "Language",
    automatic: "Automatic",
    theme: "Theme",
    themes: { night: "Night", day: "Day", contrast: "High contrast" },

    // Backup, and installing the game
    exportAll: "Export",
    importAll: "Import",
    imported: "Imported. No record was lowered.",
    backup: {
      title: "Backup",
      about:
        "Your games and records stay in this browser, which may clear them. Keep a copy, or take them to another browser, as a file or by copy and paste.",
      copyData: "Copy data",
      pasteData: "Paste data",
      bringTitle: "Bring your games",
      howToBring: (settings: string, copyData: string) =>
        `Where you played before, open ${settings} and press “${copyData}”. Then come back here.`,
      paste: "Paste",
      pasteHere: "Or paste it into this box",
      pasteByHand: "This browser keeps its clipboard closed. Paste into the box yourself.",
      aboutHosted:
        "This site keeps your games and records for you. You can also take a copy, as a file or by copy and paste.",
      aboutUnkept:
        "Nothing is saved here. To keep your games and records, export them before you leave.",
      clearedSoon:
        "This browser erases a site's data after seven days without a visit. Install the game, or keep a backup.",
      erase: "Erase my data",
      eraseHostedWarning:
        "This erases your games, stars, records and settings on this site, for good.",
      eraseWarning:
        "This erases your games, stars, records and settings in this browser, for good.",
      eraseAll: "Erase everything",
      erased: "Your data has been erased.",
    },
    install: {
      offer: "Keep PopStar as an app? It plays offline too.",
      install: "Install",
      showHow: "Show me",
      homeScreenTitle: "Add to Home Screen",
      steps: {
        copy: "Your games and records do not follow by themselves, so copy them first.",
        add: "Open the browser's Share menu, and choose “Add to Home Screen”.",
        bring: (bring: string) => `Open PopStar from there, and press “${bring}”.`,
      },
      leftInBrowser: "Played before? Your games are still in the browser.",
      bring: "Bring them",
    },

    // Notices and failures
    retry: "Retry",
    update: "Update",
    reload: "Reload",
    tryReload: "Try again, or reload the page.",
    newerData:
      "Some saved data is from a newer version. Update before you play on, or results may not be saved.",
    updateReady: "A new version is ready.",
    gameIsKept: "Your game will be kept.",
    cannotLoad: "The game could not load. Check your connection.",
    missingFile: (file: string) => `The game could not load: the file ${file} is missing.`,
    tooOld: "This browser is too old for the game. Update it, or use another.",
    noWasm: "The game needs WebAssembly, which is turned off here, perhaps by Lockdown Mode.",
    wasmBlocked: "This page blocks WebAssembly. Its security policy needs 'wasm-unsafe-eval'.",
    crashed: "The game has stopped twice. Your last move is kept.",
    cannotSave: "This browser will not save your game. You can play on.",
    noSound: "The sound could not be started.",
    damagedData: "Some saved data was damaged. All that could be read has been kept.",
    badLink: (why: string) => `The link cannot be opened: ${why}.`,
    badAttribute: (why: string) => `That game cannot be set up: ${why}.`,
    failed: (why: string) => `That did not work: ${why}.`,
    problems: {
      damaged: (() => "it is damaged or cut short") as Explain,
      newer: (() => "it comes from a newer version of PopStar") as Explain,
      foreign: asThrown,
      "too-long": asThrown,
      "text-too-long": asThrown,
      "bad-pack": asThrown,
      "no-room": asThrown,
      "no-coach": (([file]) => `the coach could not be loaded${since(file)}`) as Explain,
      load: (([file]) => `a part of the game could not be loaded${since(file)}`) as Explain,
      "not-allowed": asThrown,
      "bad-argument": asThrown,
      "no-stars": asThrown,
      "bad-cell": asThrown,
      "ragged-row": asThrown,
      "floating-star": asThrown,
      "too-many-colours": asThrown,
      "too-large": asThrown,
      "too-wide": asThrown,
      "too-tall": asThrown,
      "unclosed-bracket": asThrown,
      "tatham-seed": asThrown,
      "tatham-cell-count": asThrown,
      "several-boards": asThrown,
      "numbered-board": asThrown,
      "json-object": asThrown,
      "no-random": asThrown,
    } satisfies Record<Exclude<ProblemCode, "not-ready" | "crash" | "freed">, Explain>,

    // The build writes these into the site's page and its manifest
    page: {
      // Every player is sent these three in every language, so keep them short.
      needsScript: "PopStar needs JavaScript.",
      cannotLoad: "The game could not load.",
      retry: "Retry",
      description:
        "Pop groups of stars and clear the sky. Free, with no ads or account, and it works offline.",
      dailyShortcut: "Today's board",
    },
  };
}

export type Words = ReturnType<typeof english> & {
  /** The name of a day in the calendar, if its long date will not do. */
  dayName?: (longDate: string) => string;
};

export type Strings = Words & Formats;

/** For use before the player's language and region are known. */
const formats = formatsFor("en");
const strings: Strings = { ...english(formats.number), ...formats };
export default strings;
