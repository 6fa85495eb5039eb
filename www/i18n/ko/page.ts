import type { Obstacles, PageStrings } from "../en/page.ts";

export const obstacles: Obstacles = {
  tooOld: "브라우저가 너무 오래됐어요. 업데이트하거나 다른 브라우저를 쓰세요.",
  noWasm: "게임에 필요한 WebAssembly가 꺼져 있어요. 차단 모드 때문일 수 있어요.",
};

export const page: PageStrings = {
  needsScript: "JavaScript가 필요해요.",
  cannotLoad: "불러오지 못했어요.",
  retry: "다시 시도",

  description:
    "같은 색 별을 터뜨려 밤하늘을 비워 보세요. 광고도 가입도 없이 무료이고, 오프라인에서도 즐길 수 있어요.",
  dailyShortcut: "오늘의 판",
};
