import type { ScreenStrings } from "../en/screens.ts";

export const run: ScreenStrings["run"] = {};
