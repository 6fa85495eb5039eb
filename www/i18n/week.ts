// The day on which a region's week starts.

/** Its days count from 1 for Monday to 7 for Sunday. */
interface WeekInfo {
  firstDay: number;
}

/** Chrome before 130 and Safari before 17 have the property, and Firefox before 153 has neither. */
interface WithWeekInfo {
  getWeekInfo?(): WeekInfo;
  weekInfo?: WeekInfo;
}

/** For a browser with neither: the regions that do not start on Monday, by Unicode's CLDR. */
const REGIONS_BY_FIRST_DAY: [number, string][] = [
  [5, "MV"],
  [6, "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY"],
  [7, "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM"],
  [7, "MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW"],
];

/** As `Date.getDay` counts, from 0 for Sunday. */
export function firstWeekday(tag: string): number {
  const locale = new Intl.Locale(tag).maximize();
  const source = locale as WithWeekInfo;
  const week = source.getWeekInfo?.() ?? source.weekInfo;
  return (week?.firstDay ?? listedFirstDay(locale.region ?? "")) % 7;
}

function listedFirstDay(region: string): number {
  return REGIONS_BY_FIRST_DAY.find(([, regions]) => regions.split(" ").includes(region))?.[0] ?? 1;
}
