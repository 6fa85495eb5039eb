import { ICONS } from "../widgets/icons.ts";

/** Line drawings in a box of 24, as those of `widgets/icons.ts` are. */
export const DRAWINGS = {
  dice: "M7 3.5h10A3.5 3.5 0 0 1 20.5 7v10a3.5 3.5 0 0 1-3.5 3.5H7A3.5 3.5 0 0 1 3.5 17V7A3.5 3.5 0 0 1 7 3.5ZM8 8.2a.3.3 0 1 0 .01 0M12 11.7a.3.3 0 1 0 .01 0M16 15.2a.3.3 0 1 0 .01 0",
  size: "M4 10V4h6M20 14v6h-6M4 4l6 6M20 20l-6-6",
  sheet: "M6 3h8l5 5v13H6ZM12.5 11v6M9.5 14h6",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19ZM14 6.5l3.5 3.5",
  eraser: "M9 20l-5.5-5.5L14 4l7 7-9 9ZM8.5 9.5l7 7M9 20h11",
  play: ICONS.play,
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  up: "M6 13l6-6 6 6M6 19l6-6 6 6",
  down: "M6 5l6 6 6-6M6 11l6 6 6-6",
  wand: "M4 20 15 9M17 3v3M21 7h-3M20.5 3.5 19 5M11.5 4.5l1 2M19.5 12.5l-2-1",
  question: "M8.5 9a3.5 3.5 0 1 1 5 3.2Q12 13 12 15M12 19v.01",
  dots: "M6 12h.01M12 12h.01M18 12h.01",
  picture: "M3.5 5h17v14h-17ZM4 17l5-5.5 4 4 2.5-2.5 4.5 4.5M15.5 9h.01",
  clipboard: "M8.5 5H5.5v16h13V5h-3M8.5 3h7v4h-7ZM9 12h6M9 16h4",
  grid: "M4 4h16v16H4ZM4 12h16M12 4v16",
};
