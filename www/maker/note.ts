import { h, setChildren } from "../util/dom.ts";
import type { Piece } from "../wasm/index.ts";
import type { MakerNeeds } from "./services.ts";
import { oddsWords, otherWayWords, tweakWords } from "./verdict-words.ts";
import type { Workbench } from "./workbench.ts";

/** The line beside the board. It says the one thing that is most use just now. */
export class Note {
  readonly element = h("p", { class: "maker-note" });

  readonly #needs: MakerNeeds;
  readonly #bench: Workbench;
  readonly #describeChanges: () => string[];
  #shown = "";

  constructor(needs: MakerNeeds, bench: Workbench, describeChanges: () => string[]) {
    this.#needs = needs;
    this.#bench = bench;
    this.#describeChanges = describeChanges;
  }

  /** `piece` is the one in hand. */
  show(piece: Piece | undefined): void {
    const [needs, bench] = [this.#needs, this.#bench];
    const { view, advice } = bench;
    const news = tweakWords(needs, bench);
    const rule = piece ? needs.words().journey.tips[piece] : "";
    const gaps = view.hasGap ? needs.words().maker.gapsClose : "";
    const odds = advice.search ? "" : oddsWords(needs, bench);
    const sequel = advice.missed ? otherWayWords(needs, bench) : odds;
    const aside = news ? sequel : rule || gaps || odds;
    if (news + aside === this.#shown) return;
    this.#shown = news + aside;
    setChildren(this.element, [h("span", {}, news !== "" && h("b", {}, `${news} `), aside)]);
    if (news) needs.announce([news, ...this.#describeChanges(), aside].filter(Boolean).join(" · "));
    else if (rule) needs.announce(rule);
  }
}
