import type { Strings } from "../en/index.ts";
import { counted } from "./numbers.ts";

export const show: Strings["show"] = {
  tally: {
    pops: "Coups",
    bonus: (left) => `Bonus, reste ${counted(left, "étoile")}`,
  },
};
