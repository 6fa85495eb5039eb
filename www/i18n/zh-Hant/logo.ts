import type { Logo } from "../logos.ts";

const STAR = {
  strokes: "M24 7H76V41H24ZM24 24H76M29 52Q25 63 13 71M26 60H84M25 76H77M10 93H90M52 47V93",
  width: 102,
};

export const logo: Logo = {
  weight: 9,
  letters: [
    {
      strokes:
        "M11 13l11 9M7 39l11 8M8 88 22 63M63 6V36M41 11l7 13M86 11l-7 13M42 92V38H85V83q0 9-10 9M42 55H85M42 71H85",
      width: 108,
    },
    {
      strokes:
        "M7 13l9 8M3 39l9 8M4 88 15 63M31 22H98M31 22V58Q31 78 24 92M76 5Q77 62 91 90q4 4 8-10M98 41Q91 74 72 93M89 5l6 5M44 37H65M54 50V64Q53 80 41 91M42 55l-1 8M67 53l-2 8M56 73l8 9",
      width: 112,
    },
    STAR,
    STAR,
  ],
};
