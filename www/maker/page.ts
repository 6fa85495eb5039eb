import type { Child } from "../util/dom.ts";
import { h } from "../util/dom.ts";
import type { Screen } from "../widgets/dialog.ts";
import type { MakerNeeds } from "./services.ts";
import { VerdictLine, verdictSpeaker } from "./verdict-line.ts";
import type { Workbench } from "./workbench.ts";

export interface Page {
  title: string;
  body: Child[];
  /** A control that stays in view, however long the body is. */
  foot?: Child;
  /** Brings it up to date, and replaces nothing that has the focus. */
  show(): void;
}

/** A screen that edits a part of the level, with the verdict in view all the while. */
export function pushPage(needs: MakerNeeds, bench: Workbench, draw: () => Page): void {
  const verdict = new VerdictLine(needs, bench);
  const [status, speak] = verdictSpeaker(needs, bench);
  let page: Page | undefined;
  const show = (): void => {
    page?.show();
    verdict.show();
    speak();
  };
  const screen: Screen = {
    layout: "maker-page",
    isTall: true,
    onClose: bench.listen(show),
    draw() {
      page = draw();
      show();
      const done = needs.button(needs.words().coach.done, () => needs.dialog.back(), "primary");
      const foot = [
        page.foot,
        h("div", { class: "plate page-verdict" }, verdict.element, status),
        done,
      ];
      return { title: page.title, body: page.body, foot };
    },
  };
  needs.dialog.push(screen);
}
