import type { Strings } from "../en/index.ts";
import { counted } from "./numbers.ts";

export const show: Strings["show"] = {
  tally: {
    pops: "Jugadas",
    bonus: (left) => `Bonus, con ${counted(left, "estrella")}`,
  },
};
