import type { Strings } from "../en/index.ts";
import { formatNumber } from "./numbers.ts";

export const show: Strings["show"] = {
  tally: {
    pops: "消した得点",
    bonus: (left) => `ボーナス（残り${formatNumber(left)}個）`,
  },
};
