import type { Strings } from "../en/index.ts";
import { formatNumber } from "./numbers.ts";

export const show: Strings["show"] = {
  tally: {
    pops: "터뜨린 점수",
    bonus: (left) => `보너스 (남은 별 ${formatNumber(left)}개)`,
  },
};
