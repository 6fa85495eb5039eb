// The screens that celebrate a constellation that is finished or has opened, and the finales.
import type { Strings } from "../../i18n/en.ts";
import { type Child, h } from "../../util/dom.ts";
import type { Ending, Finale } from "../../wasm/index.ts";
import {
  figure,
  inOrder,
  passedIn,
  skyOf,
  withHues,
  ZODIAC_SIGNS,
} from "../../widgets/constellation.ts";
import type { Dialog } from "../../widgets/dialog.ts";
import { ART } from "../../widgets/figures/index.ts";
import { glossyStar } from "../../widgets/glossy-star.ts";
import { nameButton } from "../../widgets/icons.ts";
import { lettering } from "../../widgets/lettering.ts";
import { drawLetters } from "../../widgets/letters.ts";
import { newPiece } from "../../widgets/new-piece.ts";
import type { Needs } from "../services.ts";
import { farStars } from "./scenery.ts";

export type CeremonyNeeds = Needs<
  "words" | "button" | "announce" | "sound" | "act" | "archive" | "palette"
> & {
  dialog: Dialog;
};

interface Ceremony {
  say(text: Strings): { title: string; line: string };
  stage(): HTMLElement;
  /** It stands under the line. */
  news?(): Child;
  /** A level that the player may go straight to. */
  level?: number;
}

const SPARKS = 24;
/** In the middle of a wheel of so many figures stands the number of their levels, or of their stars. */
const WHEELS: Record<Finale, { style: string; figures: number; count: number }> = {
  zodiac: { style: "wheel", figures: ZODIAC_SIGNS, count: 120 },
  everyStar: { style: "wheel golden", figures: ZODIAC_SIGNS, count: 360 },
  wholeSky: { style: "wheel two-rings", figures: ART.length, count: 180 },
};

/** Shows one after another, for as long as the player goes on. */
function hold(needs: CeremonyNeeds, [ceremony, ...rest]: Ceremony[]): void {
  if (!ceremony) return;
  const { words, button, announce, sound, dialog, act } = needs;
  const goOn = (): void => {
    dialog.back();
    hold(needs, rest);
  };
  dialog.push({
    layout: "ceremony",
    hasOwnExit: true,
    draw() {
      const { title, line } = ceremony.say(words());
      const { journey } = words();
      const { level } = ceremony;
      const play = (): void => act({ type: "play", options: { level } });
      return {
        title,
        body: [ceremony.stage(), h("p", {}, line, ceremony.news?.())],
        foot:
          level === undefined
            ? [button(journey.onward, goOn, "primary")]
            : [button(journey.play(level), play, "primary"), button(journey.later, goOn)],
      };
    },
  });
  announce(ceremony.say(words()).line);
  sound({ kind: "ceremony" });
}

/** Something to look at, with its sky behind it and sparks that fly out from it. */
function stageFor(style: string, ...stars: Child[]): HTMLElement {
  const sparks = Array.from({ length: SPARKS }, (_, order) => inOrder(h("i"), order));
  return h(
    "div",
    { class: `stage ${style}`, "aria-hidden": "true" },
    h("div", { class: "heavens" }, farStars(1914)),
    h("div", { class: "centrepiece" }, h("div", { class: "burst" }, ...sparks), ...stars),
  );
}

function forConstellation(index: number): Ceremony {
  return {
    say({ journey }) {
      const title = journey.constellations[index];
      return { title, line: journey.finished(title) };
    },
    stage: () => withHues(stageFor("one", figure(index)), index),
  };
}

function forOpening(needs: CeremonyNeeds, index: number, level: number): Ceremony {
  const { archive, words, palette } = needs;
  return {
    say({ journey }) {
      const title = journey.constellations[index];
      return { title, line: journey.opened(title) };
    },
    stage: () =>
      withHues(stageFor("one opening", figure(index, passedIn(archive.journey, index))), index),
    news: () => newPiece(archive.journey, index, words(), palette()),
    level,
  };
}

function forFinale({ words }: CeremonyNeeds, finale: Finale): Ceremony {
  return {
    say: ({ journey }) => journey.finales[finale],
    stage() {
      const { style, figures, count } = WHEELS[finale];
      const signs = Array.from({ length: figures }, (_, index) =>
        inOrder(h("div", { class: `sign in-${skyOf(index)}` }, figure(index)), index),
      );
      const hub = h("div", { class: "hub" }, glossyStar(), lettering(words().number(count)));
      return stageFor(style, ...signs, hub);
    },
  };
}

/** A button with the star from the middle of a finale, which shows that finale again. */
export function medal(needs: CeremonyNeeds, finale: Finale): HTMLElement {
  const control = needs.button(
    glossyStar(),
    () => hold(needs, [forFinale(needs, finale)]),
    "medal",
  );
  control.append(h("span", { class: "lettering" }, drawLetters(String(WHEELS[finale].count))));
  nameButton(control, needs.words().journey.finales[finale].title);
  return control;
}

/** Puts what an ending has to celebrate over it. */
export function celebrate(needs: CeremonyNeeds, { verdicts }: Ending): void {
  const due = verdicts.flatMap((verdict) => {
    if (verdict.kind === "constellation") return forConstellation(verdict.index);
    return verdict.kind === "finale" ? forFinale(needs, verdict.finale) : [];
  });
  // An opening comes last, since it may lead away.
  const openings = verdicts.flatMap((verdict) =>
    verdict.kind === "opened" ? forOpening(needs, verdict.index, verdict.level) : [],
  );
  hold(needs, [...due, ...openings]);
}
