import { counted } from "./numbers.ts";

export const show = {
  /** The rows on the card of a passed level. Each has its points beside it. */
  tally: {
    pops: "Pops",
    bonus: (left: number) => `Bonus, ${counted(left, "star")} left`,
  },
};
