import { h } from "../../util/dom.ts";
import type { Constellation, StarMap } from "../../wasm/index.ts";
import { figure, HEIGHT, placesOf, WIDTH } from "../../widgets/constellation.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { ICONS, icon, nameButton, starRow } from "../../widgets/icons.ts";
import type { Needs } from "../services.ts";

type MapNeeds = Needs<"words" | "archive" | "send" | "dialog" | "button" | "announce">;

const LOCK = "M6 11h12v9H6ZM8.5 11V8a3.5 3.5 0 0 1 7 0v3";

function playLevel({ send }: Needs<"send">, level: number): void {
  send({ type: "play", options: { level } });
}

function litFigure(index: number, { levels }: Constellation): SVGElement {
  return figure(index, (star) => levels[star].stars > 0);
}

/** One constellation, with a button on each of its stars. */
function chart(needs: MapNeeds, map: StarMap, index: number, suggested?: number): HTMLElement {
  const text = needs.words();
  const constellation = map.constellations[index];
  const { firstLevel, levels, passesNeeded, isFinished } = constellation;
  const buttons = placesOf(index).map(([x, y], star) => {
    const [level, { stars }] = [firstLevel + star, levels[star]];
    const button = needs.button(String(level), () => playLevel(needs, level), "level");
    const earned = text.dailyStars(stars);
    nameButton(button, stars > 0 ? `${text.level(level)}, ${earned}` : text.level(level));
    button.disabled = passesNeeded > 0;
    button.classList.toggle("passed", stars > 0);
    if (stars > 0) button.append(starRow(stars, earned));
    if (level === suggested) button.setAttribute("aria-current", "step");
    button.style.left = `${(100 * x) / WIDTH}%`;
    button.style.top = `${(100 * y) / HEIGHT}%`;
    return button;
  });
  const style = isFinished ? "star-chart finished" : "star-chart";
  return h("div", { class: style }, h("div", {}, litFigure(index, constellation), ...buttons));
}

export function starMapScreen(needs: MapNeeds): Screen {
  const { words, archive, dialog, button, announce } = needs;
  let picked: number | undefined;
  return {
    picksGames: true,
    draw() {
      const text = words();
      const { constellations: names, ...say } = text.journey;
      const map = archive.journey;
      const suggested = map.nextLevel;
      const reached = map.constellations.findLastIndex((it) => it.firstLevel <= (suggested ?? 1));
      const shown = picked ?? reached;
      const { levels, passesNeeded } = map.constellations[shown];
      const stars = levels.reduce((sum, level) => sum + level.stars, 0);

      const signs = map.constellations.map((constellation, index) => {
        const isLocked = constellation.passesNeeded > 0;
        const sign = button(litFigure(index, constellation), () => {
          picked = index;
          dialog.refresh();
          announce(names[index]);
        });
        const state = isLocked ? say.locked : constellation.isFinished && say.complete;
        nameButton(sign, [names[index], state].filter(Boolean).join(", "));
        sign.setAttribute("aria-pressed", String(index === shown));
        sign.classList.toggle("locked", isLocked);
        if (isLocked) sign.append(icon(LOCK));
        return sign;
      });
      const tally = h(
        "span",
        { class: "tally", role: "img", "aria-label": say.starsOf(stars, 3 * levels.length) },
        icon(ICONS.star),
        `${stars}/${3 * levels.length}`,
      );
      const following = map.constellations[shown + 1]?.passesNeeded ?? 0;
      const note =
        passesNeeded > 0
          ? say.opensAfter(passesNeeded, names[shown - 1])
          : following > 0 && say.opensNext(following, names[shown + 1]);
      return {
        title: text.modes.journey,
        body: [
          suggested !== undefined &&
            button(say.play(suggested), () => playLevel(needs, suggested), "primary"),
          h(
            "div",
            { class: "star-map" },
            h("div", { class: "sign-name" }, h("h3", {}, names[shown]), tally),
            chart(needs, map, shown, suggested),
            h("p", { class: "quiet centred" }, note),
          ),
          h("div", { class: "signs" }, ...signs),
        ],
      };
    },
  };
}
