import type { JourneyStrings } from "../en/journey.ts";
import { formatNumber } from "../format.ts";

export const journey: JourneyStrings = {
  constellations: ["牡羊座", "金牛座", "雙子座", "巨蟹座", "獅子座", "處女座", "天秤座", "天蠍座", "射手座", "摩羯座", "水瓶座", "雙魚座"],
  play: (level) => `玩第 ${level} 關`,
  locked: "未開啟",
  complete: "已完成",
  starsOf: (stars, most) => `${most} 顆星中得到 ${stars} 顆`,
  opensAfter: (count, before) => `在${before}再過 ${count} 關就能開啟。`,
  opensNext: (count, next) => `再過 ${count} 關就能開啟${next}。`,

  goal: "目標",
  goals: {
    clear: "清空棋盤",
    score: (points) => `得到 ${formatNumber(points)} 分`,
    pop: (stars) => `一次消除 ${stars} 顆`,
    colour: (colour) => `消除所有${colour}`,
    stones: "敲碎石頭",
    comets: "讓彗星落地",
  },
  missing: {
    clear: (count) => `還剩 ${count} 格`,
    score: (count) => `還差 ${formatNumber(count)} 分`,
    pop: (count) => `最多一次消除 ${count} 顆`,
    colour: (count) => `還剩 ${count} 顆星星`,
    stones: (count) => `還剩 ${count} 塊石頭`,
    comets: (count) => `還剩 ${count} 顆彗星`,
  },
  met: "達成目標",
  popsLeft: () => "步可用",
  marks: (second, third) =>
    `達成目標得一顆星，${formatNumber(second)} 分得兩顆，${formatNumber(third)} 分得三顆`,
  playOn: "達成目標！分數越高，星星越多。",
  hintLeads: "這一步通往目標。",
  hintFindsNoWay: "從這裡找不到達成目標的走法，試試復原。",
  tips: {
    tap: "相連的同色星星會一起消除。",
    big: "一次消除越多，得分高得越多。",
    between: "先消除夾在中間的星星，兩群就會連起來。",
    top: "從上面消起，下面的星星就不會散開。",
    save: "把一種顏色留到最後，它們會落在一起。",
    column: "清空一整直行，兩邊就會靠攏。",
    alone: "別讓星星落單：先讓它和同色的連起來。",
    limit: "步數有限，先連成大群再消除。",
    marks: "達成目標得一顆星，拿高分得三顆。",
    picture: "一幅星星拼成的畫，盡情消除吧！",
    stone: "在石頭旁邊消除，就能敲碎它。",
    rocket: "在火箭旁邊消除，它會清掉一整橫排。",
    comet: "消除彗星下面的星星，讓它落到最底下。",
  },

  shortOfStar: (points) => `再得 ${formatNumber(points)} 分就多一顆星`,
  hintCap: "不用提示才能得到三顆星。",
  finished: (name) => `${name}在你的夜空亮起來了！`,
  lostAt: (move) => `第 ${move} 步之後就無法清空棋盤了。`,

  rating: "等級分",
  levelsPassed: "關卡",
  starsEarned: "星星",
  constellationsFinished: "星座",
  puzzlesTried: "挑戰過",
  puzzlesSolved: "一次解開",

  help: "每一關都有目標和可以贏得的星星。復原和重玩不受限制；用了提示最多得兩顆星。",
  pieceHelp: {
    stone: "在它旁邊消除就會碎掉。",
    rocket: "在它旁邊消除，它會清掉一整橫排，每顆星星 20 分。",
    comet: "落到最底下就會離開。",
  },
  puzzleHelp: "每道謎題都能清空。第一次嘗試會改變你的等級分，等級分決定下一題的難度。",
};
