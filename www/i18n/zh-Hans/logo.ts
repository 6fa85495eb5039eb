import type { Logo } from "../logos.ts";

const STAR = {
  strokes: "M24 7H76V41H24ZM24 24H76M29 52Q25 63 13 71M26 60H84M25 76H77M10 93H90M52 47V93",
  width: 102,
};

export const logo: Logo = {
  weight: 11,
  letters: [
    {
      strokes:
        "M11 13l11 9M7 39l11 8M8 88 22 63M63 6V36M41 11l7 13M86 11l-7 13M42 92V38H85V83q0 9-10 9M42 55H85M42 71H85",
      width: 108,
    },
    {
      strokes: "M12 11H88M50 28V50Q46 79 10 92M51 56Q62 81 90 92M27 36 20 54M81 34 71 52",
      width: 106,
    },
    STAR,
    STAR,
  ],
};
