import { formatNumber, plural } from "./numbers.ts";

export const show = {
  /** The rows on the card of a passed level. Each has its points beside it. */
  tally: {
    pops: "Pops",
    bonus: (left: number) =>
      `Bonus, ${formatNumber(left)} ${plural(left, { one: "star", other: "stars" })} left`,
  },
};
