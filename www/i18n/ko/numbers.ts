import { numberFormatter } from "../format.ts";

export const formatNumber = numberFormatter("ko");
