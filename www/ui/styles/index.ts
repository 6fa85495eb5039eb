import banners from "./banners.css?inline";
import controls from "./controls.css?inline";
import ending from "./ending.css?inline";
import hud from "./hud.css?inline";
import layout from "./layout.css?inline";
import logo from "./logo.css?inline";
import overlays from "./overlays.css?inline";
import sky from "./sky.css?inline";
import themes from "./themes.css?inline";
import tools from "./tools.css?inline";
import wide from "./wide.css?inline";

/** The styles of the first load. Of two like rules, the later wins. */
export const STYLES = [
  themes,
  sky,
  layout,
  controls,
  hud,
  tools,
  banners,
  overlays,
  ending,
  logo,
  wide,
].join("");
