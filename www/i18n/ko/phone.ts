import type { ScreenStrings } from "../en/screens.ts";

export const phone: ScreenStrings["phone"] = {
  copy: "복사",
  backup:
    "게임과 기록은 이 브라우저에만 저장되고, 지워질 수도 있어요. 파일이나 복사, 붙여넣기로 백업하거나 다른 브라우저로 옮기세요.",
  copyData: "데이터 복사",
  pasteData: "데이터 붙여넣기",
  copyInParts: "게임이 많아서 한 번에 복사할 수 없어요. 하나씩 차례로 복사해 붙여넣으세요.",
  copyPart: (part, parts) => `복사 (${part}/${parts})`,
  bringTitle: "내 게임 옮겨 오기",
  howToBring: (settings, copyData) =>
    `전에 플레이하던 곳에서 ‘${settings}’ 화면을 열고 ‘${copyData}’ 버튼을 누른 뒤 여기로 돌아오세요.`,
  paste: "붙여넣기",
  pasteHere: "또는 이 칸에 붙여넣으세요",
  pasteByHand: "이 브라우저에서는 클립보드를 읽을 수 없어요. 칸에 직접 붙여넣으세요.",

  installOffer: "PopStar를 앱으로 설치할까요? 오프라인에서도 돼요.",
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
};
