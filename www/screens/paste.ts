import type { App } from "../app.ts";
import { explain } from "../i18n/language.ts";
import { isProblem } from "../problem.ts";
import type { Screen } from "../ui/dialog.ts";
import { type Child, h, setChildren, setText } from "../ui/dom.ts";
import { borrow, Game, type RulesName, readBoard } from "../wasm.ts";
import { boardPicture } from "./board-picture.ts";
import { choice, faultLine, field } from "./fields.ts";
import { startAfterAsking } from "./start.ts";
import { wordsOf } from "./words.ts";

/** A link's fragment, bare or in a message, and percent-encoded up to twice. Not a query parameter. */
const CHALLENGE = /(?:^|[^\w?&]|%(?:25)?23)(play(?:=|%(?:25)?3D)\w*)/i;

export function pasteScreen(app: App): Screen {
  // These outlive each drawing, so that the typed text stays.
  const input = h("textarea", { rows: 5, spellcheck: "false", autocapitalize: "off", wrap: "off" });
  const fault = faultLine();
  const preview = h("div", { class: "stack" });
  let chosenRules: RulesName | undefined;

  function challengePreview(link: string): Child[] {
    const text = wordsOf(app);
    const { board, rivalScore = 0 } = borrow(new Game({ link }), (game) => game.state);
    return [
      boardPicture(board, app.stage.palette),
      h("p", {}, text.toBeat(rivalScore)),
      app.button(text.play, () => app.session.open({ link }), "primary"),
    ];
  }

  function boardPreview(): Child[] {
    const text = wordsOf(app);
    const { board, notes, rules: implied } = readBoard(input.value);
    const rules = (): RulesName => chosenRules ?? implied ?? "popstar";
    const summary = h("p");
    const summarise = (): void =>
      setText(summary, text.readAs(board[0].length, board.length, text.rules[rules()]));
    const start = (then?: () => void) => () =>
      startAfterAsking(app, { board: board.join("\n"), rules: rules() }, then);
    const explanations: Record<string, (fact: string) => string> = text.notes;
    const isDead = borrow(new Game({ board: board.join("\n") }), (game) => !game.groups().length);
    summarise();
    const reading = [
      boardPicture(board, app.stage.palette),
      summary,
      ...notes.map(({ code, facts }) => h("p", { class: "quiet" }, explanations[code](facts[0]))),
    ];
    if (isDead) return [...reading, h("p", {}, text.nothingToPop)];
    return [
      ...reading,
      choice(text.scoring, text.rules, rules(), (chosen) => {
        chosenRules = chosen;
        summarise();
      }),
      h(
        "div",
        { class: "choices" },
        app.button(text.play, start(), "primary"),
        app.button(text.askCoach, start(app.tools.hint)),
      ),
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
      setText(fault, wordsOf(app).cannotRead(explain(app.text, error)));
    }
  }

  input.oninput = () =>
    app.guard(() => {
      read();
      const sentences = [...preview.querySelectorAll("p")].map((line) => line.textContent);
      app.announce(sentences.join(" · "));
    });
  return {
    draw() {
      const text = wordsOf(app);
      read();
      return { title: text.paste, body: [field(text.boardText, input), fault, preview] };
    },
  };
}
