import type { Strings } from "../en/index.ts";
import { counted } from "./numbers.ts";

export const show: Strings["show"] = {
  tally: {
    pops: "Züge",
    bonus: (left) => `Bonus, ${counted(left, "Stern")} übrig`,
  },
};
