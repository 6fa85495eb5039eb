import type { ScreenStrings } from "../en/screens.ts";

export const phone: ScreenStrings["phone"] = {
  copy: "复制",
  backup:
    "进度和纪录只保存在这个浏览器里，可能会被清除。可以用文件或复制粘贴来备份，或带到别的浏览器。",
  copyData: "复制进度",
  pasteData: "粘贴进度",
  copyInParts: "游戏太多，无法一次复制。请逐份复制、粘贴。",
  copyPart: (part, parts) => `复制第 ${part} 份（共 ${parts} 份）`,
  bringTitle: "迁入进度",
  howToBring: (settings, copyData) =>
    `请在原来玩的地方打开“${settings}”，点“${copyData}”，再回到这里。`,
  paste: "粘贴",
  pasteHere: "也可以粘贴到这个框里",
  pasteByHand: "这个浏览器不允许读取剪贴板，请自行粘贴到框里。",

  installOffer: "把消灭星星装成应用？离线也能玩。",
  install: "安装",
  showHow: "看方法",
  homeScreenTitle: "添加到主屏幕",
  steps: {
    copy: "进度和纪录不会自动跟过去，请先复制。",
    add: "打开浏览器的“分享”菜单，选“添加到主屏幕”。",
    bring: (bring) => `从主屏幕打开消灭星星，点“${bring}”。`,
  },
  leftInBrowser: "以前玩过吗？进度还留在浏览器里。",
  bring: "带过来",
};
