import coach from "./coach.css?inline";
import home from "./home/home.css?inline";
import journey from "./journey/journey.css?inline";
import shared from "./menus.css?inline";
import daily from "./modes/daily.css?inline";
import rise from "./modes/rise.css?inline";
import packs from "./packs/packs.css?inline";
import pages from "./pages.css?inline";
import records from "./records.css?inline";
import settings from "./settings.css?inline";
import trend from "./trend.css?inline";

/** Of two like rules, the later wins. */
export const STYLES = [
  shared,
  pages,
  settings,
  records,
  trend,
  daily,
  rise,
  journey,
  packs,
  coach,
  home,
].join("");
