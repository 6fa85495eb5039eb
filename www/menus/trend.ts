import type { Strings } from "../i18n/en.ts";
import { type Child, h, svg } from "../util/dom.ts";

const [WIDTH, HEIGHT] = [300, 84];
/** Few scores get no wider bars than this many would. */
const FEWEST_PLACES = 10;
/** An average is of so many scores, or of half of them if they are few. */
const AVERAGED = 5;

function average(scores: number[]): number {
  return Math.round(scores.reduce((sum, score) => sum + score, 0) / scores.length);
}

/** A bar for each score, the latest last, with their running average and a sentence on it. */
export function trend(text: Strings, title: string, scores: number[]): Child[] {
  if (scores.length === 0) return [];
  const most = Math.max(...scores, 1);
  const step = WIDTH / Math.max(scores.length, FEWEST_PLACES);
  const x = (place: number): number => (place + 0.5) * step;
  const y = (score: number): number => HEIGHT - (score / most) * (HEIGHT - 4);
  const bars = scores.map((score, place) =>
    svg("rect", {
      class: score === most && "highest",
      x: x(place) - step * 0.38,
      y: y(score),
      width: step * 0.76,
      height: HEIGHT - y(score),
      rx: 2,
    }),
  );
  const running = scores.map((_, place) => {
    const latest = scores.slice(Math.max(0, place + 1 - AVERAGED), place + 1);
    return `${x(place)},${y(average(latest))}`;
  });
  const label = `${title}: ${scores.map(text.number).join("; ")}`;
  const drawing = svg(
    "svg",
    { class: "trend", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    svg("path", { d: `M0 ${HEIGHT}H${WIDTH}` }),
    ...bars,
    svg("polyline", { points: running.join(" ") }),
  );
  return [h("h3", {}, title), drawing, comparison(text, scores)];
}

function comparison({ home }: Strings, scores: number[]): HTMLElement {
  const count = Math.min(AVERAGED, Math.floor(scores.length / 2));
  if (count < 2) return h("p", { class: "quiet centred" }, home.trendSoon);
  const [now, before] = [scores.slice(-count), scores.slice(-2 * count, -count)].map(average);
  const style = now > before ? "cheer" : "quiet";
  return h("p", { class: `${style} centred` }, home.trend(count, now, before));
}
