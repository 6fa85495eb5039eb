import type { App } from "../app.ts";
import { dateText, noonOf, today } from "../calendar.ts";
import type { Screen } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";
import { ICONS, iconButton, starRow } from "../ui/icons.ts";
import { borrow, type DayResult, Game } from "../wasm.ts";
import { shareDaily } from "./share.ts";
import { formatDate, wordsOf } from "./words.ts";

/** Any Sunday: the weeks start on that day. */
const A_SUNDAY = "2023-01-01";

function addDays(date: string, days: number): string {
  const moved = noonOf(date);
  moved.setDate(moved.getDate() + days);
  return dateText(moved);
}

function firstOfMonth(date: string): string {
  return `${date.slice(0, -2)}01`;
}

function dayButton(app: App, date: string, result: DayResult | undefined): HTMLElement {
  const text = wordsOf(app);
  const day = app.button(String(noonOf(date).getDate()), () => app.session.open({ date }), "day");
  const name = formatDate(app, date, { dateStyle: "long" });
  // Finishing earns the first star, whatever par turns out to be.
  const stars = result?.stars ?? 1;
  day.setAttribute("aria-label", result ? `${name}, ${text.dailyStars(stars)}` : name);
  day.disabled = date > today();
  if (date === today()) day.setAttribute("aria-current", "date");
  if (result) day.append(starRow(stars, text.dailyStars(stars)));
  return day;
}

function calendar(app: App, month: string, results: DayResult[]): HTMLElement {
  const cells: HTMLElement[] = Array.from({ length: 7 }, (_, day) =>
    h(
      "span",
      { "aria-hidden": "true" },
      formatDate(app, addDays(A_SUNDAY, day), { weekday: "narrow" }),
    ),
  );
  for (let blank = noonOf(month).getDay(); blank > 0; blank--) cells.push(h("span"));
  for (let date = month; firstOfMonth(date) === month; date = addDays(date, 1)) {
    cells.push(
      dayButton(
        app,
        date,
        results.find((result) => result.date === date),
      ),
    );
  }
  return h("div", { class: "calendar" }, ...cells);
}

/** Results whose page was closed before par was known get their stars now. */
async function awardMissingStars(app: App, screen: Screen): Promise<void> {
  for (const { date, par } of app.session.profile.daily.results) {
    if (par !== undefined || app.dialog.screen !== screen) continue;
    await borrow(new Game({ date }), (game) => app.par.of(game));
    if (app.dialog.screen === screen) app.dialog.refresh();
  }
}

export function dailyScreen(app: App): Screen {
  let month = firstOfMonth(today());
  const monthName = (): string => formatDate(app, month, { year: "numeric", month: "long" });
  const turnTo = (date: string): void => {
    if (firstOfMonth(date) <= today()) month = firstOfMonth(date);
    app.dialog.refresh();
    app.announce(monthName());
  };
  const screen: Screen = {
    draw() {
      const text = wordsOf(app);
      const { results, streak } = app.session.profile.daily;
      const hasResult = results.some(({ date }) => date === today());
      const earlier = iconButton(ICONS.back, text.earlierMonth, () => turnTo(addDays(month, -1)));
      const later = iconButton(ICONS.back, text.laterMonth, () => turnTo(addDays(month, 31)));
      later.classList.add("mirrored");
      later.setAttribute("aria-disabled", String(month === firstOfMonth(today())));
      return {
        title: text.modes.daily,
        body: [
          h("p", { class: "cheer centred" }, text.streak(streak)),
          h(
            "div",
            { class: "choices" },
            app.button(text.today, () => app.session.open({ date: today() }), "primary"),
            hasResult && app.button(text.shareResult, () => shareDaily(app, today())),
          ),
          h("div", { class: "month" }, earlier, h("h3", {}, monthName()), later),
          calendar(app, month, results),
          h("p", { class: "quiet" }, text.dailyRules),
        ],
      };
    },
  };
  queueMicrotask(() => app.report(awardMissingStars(app, screen)));
  return screen;
}
