import type { Strings } from "../en/index.ts";

export const show: Strings["show"] = {};
