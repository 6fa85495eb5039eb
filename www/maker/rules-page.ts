import { choice } from "../menus/fields.ts";
import { plate } from "../menus/plate.ts";
import { PIECES } from "../pieces/index.ts";
import { type Child, h, setText } from "../util/dom.ts";
import { ICONS, icon } from "../widgets/icons.ts";
import { pick, picks, type Stepper, type StepperOptions, stepper } from "./controls.ts";
import type { Page } from "./page.ts";
import type { MakerNeeds } from "./services.ts";
import { tilePicture } from "./tiles.ts";
import type { Workbench } from "./workbench.ts";

/** What a limit starts from if no win is known. */
const USUAL_POPS = 10;
const USUAL_NOVA_POP = 6;

type Card = [name: string, picture: Child];

interface Optional extends StepperOptions {
  off: Card;
  on: Card;
  /** The figure with which it comes on. */
  usual(): number;
}

/** A figure that is 0 while its rule is off. */
function optional(needs: MakerNeeds, options: Optional): Stepper {
  const { label, off, on, usual, get, set } = options;
  const figure = stepper(needs, options);
  const card = ([name, picture]: Card, isOn: boolean): HTMLElement => {
    const onChosen = (): void => needs.guard(() => set(isOn ? usual() : 0));
    return pick({ group: label, name, isChosen: isOn === get() > 0, onChosen }, picture, name);
  };
  const cards = picks("cards pair", on[0], [card(off, false), card(on, true)]);
  return {
    element: h("div", { class: "level-rule" }, cards, figure.element),
    show() {
      figure.element.classList.toggle("unused", get() === 0);
      figure.show();
    },
  };
}

/** The limit of pops, the pop that leaves a nova, and the scoring. */
export function rulesPage(needs: MakerNeeds, bench: Workbench): Page {
  const [text, words] = [needs.words(), needs.words().maker];
  const popsToWin = (): number => bench.advice.verdict?.moves.length || USUAL_POPS;
  const limit = h("span", { class: "figure-sign" }, String(popsToWin()));
  const picture = (child: Child): HTMLElement => h("span", { class: "aim-picture" }, child);
  const parts = [
    optional(needs, {
      label: words.pops,
      off: [words.anyPops, h("span", { class: "figure-sign" }, "∞")],
      on: [words.limitPops, limit],
      usual: () => Number(limit.textContent),
      get: () => bench.view.pops,
      set: (pops) => bench.edit({ pops }),
    }),
    optional(needs, {
      label: words.figures.stars,
      off: [words.noNovas, picture(icon(ICONS.close))],
      on: [words.leaveNovas, picture(tilePicture(PIECES.nova.symbol, needs.palette()))],
      usual: () => USUAL_NOVA_POP,
      get: () => bench.view.novaPop,
      set: (novaPop) => bench.edit({ novaPop }),
    }),
  ];
  const scoring = choice(text.scoring, text.rules, bench.view.rules, (rules) =>
    needs.guard(() => bench.edit({ rules })),
  );
  return {
    title: words.rules,
    body: [...parts.map(({ element }) => element), plate(scoring)],
    show() {
      if (bench.view.pops > 0) setText(limit, String(bench.view.pops));
      for (const { show } of parts) show();
    },
  };
}
