import { capitalised } from "../i18n/format.ts";
import { goalPicture } from "../play/goal/picture.ts";
import { goalWords } from "../play/goal/words.ts";
import { h, setAttribute, setChildren } from "../util/dom.ts";
import { type Aim, Maker } from "../wasm/index.ts";
import { ICONS, icon } from "../widgets/icons.ts";
import { pick, picks, type Stepper, stepper } from "./controls.ts";
import type { Page } from "./page.ts";
import type { MakerNeeds } from "./services.ts";
import { nameOfTile, tilePicture } from "./tiles.ts";
import type { Workbench } from "./workbench.ts";

type Figure = "points" | "stars" | "colour" | "novas";
const POINTS_A_STEP = 50;

function figureOf(aim: Aim | undefined): [Figure, number] | undefined {
  return Object.entries(aim ?? {}).find(([key]) => key !== "kind") as [Figure, number] | undefined;
}

export function aimPicture(aim: Aim, needs: MakerNeeds): HTMLElement {
  return h("span", { class: "aim-picture" }, ...goalPicture(aim, needs.palette()));
}

/** The first goal or the second: its kind, and its figure if it has one. */
export function goalPage(needs: MakerNeeds, bench: Workbench, slot: 0 | 1): Page {
  const [text, words] = [needs.words(), needs.words().maker];
  const chosen = (): Aim | undefined => bench.view.aims[slot];
  const title = slot === 0 ? text.journey.goal : words.secondGoal;
  const choose = (kind: string | undefined) => (): void =>
    needs.guard(() => bench.edit(slot === 0 && kind ? { goal: kind } : { secondGoal: kind }));

  const isOffered = (aim: Aim): boolean =>
    slot === 0 || aim.kind === "colour" || aim.kind !== bench.view.aims[0].kind;
  const cards = bench
    .goalChoices()
    .filter(isOffered)
    .map((offer) => {
      const isChosen = offer.kind === chosen()?.kind;
      const element = pick({ group: "goal", name: "", isChosen, onChosen: choose(offer.kind) });
      return { offer, element, shown: "" };
    });
  const none = { group: "goal", name: words.noSecondGoal, isChosen: !chosen() };
  const noGoal = pick(
    { ...none, onChosen: choose(undefined) },
    h("span", { class: "aim-picture" }, icon(ICONS.close)),
    none.name,
  );

  const figure = h("div", { class: "plate figure-slot" });
  let editor: { kind?: string; stepper?: Stepper } = {};
  return {
    title,
    body: [picks("cards", title, [slot === 1 && noGoal, ...cards.map(({ element }) => element)])],
    foot: figure,
    show() {
      const aim = chosen();
      for (const card of cards) {
        const own = card.offer.kind === aim?.kind ? aim : card.offer;
        const name = goalWords(own, text);
        if (name === card.shown) continue;
        card.shown = card.element.title = name;
        const [radio, face] = card.element.children;
        setAttribute(radio, "aria-label", name);
        setChildren(face, [aimPicture(own, needs), name]);
      }
      if (editor.kind !== aim?.kind) {
        editor = { kind: aim?.kind, stepper: figureEditor(needs, bench, slot) };
        setChildren(figure, [editor.stepper?.element]);
      }
      editor.stepper?.show();
    },
  };
}

function figureEditor(needs: MakerNeeds, bench: Workbench, slot: 0 | 1): Stepper | undefined {
  const figure = () => figureOf(bench.view.aims[slot]);
  const [name] = figure() ?? [];
  if (!name) return undefined;
  const label = needs.words().maker.figures[name];
  const get = (): number => figure()?.[1] ?? 0;
  const set = (to: number): void => bench.edit(slot === 0 ? { figure: to } : { secondFigure: to });
  if (name !== "colour") {
    return stepper(needs, { label, step: name === "points" ? POINTS_A_STEP : 1, get, set });
  }
  const other = bench.view.aims[1 - slot];
  const colours = Maker.brushes(1).stars.map((star, index) => {
    const name = capitalised(nameOfTile(star, needs.words()));
    const onChosen = (): void => needs.guard(() => set(index + 1));
    const options = { group: "colour", name, isChosen: index + 1 === get(), onChosen };
    const isTaken = other?.kind === "colour" && other.colour === index + 1;
    return !isTaken && pick(options, tilePicture(star, needs.palette()));
  });
  return { element: picks("brush-rack", label, colours), show() {} };
}
