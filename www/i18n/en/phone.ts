export const phone = {
  copy: "Copy",
  backup:
    "Your games and records stay in this browser, which may clear them. Keep a copy, or take them to another browser, as a file or by copy and paste.",
  copyData: "Copy data",
  pasteData: "Paste data",
  copyInParts: "You have too many games to copy at once. Copy and paste one part after another.",
  copyPart: (part: number, parts: number) => `Copy part ${part} of ${parts}`,
  bringTitle: "Bring your games",
  howToBring: (settings: string, copyData: string) =>
    `Where you played before, open ${settings} and press “${copyData}”. Then come back here.`,
  paste: "Paste",
  pasteHere: "Or paste it into this box",
  pasteByHand: "This browser keeps its clipboard closed. Paste into the box yourself.",

  installOffer: "Keep PopStar as an app? It plays offline too.",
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
};
