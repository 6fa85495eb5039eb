import type { ScreenStrings } from "../en/screens.ts";

export const home: ScreenStrings["home"] = {};
