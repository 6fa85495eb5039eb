import type { Strings } from "../en/index.ts";

export const show: Strings["show"] = {
  tally: {
    pops: "消除得分",
    bonus: (left) => `剩 ${left} 顆的獎勵`,
  },
};
