import type { Strings } from "../i18n/en.ts";
import { h } from "../util/dom.ts";
import type { RecordEntry, Rules } from "../wasm/index.ts";
import type { Screen } from "../widgets/dialog.ts";
import { MODES } from "./modes/index.ts";
import { plate } from "./plate.ts";
import type { Needs } from "./services.ts";
import { totals } from "./totals.ts";

type RecordsNeeds = Needs<"words" | "archive" | "look" | "button">;

const LISTS = Object.values(MODES).flatMap(({ recordLists }) => Object.entries(recordLists));

/** The place in `LISTS` of an entry's kind of list; -1 for one of a later release. */
function placeOf({ list }: RecordEntry): number {
  return LISTS.findIndex(([kind]) => kind === list.split("/")[0]);
}

function listTitle(text: Strings, entry: RecordEntry): string {
  const [kind, size, rules, colours, clearable] = entry.list.split("/");
  return [
    LISTS[placeOf(entry)]?.[1].title(text) ?? kind,
    size?.replace("x", " × "),
    colours && text.colourCount(colours),
    text.rules[rules as Rules],
    clearable && text.clearable,
    entry.assisted && text.assisted,
  ]
    .filter(Boolean)
    .join(" · ");
}

function table(needs: RecordsNeeds, title: string, entries: RecordEntry[]): HTMLElement {
  const text = needs.words();
  const hasLevels = LISTS[placeOf(entries[0])]?.[1].hasLevels;
  const row = (tag: "th" | "td", score: string, level: string, date: string) =>
    h("tr", {}, h(tag, {}, score), hasLevels && h(tag, {}, level), h(tag, {}, date));
  const rows = entries.map(({ score, level, date }) =>
    row("td", text.number(score), String(level), text.date(date, { dateStyle: "medium" })),
  );
  return h(
    "table",
    {},
    h("caption", {}, title),
    row("th", text.score, text.levelColumn, text.dateColumn),
    ...rows,
  );
}

export function recordsScreen(needs: RecordsNeeds, review: () => void): Screen {
  return {
    layout: "plates",
    isReading: true,
    draw() {
      const text = needs.words();
      const { boardsPlayed, perfectClears, biggestPop, entries } = needs.archive.records;
      const rank = (entry: RecordEntry) => 2 * placeOf(entry) + Number(entry.assisted);
      const lists = new Map<string, RecordEntry[]>();
      for (const entry of [...entries].sort((a, b) => rank(a) - rank(b))) {
        const title = listTitle(text, entry);
        lists.set(title, [...(lists.get(title) ?? []), entry]);
      }
      return {
        title: text.records,
        body: [
          h(
            "div",
            { class: "plate hero" },
            totals(
              [text.boardsPlayed, text.number(boardsPlayed)],
              [text.perfectClears, text.number(perfectClears)],
              [text.biggestPop, text.number(biggestPop)],
            ),
            boardsPlayed + lists.size === 0 && h("p", { class: "quiet centred" }, text.noRecords),
            needs.look.allows("hint") &&
              needs.archive.boardToReview &&
              h("p", { class: "field" }, text.ending.lastBoard, needs.button(text.review, review)),
          ),
          ...Object.values(MODES).map(({ summary }) => plate(...(summary?.(needs) ?? []))),
          ...[...lists].map(([title, list]) => plate(table(needs, title, list))),
        ],
      };
    },
  };
}
