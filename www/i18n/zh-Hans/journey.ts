import type { JourneyStrings } from "../en/journey.ts";
import { formatNumber } from "../format.ts";

export const journey: JourneyStrings = {
  constellations: ["白羊座", "金牛座", "双子座", "巨蟹座", "狮子座", "处女座", "天秤座", "天蝎座", "射手座", "摩羯座", "水瓶座", "双鱼座"],
  play: (level) => `玩第 ${level} 关`,
  locked: "未解锁",
  complete: "已完成",
  starsOf: (stars, most) => `${most} 颗星中得到 ${stars} 颗`,
  opensAfter: (count, before) => `在${before}再过 ${count} 关就能解锁。`,
  opensNext: (count, next) => `再过 ${count} 关就能解锁${next}。`,

  goal: "目标",
  goals: {
    clear: "清空棋盘",
    score: (points) => `得到 ${formatNumber(points)} 分`,
    pop: (stars) => `一次消除 ${stars} 颗`,
    colour: (colour) => `消除所有${colour}`,
    stones: "敲碎石头",
    comets: "让彗星落地",
  },
  missing: {
    clear: (count) => `还剩 ${count} 格`,
    score: (count) => `还差 ${formatNumber(count)} 分`,
    pop: (count) => `最多一次消除 ${count} 颗`,
    colour: (count) => `还剩 ${count} 颗星星`,
    stones: (count) => `还剩 ${count} 块石头`,
    comets: (count) => `还剩 ${count} 颗彗星`,
  },
  met: "达成目标",
  popsLeft: () => "步可用",
  marks: (second, third) =>
    `达成目标得一颗星，${formatNumber(second)} 分得两颗，${formatNumber(third)} 分得三颗`,
  playOn: "达成目标！分数越高，星星越多。",
  hintLeads: "这一步通往目标。",
  hintFindsNoWay: "从这里找不到达成目标的走法，试试撤销。",
  tips: {
    tap: "相连的同色星星会一起消除。",
    big: "一次消除越多，得分高得越多。",
    between: "先消除夹在中间的星星，两组就会连起来。",
    top: "从上面消起，下面的星星就不会散开。",
    save: "把一种颜色留到最后，它们会落在一起。",
    column: "清空一整列，两边就会靠拢。",
    alone: "别让星星落单：先让它和同色的连起来。",
    limit: "步数有限，先连成大组再消除。",
    marks: "达成目标得一颗星，拿高分得三颗。",
    picture: "一幅星星拼成的画，尽情消除吧！",
    stone: "在石头旁边消除，就能敲碎它。",
    rocket: "在火箭旁边消除，它会清掉一整行。",
    comet: "消除彗星下面的星星，让它落到最底下。",
  },

  shortOfStar: (points) => `再得 ${formatNumber(points)} 分就多一颗星`,
  hintCap: "不用提示才能得到三颗星。",
  finished: (name) => `${name}在你的夜空亮起来了！`,
  lostAt: (move) => `第 ${move} 步之后就无法清空棋盘了。`,

  rating: "等级分",
  levelsPassed: "关卡",
  starsEarned: "星星",
  constellationsFinished: "星座",
  puzzlesTried: "挑战过",
  puzzlesSolved: "一次解开",

  help: "每一关都有目标和可以赢得的星星。撤销和重玩不受限制；用了提示最多得两颗星。",
  pieceHelp: {
    stone: "在它旁边消除就会碎掉。",
    rocket: "在它旁边消除，它会清掉一整行，每颗星星 20 分。",
    comet: "落到最底下就会离开。",
  },
  puzzleHelp: "每道谜题都能清空。第一次尝试会改变你的等级分，等级分决定下一题的难度。",
};
