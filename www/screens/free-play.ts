import type { App } from "../app.ts";
import { isUnderway } from "../storage/saves.ts";
import type { Screen } from "../ui/dialog.ts";
import { button, h, setAttribute } from "../ui/dom.ts";
import type { RulesName } from "../wasm.ts";
import { choice, field, toggle } from "./fields.ts";
import { pasteScreen } from "./paste.ts";
import { copy } from "./share.ts";
import { startAfterAsking } from "./start.ts";
import { describeGame, wordsOf } from "./words.ts";

interface Preset {
  width: number;
  height: number;
  colours: number;
  rules: RulesName;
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

export function freePlayScreen(app: App): Screen {
  const { session, dialog } = app;
  const current = session.saves.find(({ state }) => state.mode === "free");
  const isDealt = current?.options.width !== undefined;
  const form = { ...PRESETS.classic, clearable: false, ...(isDealt ? current?.options : {}) };
  const seed = h("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const start = (): void =>
    startAfterAsking(app, { ...form, mode: "free", seed: seed.value.trim() || undefined });
  seed.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    app.guard(start);
  };

  return {
    draw() {
      const text = wordsOf(app);
      const presets = (Object.keys(PRESETS) as (keyof typeof PRESETS)[]).map((name) => {
        const preset = PRESETS[name];
        const choose = button(text.presets[name], () => {
          Object.assign(form, preset);
          dialog.refresh();
        });
        choose.append(h("small", {}, ` ${preset.width} × ${preset.height}`));
        return { preset, choose };
      });
      // No redraw: it would replace a list between the two keys of a typed "15".
      const fill = (changes: Partial<typeof form>): void => {
        Object.assign(form, changes);
        for (const { preset, choose } of presets) {
          setAttribute(choose, "aria-pressed", matches(form, preset));
        }
      };
      fill({});
      const count = (label: string, key: "width" | "height" | "colours", most: number) =>
        choice(label, numbers(2, most), String(form[key]), (value) =>
          fill({ [key]: Number(value) }),
        );
      return {
        title: text.modes.free,
        body: [
          current &&
            isUnderway(current.state) &&
            app.button(
              text.carryOn(describeGame(app, current.state)),
              () => session.open({ mode: "free" }),
              "plain",
            ),
          h("div", { class: "choices presets" }, ...presets.map(({ choose }) => choose)),
          h(
            "div",
            { class: "counts" },
            count(text.columns, "width", 32),
            count(text.rows, "height", 32),
            count(text.colourNumber, "colours", 7),
          ),
          choice(text.scoring, text.rules, form.rules, (rules) => fill({ rules })),
          field(text.seed, seed),
          toggle(text.clearable, form.clearable, (clearable) => fill({ clearable })),
          h(
            "div",
            { class: "choices" },
            app.button(text.start, start, "primary"),
            app.button(text.paste, () => dialog.push(pasteScreen(app))),
            session.state.starsLeft > 0 &&
              app.button(text.copyBoard, () => copy(app, session.state.board.join("\n"))),
          ),
          session.state.seed !== undefined &&
            h("p", { class: "quiet copyable" }, text.seedIs(session.state.seed)),
        ],
      };
    },
  };
}
