// The screens that celebrate a finished constellation, the whole zodiac, and all of its stars.
import type { Strings } from "../../i18n/en.ts";
import { type Child, h } from "../../util/dom.ts";
import type { Ending, Finale } from "../../wasm/index.ts";
import { figure, inOrder, withHues, ZODIAC_SIGNS } from "../../widgets/constellation.ts";
import type { Dialog } from "../../widgets/dialog.ts";
import { glossyStar } from "../../widgets/glossy-star.ts";
import { lettering } from "../../widgets/lettering.ts";
import type { Needs } from "../services.ts";
import { farStars } from "./scenery.ts";

export type CeremonyNeeds = Needs<"words" | "button" | "announce" | "sound"> & {
  dialog: Dialog;
};

interface Ceremony {
  say(text: Strings): { title: string; line: string };
  stage(): HTMLElement;
}

const SPARKS = 24;
/** In the middle of the wheel stands the number of the zodiac's levels, or of their stars. */
const WHEELS: Record<Finale, { style: string; count: number }> = {
  zodiac: { style: "wheel", count: 120 },
  everyStar: { style: "wheel golden", count: 360 },
};

/** Shows one after another, for as long as the player goes on. */
function hold(needs: CeremonyNeeds, [ceremony, ...rest]: Ceremony[]): void {
  if (!ceremony) return;
  const { words, button, announce, sound, dialog } = needs;
  const goOn = (): void => {
    dialog.back();
    hold(needs, rest);
  };
  dialog.push({
    layout: "ceremony",
    hasOwnExit: true,
    draw() {
      const { title, line } = ceremony.say(words());
      const onward = button(words().journey.onward, goOn, "primary");
      return { title, body: [ceremony.stage(), h("p", {}, line)], foot: [onward] };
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

function forFinale({ words }: CeremonyNeeds, finale: Finale): Ceremony {
  return {
    say: ({ journey }) => journey.finales[finale],
    stage() {
      const signs = Array.from({ length: ZODIAC_SIGNS }, (_, index) =>
        inOrder(h("div", { class: "sign" }, figure(index)), index),
      );
      const { style, count } = WHEELS[finale];
      const hub = h("div", { class: "hub" }, glossyStar(), lettering(words().number(count)));
      return stageFor(style, ...signs, hub);
    },
  };
}

export function showFinale(needs: CeremonyNeeds, finale: Finale): void {
  hold(needs, [forFinale(needs, finale)]);
}

/** Puts what an ending has to celebrate over it. */
export function celebrate(needs: CeremonyNeeds, { verdicts }: Ending): void {
  const due = verdicts.flatMap((verdict) => {
    if (verdict.kind === "constellation") return forConstellation(verdict.index);
    return verdict.kind === "finale" ? forFinale(needs, verdict.finale) : [];
  });
  hold(needs, due);
}
