import type { Strings } from "../en/index.ts";
import { remaining } from "./numbers.ts";

export const show: Strings["show"] = {
  tally: {
    pops: "Jogadas",
    bonus: (left) => `Bônus, ${remaining(left, "estrela").toLowerCase()}`,
  },
};
