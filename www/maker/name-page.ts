import { field, toggle } from "../menus/fields.ts";
import { plate } from "../menus/plate.ts";
import { h } from "../util/dom.ts";
import { Maker } from "../wasm/index.ts";
import { stepper } from "./controls.ts";
import type { Page } from "./page.ts";
import type { MakerNeeds } from "./services.ts";
import { markSign } from "./verdict-line.ts";
import type { Workbench } from "./workbench.ts";

const POINTS_A_STEP = 50;

/** The level's title, its tip and its marks. */
export function namePage(needs: MakerNeeds, bench: Workbench): Page {
  const words = needs.words().maker;
  const limits = Maker.limits();
  const title = h("input", { type: "text", maxlength: limits.title, value: bench.view.title });
  const tip = h("textarea", { rows: 2, maxlength: limits.tip }, bench.view.tip);
  title.autocomplete = "off";
  title.oninput = () => needs.guard(() => bench.edit({ title: title.value }));
  tip.oninput = () => needs.guard(() => bench.edit({ tip: tip.value }));
  const titleField = field(words.levelTitle, title);
  titleField.classList.add("stacked");

  const marks = (): [number, number] => bench.view.marks ?? bench.advice.verdict?.marks ?? [0, 0];
  const steppers = [0, 1].map((index) =>
    stepper(needs, {
      label: words.marks[index === 0 ? "second" : "third"],
      picture: markSign(index + 2),
      step: POINTS_A_STEP,
      least: 0,
      get: () => marks()[index],
      set(mark) {
        const [second, third] = marks();
        bench.edit({ marks: index === 0 ? [mark, Math.max(mark, third)] : [second, mark] });
      },
    }),
  );
  const byCoach = toggle(words.coachSetsMarks, !bench.view.marks, (isOn) =>
    needs.guard(() => bench.edit({ marks: isOn ? undefined : marks() })),
  );
  return {
    title: words.name,
    body: [
      plate(titleField, field(words.tip, tip)),
      plate(
        byCoach,
        ...steppers.map(({ element }) => element),
        h("p", { class: "quiet" }, words.aboutMarks),
      ),
    ],
    show() {
      for (const { show } of steppers) show();
      for (const box of byCoach.querySelectorAll("input")) box.checked = !bench.view.marks;
    },
  };
}
