import ending from "../play/ending/ending.css?inline";
import foresight from "../play/foresight/foresight.css?inline";
import goal from "../play/goal/goal.css?inline";
import rise from "../play/rise/rise.css?inline";
import show from "../play/show/show.css?inline";
import ceremony from "../play/sky/ceremony.css?inline";
import sky from "../play/sky/sky.css?inline";
import zodiac from "../play/sky/zodiac.css?inline";
import banners from "../play/styles/banners.css?inline";
import hud from "../play/styles/hud.css?inline";
import layout from "../play/styles/layout.css?inline";
import tools from "../play/styles/tools.css?inline";
import wide from "../play/styles/wide.css?inline";
import controls from "../widgets/styles/controls.css?inline";
import figure from "../widgets/styles/figure.css?inline";
import lettering from "../widgets/styles/lettering.css?inline";
import logo from "../widgets/styles/logo.css?inline";
import notices from "../widgets/styles/notices.css?inline";
import overlays from "../widgets/styles/overlays.css?inline";
import pictures from "../widgets/styles/pictures.css?inline";
import themes from "../widgets/styles/themes.css?inline";

/** All styles but those of the menus, which bring their own. Of two like rules, the later wins. */
export const STYLES = [
  themes,
  sky,
  layout,
  controls,
  hud,
  tools,
  lettering,
  banners,
  overlays,
  notices,
  logo,
  wide,
  show,
  pictures,
  goal,
  ending,
  figure,
  zodiac,
  ceremony,
  foresight,
  rise,
].join("");
