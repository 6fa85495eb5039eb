import type { ScreenStrings } from "../en/screens.ts";

export const phone: ScreenStrings["phone"] = {};
