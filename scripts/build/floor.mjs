// The oldest browsers that the game must work in. docs/phones.md says what holds the code to them.

/** By the names that MDN's compatibility data gives them. */
export const FLOOR = {
  chrome: "105",
  chrome_android: "105",
  webview_android: "105",
  firefox: "115",
  firefox_android: "115",
  safari: "16.4",
  safari_ios: "16.4",
};

/** The same for Vite, which lowers the syntax of scripts and styles to suit. */
export const TARGETS = [
  `chrome${FLOOR.chrome}`,
  `firefox${FLOOR.firefox}`,
  `safari${FLOOR.safari}`,
  `ios${FLOOR.safari_ios}`,
];
