import type { App } from "../app.ts";
import { n } from "../i18n/number.ts";
import type { Screen } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";
import type { RecordEntry, RulesName } from "../wasm.ts";
import { type AllStrings, formatDate, wordsOf } from "./words.ts";

const ORDER = ["run", "classic", "daily", "free", "pasted", "challenge"];

function listTitle(text: AllStrings, { list, assisted }: RecordEntry): string {
  const [kind, size, rules, colours, clearable] = list.split("/");
  const kinds: Record<string, string> = {
    ...text.modes,
    run: text.bestRuns,
    classic: text.bestBoards,
    pasted: text.pasted,
  };
  return [
    kinds[kind],
    size?.replace("x", " × "),
    colours && text.colourCount(colours),
    text.rules[rules as RulesName],
    clearable && text.clearable,
    assisted && text.assisted,
  ]
    .filter(Boolean)
    .join(" · ");
}

function table(app: App, title: string, entries: RecordEntry[]): HTMLElement {
  const text = wordsOf(app);
  const hasLevels = ["run", "classic"].includes(entries[0].list);
  const row = (tag: "th" | "td", score: string, level: string, date: string) =>
    h("tr", {}, h(tag, {}, score), hasLevels && h(tag, {}, level), h(tag, {}, date));
  const rows = entries.map(({ score, level, date }) =>
    row("td", n(score), String(level), formatDate(app, date, { dateStyle: "medium" })),
  );
  return h(
    "table",
    {},
    h("caption", {}, title),
    row("th", text.score, text.levelColumn, text.dateColumn),
    ...rows,
  );
}

export function recordsScreen(app: App): Screen {
  return {
    isReading: true,
    draw() {
      const text = wordsOf(app);
      const { boardsPlayed, perfectClears, biggestPop, entries } = app.session.profile.records;
      const rank = ({ list, assisted }: RecordEntry) =>
        2 * ORDER.indexOf(list.split("/")[0]) + Number(assisted);
      const lists = new Map<string, RecordEntry[]>();
      for (const entry of entries.toSorted((a, b) => rank(a) - rank(b))) {
        const title = listTitle(text, entry);
        lists.set(title, [...(lists.get(title) ?? []), entry]);
      }
      const total = (name: string, figure: string) =>
        h("div", {}, h("dt", {}, name), h("dd", {}, figure));
      return {
        title: text.records,
        body: [
          h(
            "dl",
            { class: "totals" },
            total(text.boardsPlayed, n(boardsPlayed)),
            total(text.perfectClears, n(perfectClears)),
            total(text.biggestPop, n(biggestPop)),
          ),
          lists.size === 0 && h("p", { class: "quiet centred" }, text.noRecords),
          ...[...lists].map(([title, list]) => table(app, title, list)),
        ],
      };
    },
  };
}
