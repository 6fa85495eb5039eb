import { button, type Child, h, setAttribute, setText } from "../../util/dom.ts";
import { isComposing } from "../../util/keys.ts";
import { largestDeal, type Rules } from "../../wasm/index.ts";
import { describeGame } from "../../widgets/describe-game.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { choice, field, toggle } from "../fields.ts";
import { copyBoard, pasteRoutes } from "../packs/routes.ts";
import { pasteScreen } from "../paste.ts";
import type { Services } from "../services.ts";
import type { ModeHome } from "./home.ts";

export const free: ModeHome = {
  entrance: {
    colour: 3,
    enter: (services) => services.dialog.push(freePlayScreen(services)),
    standing({ words, archive }) {
      const text = words();
      const current = archive.playable({ mode: "free" });
      const { board = [""], score = 0 } = current?.state ?? {};
      const size = `${board[0].length} × ${board.length}`;
      return {
        next: current?.isBegun ? `${size} · ${text.number(score)}` : text.home.anySize,
        soFar: text.home.about.free,
      };
    },
  },
  recordLists: {
    free: { title: (text) => text.modes.free },
    pasted: { title: (text) => text.pasted },
  },
};

interface Preset {
  width: number;
  height: number;
  colours: number;
  rules: Rules;
}

const PRESETS = {
  small: { width: 6, height: 6, colours: 3, rules: "popstar" },
  classic: { width: 10, height: 10, colours: 5, rules: "popstar" },
  samegame: { width: 15, height: 15, colours: 5, rules: "samegame" },
  large: { width: 20, height: 20, colours: 4, rules: "popstar" },
} satisfies Record<string, Preset>;

function matches(form: Preset, preset: Preset): boolean {
  return Object.entries(preset).every(([key, value]) => form[key as keyof Preset] === value);
}

function numbers(least: number, most: number): Record<string, string> {
  const range = Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
  return Object.fromEntries(range.map((number) => [number, number]));
}

function freePlayScreen(needs: Services): Screen {
  const { archive, dialog, scene, send } = needs;
  const current = archive.playable({ mode: "free" });
  const last = archive.lastOptions("free");
  const form = { ...PRESETS.classic, clearable: false, ...(last?.width ? last : {}) };
  const seed = h("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  /** Scoring that came with a preset goes with it. */
  let isScoringChosen = form.rules !== "popstar" && !matches(form, PRESETS.samegame);
  let showsMore = false;
  const toggleMore = (): void => {
    showsMore = !showsMore;
    dialog.refresh();
  };
  const start = (): boolean =>
    send({
      type: "start",
      options: { ...form, mode: "free", seed: seed.value.trim() || undefined },
    });
  seed.onkeydown = (event) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    needs.guard(start);
  };

  return {
    picksGames: true,
    draw() {
      const text = needs.words();
      const { state } = scene();
      const presets = (Object.keys(PRESETS) as (keyof typeof PRESETS)[]).map((name) => {
        const preset = PRESETS[name];
        const choose = button(text.presets[name], () => {
          Object.assign(form, preset);
          isScoringChosen = false;
          dialog.refresh();
        });
        choose.append(h("small", {}, ` ${preset.width} × ${preset.height}`));
        return { preset, choose };
      });
      const scoring = choice(text.scoring, text.rules, form.rules, (rules) => {
        isScoringChosen = true;
        fill({ rules });
      });
      const folded = h("p", { class: "quiet centred" });
      // No redraw: it would replace a list between the two keys of a typed "15".
      const fill = (changes: Partial<typeof form>): void => {
        Object.assign(form, changes);
        for (const { preset, choose } of presets) {
          setAttribute(choose, "aria-pressed", matches(form, preset));
        }
        for (const list of scoring.querySelectorAll("select")) list.value = form.rules;
        // What More holds is never on unseen.
        const unusual = [
          form.rules !== "popstar" && `${text.scoring}: ${text.rules[form.rules]}`,
          form.clearable && text.clearable,
          seed.value.trim() && text.seedIs(seed.value.trim()),
        ];
        setText(folded, unusual.filter(Boolean).join(" · "));
      };
      fill({});
      const count = (label: string, key: "width" | "height" | "colours") =>
        choice(label, numbers(2, largestDeal()[key]), String(form[key]), (value) =>
          fill({ [key]: Number(value), rules: isScoringChosen ? form.rules : "popstar" }),
        );
      const more = button(text.home.more, toggleMore, "plain more");
      setAttribute(more, "aria-expanded", showsMore);
      const rarelyNeeded = (): Child[] => [
        scoring,
        field(text.seed, seed),
        toggle(text.clearable, form.clearable, (clearable) => fill({ clearable })),
        h(
          "div",
          { class: "choices" },
          needs.button(text.paste, () => dialog.push(pasteScreen(needs, pasteRoutes(needs)))),
          archive.boardToCopy !== undefined && needs.button(text.copyBoard, () => copyBoard(needs)),
        ),
        state.seed !== undefined && h("p", { class: "quiet copyable" }, text.seedIs(state.seed)),
      ];
      return {
        title: text.modes.free,
        body: [
          current?.isBegun &&
            needs.button(
              text.carryOn(describeGame(needs.look, current.state)),
              () => send({ type: "resume", key: current.key }),
              "plain",
            ),
          h("div", { class: "choices presets" }, ...presets.map(({ choose }) => choose)),
          h(
            "div",
            { class: "counts" },
            count(text.columns, "width"),
            count(text.rows, "height"),
            count(text.colourNumber, "colours"),
          ),
          needs.button(text.start, start, "primary"),
          more,
          ...(showsMore ? rarelyNeeded() : [folded]),
        ],
      };
    },
  };
}
