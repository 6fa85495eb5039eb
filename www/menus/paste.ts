import { explain } from "../i18n/explain.ts";
import { type Child, h, setChildren, setText } from "../util/dom.ts";
import { borrow, Game, type Rules, readBoard } from "../wasm/index.ts";
import { isProblem } from "../wasm/problem.ts";
import { boardPicture } from "../widgets/board-picture.ts";
import type { Screen } from "../widgets/dialog.ts";
import { choice, faultLine, field } from "./fields.ts";
import type { Needs } from "./services.ts";

export type PasteNeeds = Needs<
  "words" | "dialog" | "button" | "send" | "palette" | "guard" | "announce" | "look"
>;

/** A link's fragment, bare or in a message, and percent-encoded up to twice. Not a query parameter. */
const CHALLENGE = /(?:^|[^\w?&]|%(?:25)?23)(play(?:=|%(?:25)?3D)[\w-]*)/i;

/** What was typed, for as long as the game runs: leaving the screen must not throw it away. */
const drafts = new WeakMap<object, string>();

export function pasteScreen(needs: PasteNeeds): Screen {
  // These outlive each drawing, so that the typed text stays.
  const input = h("textarea", { rows: 5, spellcheck: "false", autocapitalize: "off", wrap: "off" });
  input.value = drafts.get(needs.dialog) ?? "";
  const fault = faultLine();
  const preview = h("div", { class: "stack" });
  let chosenRules: Rules | undefined;

  function challengePreview(link: string): Child[] {
    const text = needs.words();
    const { board, rivalScore } = borrow(new Game({ link }), (game) => game.state);
    return [
      needs.button(text.play, () => needs.send({ type: "open", options: { link } }), "primary"),
      boardPicture(board, needs.palette()),
      rivalScore ? h("p", {}, text.toBeat(rivalScore)) : undefined,
    ];
  }

  function boardPreview(): Child[] {
    const text = needs.words();
    const { board, notes, rules: implied } = readBoard(input.value);
    const rules = (): Rules => chosenRules ?? implied ?? "popstar";
    const summary = h("p");
    const summarise = (): void =>
      setText(summary, text.readAs(board[0].length, board.length, text.rules[rules()]));
    const start = (withHint: boolean) => () =>
      needs.send({ type: "start", options: { board, rules: rules() }, withHint });
    const isDead = borrow(new Game({ board: board.join("\n") }), (game) => !game.groups().length);
    summarise();
    const reading = [
      boardPicture(board, needs.palette()),
      summary,
      ...notes.map(({ code, facts }) => h("p", { class: "quiet" }, text.notes[code](facts[0]))),
    ];
    if (isDead) return [...reading, h("p", {}, text.nothingToPop)];
    // The buttons come first, where they neither move nor fall below the fold.
    return [
      h(
        "div",
        { class: "choices paired" },
        needs.button(text.play, start(false), "primary"),
        needs.look.allows("hint") && needs.button(text.askCoach, start(true)),
      ),
      ...reading,
      choice(text.scoring, text.rules, rules(), (chosen) => {
        chosenRules = chosen;
        summarise();
      }),
    ];
  }

  function read(): void {
    const link = CHALLENGE.exec(input.value)?.[1];
    try {
      setChildren(
        preview,
        input.value.trim() === "" ? [] : link ? challengePreview(link) : boardPreview(),
      );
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
