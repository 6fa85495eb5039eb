import { dateText, noonOf, today } from "../../util/calendar.ts";
import { h } from "../../util/dom.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { ICONS, icon, iconButton, repeating, starRow } from "../../widgets/icons.ts";
import { plate } from "../plate.ts";
import type { Needs } from "../services.ts";
import type { ShareNeeds } from "../share.ts";
import { shareDay } from "./daily-share.ts";
import { dailyStanding, dailyTrend } from "./daily-standing.ts";
import type { ModeHome } from "./home.ts";

type DailyNeeds = ShareNeeds & Needs<"look" | "send" | "button" | "announce">;

/** Any Sunday, to name the days of the week by. */
const A_SUNDAY = "2023-01-01";

export const daily: ModeHome = {
  entrance: {
    colour: 4,
    enter: (services) => services.dialog.push(dailyScreen(services)),
    standing: dailyStanding,
  },
  shareResult: (services) => shareDay(services, services.scene().state.date),
  summary: dailyTrend,
  recordLists: { daily: { title: (text) => text.modes.daily } },
};

function addDays(date: string, days: number): string {
  const moved = noonOf(date);
  moved.setDate(moved.getDate() + days);
  return dateText(moved);
}

function firstOfMonth(date: string): string {
  return `${date.slice(0, -2)}01`;
}

function dayButton(needs: DailyNeeds, date: string, stars: number | undefined): HTMLElement {
  const { words, send, button } = needs;
  const open = (): boolean => send({ type: "open", options: { date } });
  const day = button(String(noonOf(date).getDate()), open, stars ? "day starred" : "day");
  const written = words().date(date, { dateStyle: "long" });
  const name = words().dayName?.(written) ?? written;
  day.setAttribute("aria-label", stars ? `${name}, ${words().dailyStars(stars)}` : name);
  day.disabled = date > today();
  if (date === today()) day.setAttribute("aria-current", "date");
  if (stars) day.append(starRow(stars, words().dailyStars(stars)));
  return day;
}

function calendar(needs: DailyNeeds, month: string): HTMLElement {
  const text = needs.words();
  const weekdays = Array.from({ length: 7 }, (_, day) =>
    text.date(addDays(A_SUNDAY, text.firstWeekday + day), { weekday: "narrow" }),
  );
  const dates = Array.from({ length: 31 }, (_, day) => addDays(month, day)).filter(
    (date) => firstOfMonth(date) === month,
  );
  const daysBeforeFirst = (noonOf(month).getDay() - text.firstWeekday + 7) % 7;
  return h(
    "div",
    { class: "calendar" },
    ...weekdays.map((name) => h("span", { "aria-hidden": "true" }, name)),
    ...Array.from({ length: daysBeforeFirst }, () => h("span")),
    ...dates.map((date) => dayButton(needs, date, needs.archive.starsOn(date))),
  );
}

function dailyScreen(needs: DailyNeeds): Screen {
  const { words, look, send, button, archive, dialog, announce } = needs;
  let month = firstOfMonth(today());
  const monthName = (): string => words().date(month, { year: "numeric", month: "long" });
  const turnTo = (date: string): void => {
    if (firstOfMonth(date) <= today()) month = firstOfMonth(date);
    dialog.refresh();
    announce(monthName());
  };
  return {
    layout: "plates",
    picksGames: true,
    update: () => dialog.refresh(),
    draw() {
      const text = words();
      const { results, streak } = archive.daily;
      const hasResult = results.some(({ date }) => date === today());
      const starsToday = archive.starsOn(today()) ?? 0;
      const earlier = iconButton(ICONS.back, text.earlierMonth, () => turnTo(addDays(month, -1)));
      const later = iconButton(ICONS.back, text.laterMonth, () => turnTo(addDays(month, 31)));
      for (const turner of [earlier, later]) repeating(turner);
      later.classList.add("mirrored");
      later.setAttribute("aria-disabled", String(month === firstOfMonth(today())));
      return {
        title: text.modes.daily,
        body: [
          plate(
            h(
              "p",
              { class: streak > 0 ? "streak alight" : "streak" },
              icon(ICONS.flame),
              text.streak(streak),
            ),
            starRow(starsToday, text.dailyStars(starsToday)),
            h(
              "div",
              { class: "choices" },
              button(
                text.choices.today,
                () => send({ type: "open", options: { date: today() } }),
                "primary",
              ),
              hasResult &&
                look.allows("share") &&
                button(text.choices.shareResult, () => shareDay(needs, today())),
            ),
            h("p", { class: "quiet centred" }, text.dailyRules),
          ),
          plate(
            h("div", { class: "month" }, earlier, h("h3", {}, monthName()), later),
            calendar(needs, month),
          ),
        ],
      };
    },
  };
}
