import { numberFormatter, pluraliser } from "../format.ts";

export const formatNumber = numberFormatter("en");
export const plural = pluraliser("en");
