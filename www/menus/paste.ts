import { explain } from "../i18n/explain.ts";
import { goalWords } from "../play/goal/words.ts";
import { type Child, h, setChildren, setText } from "../util/dom.ts";
import { type Level, type PastedView, type Rules, readPasted } from "../wasm/index.ts";
import { isProblem } from "../wasm/problem.ts";
import { boardPicture } from "../widgets/board-picture.ts";
import type { Screen } from "../widgets/dialog.ts";
import { choice, faultLine, field } from "./fields.ts";
import type { Needs } from "./services.ts";

export type PasteNeeds = Needs<
  "words" | "dialog" | "button" | "send" | "palette" | "guard" | "announce" | "look"
>;

/** Where else pasted text can lead than to a game. */
export interface PasteRoutes {
  onEdit?(level: Level): void;
  /** With a pack's JSON, or its link. */
  onPack?(text: string): void;
}

type Pasted<Kind> = Extract<PastedView, { kind: Kind }>;

/** What was typed, for as long as the game runs: leaving the screen must not throw it away. */
const drafts = new WeakMap<object, string>();

export function pasteScreen(needs: PasteNeeds, { onEdit, onPack }: PasteRoutes = {}): Screen {
  // These outlive each drawing, so that the typed text stays.
  const input = h("textarea", { rows: 5, spellcheck: "false", autocapitalize: "off", wrap: "off" });
  input.value = drafts.get(needs.dialog) ?? "";
  const fault = faultLine();
  const preview = h("div", { class: "stack" });
  let chosenRules: Rules | undefined;

  /** The buttons come first, where they neither move nor fall below the fold. */
  function choices(level: () => Level, ...buttons: Child[]): Child {
    const edit = onEdit && needs.button(needs.words().maker.edit, () => onEdit(level()));
    return h("div", { class: "choices paired" }, ...buttons, edit);
  }

  function playButton(play: () => void): Child {
    return needs.button(needs.words().play, play, "primary");
  }

  function challengePreview({ link, level, board, score }: Pasted<"challenge">): Child[] {
    const play = playButton(() => needs.send({ type: "open", options: { link } }));
    return [
      choices(() => JSON.parse(level), play),
      boardPicture(board, needs.palette()),
      score > 0 && h("p", {}, needs.words().toBeat(score)),
    ];
  }

  function levelPreview({ level: json, board, title, aims }: Pasted<"level">): Child[] {
    const level: Level = JSON.parse(json);
    const options = { pack: { levels: [level] } };
    const play = playButton(() => needs.send({ type: "start", options }));
    return [
      choices(() => level, play),
      boardPicture(board, needs.palette()),
      title !== "" && h("p", {}, h("bdi", {}, title)),
      ...aims.map((aim) => h("p", { class: "quiet" }, goalWords(aim, needs.words()))),
    ];
  }

  function boardPreview({ level, board, notes, rules: implied, dead }: Pasted<"board">): Child[] {
    const text = needs.words();
    const rules = (): Rules => chosenRules ?? implied;
    const edited = (): Level => ({ ...JSON.parse(level), rules: rules() });
    const summary = h("p");
    const summarise = (): void =>
      setText(summary, text.readAs(board[0].length, board.length, text.rules[rules()]));
    const start = (withHint: boolean) => () =>
      needs.send({ type: "start", options: { board, rules: rules() }, withHint });
    summarise();
    const reading = [
      boardPicture(board, needs.palette()),
      summary,
      ...notes.map(({ code, facts }) => h("p", { class: "quiet" }, text.notes[code](facts[0]))),
    ];
    if (dead) return [choices(edited), ...reading, h("p", {}, text.nothingToPop)];
    const ask = needs.look.allows("hint") && needs.button(text.askCoach, start(true));
    return [
      choices(edited, playButton(start(false)), ask),
      ...reading,
      choice(text.scoring, text.rules, rules(), (chosen) => {
        chosenRules = chosen;
        summarise();
      }),
    ];
  }

  function previewOf(pasted: PastedView): Child[] {
    switch (pasted.kind) {
      case "board":
        return boardPreview(pasted);
      case "level":
        return levelPreview(pasted);
      case "challenge":
        return challengePreview(pasted);
      case "pack":
        return [
          onPack &&
            needs.button(needs.words().maker.openPack, () => onPack(input.value), "primary"),
        ];
    }
  }

  function read(): void {
    try {
      setChildren(preview, input.value.trim() === "" ? [] : previewOf(readPasted(input.value)));
      setText(fault, "");
    } catch (error) {
      if (!isProblem(error)) throw error;
      setChildren(preview, []);
      setText(fault, needs.words().cause(explain(needs.words(), error)));
    }
  }

  input.oninput = () =>
    needs.guard(() => {
      drafts.set(needs.dialog, input.value);
      read();
      const sentences = [...preview.querySelectorAll("p")].map((line) => line.textContent);
      needs.announce(sentences.join(" · "));
    });
  return {
    isTall: true,
    picksGames: true,
    draw() {
      const text = needs.words();
      read();
      return { title: text.paste, body: [field(text.boardText, input), fault, preview] };
    },
  };
}
