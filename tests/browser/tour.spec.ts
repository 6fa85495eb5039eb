// What must hold on every screen.
import axe from "axe-core";
import { isWithin, overlap } from "./boxes.ts";
import { expect, painted, test } from "./player.ts";
import { LANGUAGES, LEGS, tour } from "./tour.ts";

test.use({ reducedMotion: "reduce", viewport: { width: 320, height: 568 } });

/** Each line of text that can be seen, with the box that must hold it. */
function linesOfText(game) {
  const plain = ({ x, y, width, height }) => ({ x, y, width, height });
  const lines = [];
  // With large text, a dialog lies over the whole game.
  const isCovering =
    getComputedStyle(game.shadowRoot.querySelector(".overlay")).position === "absolute";
  const walker = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, data: words } = walker.currentNode;
    const isSeen = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!isSeen || parent.closest(".unseen, [inert], select, textarea")) continue;
    // It cannot fold, and scrolls sideways.
    if (isCovering && parent.closest(".calendar")) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    // On a pack's map, a level's number and title hang outside its button.
    let holder =
      parent.closest(".pack-stops") ?? parent.closest("button, .notice, .region, .body, .root");
    if (getComputedStyle(holder).display === "contents") holder = holder.parentElement;
    const room = plain(holder.getBoundingClientRect());
    // A dialog's text may run on below its fold.
    if (holder.matches(".body")) room.height = holder.scrollHeight;
    // What is too narrow for a word breaks it, and so never overflows.
    const isBroken = [...words.matchAll(/\p{Script=Latin}{2,}|\d[\d,.]*\d/gu)].some((word) => {
      const part = new Range();
      part.setStart(walker.currentNode, word.index);
      part.setEnd(walker.currentNode, word.index + word[0].length);
      return part.getClientRects().length > 1;
    });
    for (const line of range.getClientRects()) {
      // A font's boxes are taller than its letters, and those of close lines touch.
      const box = { ...plain(line), y: line.y + line.height * 0.2, height: line.height * 0.6 };
      const layers = [".notice", ".star-map", ...(isCovering ? [".dialog"] : [])];
      const layer = layers.find((it) => parent.closest(it));
      lines.push({ words, box, room, isBroken, layer });
    }
  }
  return lines;
}

async function expectTextToFit(player, screen) {
  const lines = await player.element.evaluate(linesOfText);
  expect(lines.length).toBeGreaterThan(0);
  const { width } = player.page.viewportSize();
  const outside = lines.filter(
    ({ box, room, isBroken, layer }) =>
      isBroken ||
      !isWithin(box, room) ||
      // The map runs on past the screen.
      (layer !== ".star-map" && (box.x < 0 || box.x + box.width > width)),
  );
  const clashing = lines.filter((a) =>
    lines.some((b) => a !== b && a.layer === b.layer && overlap(a.box, b.box)),
  );
  const faults = new Set([...outside, ...clashing].map(({ words }) => words));
  expect.soft([...faults], screen).toEqual([]);
}

/** The controls in sight that another thing covers, or that an edge cuts off. */
function controlsOutOfReach(game) {
  const root = game.shadowRoot;
  const isInSight = (control) =>
    control.checkVisibility({ visibilityProperty: true }) &&
    // The map is panned, under its title.
    !control.closest("[inert], .star-map");
  const isOutOfReach = (control) => {
    // A page may be longer than the screen. Home, a card and the game itself may not.
    const page = control.closest("[data-cover=all]:not([data-screen=home]) .body");
    if (page) control.scrollIntoView({ block: "nearest" });
    const { left, right, top, bottom, x, y, width, height } = control.getBoundingClientRect();
    const [middle, centre] = [y + height / 2, x + width / 2];
    const points = [
      [centre, middle],
      [left + 2, middle],
      [right - 2, middle],
      [centre, top + 2],
      [centre, bottom - 2],
    ];
    const isHit = (point) =>
      control.contains(
        root.elementsFromPoint(...point).find((it) => !it.matches(".shield")) ?? null,
      );
    const isReached = points.every(isHit);
    page?.scrollTo(0, 0);
    return !isReached;
  };
  // What lets presses through can still hide a button.
  const notice = root.querySelector(".notice");
  notice?.style.setProperty("pointer-events", "auto");
  const controls = [...root.querySelectorAll("button, select, input, [part=board]")].filter(
    isInSight,
  );
  const faults = controls.filter(isOutOfReach);
  notice?.style.removeProperty("pointer-events");
  return {
    count: controls.length,
    faults: faults.map((it) => it.ariaLabel || it.textContent || it.className),
  };
}

async function expectControlsInReach(player, screen, sizes) {
  const { page } = player;
  const before = page.viewportSize();
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    const { count, faults } = await player.element.evaluate(controlsOutOfReach);
    expect(count).toBeGreaterThan(0);
    expect.soft(faults, `${screen} at ${width}×${height}`).toEqual([]);
    await expectTextToFit(player, `words of ${screen} at ${width}×${height}`);
  }
  await page.setViewportSize(before);
}

/** Returns how many of axe's rules applied and passed. */
async function expectAxeToPass({ page }, screen, options) {
  const { found, passed } = await page.evaluate(async (options) => {
    const { violations, passes } = await axe.run({ ...options, resultTypes: ["violations"] });
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    return { found, passed: passes.length };
  }, options);
  expect.soft(found, screen).toEqual([]);
  return passed;
}

/** Sets an attribute, and waits until the game shows it. */
async function show({ element }, name, value, shownAs) {
  await element.evaluate((game, pair) => game.setAttribute(...pair), [name, value]);
  await element.locator(`.root[${shownAs}=${value}]`).waitFor();
}

test.beforeEach(async ({ player, page }) => {
  test.slow();
  await player.open({ seed: "night" });
  await page.evaluate(axe.source);
});

for (const leg of Object.keys(LEGS)) {
  test(`${leg}: every screen passes axe, and its text fits, also at twice the font size`, async ({
    player,
    page,
  }) => {
    const devtools = await page.context().newCDPSession(page);
    const setFontSize = async (standard) => {
      await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
      await painted(page);
    };
    await tour(player, leg, async (screen) => {
      const rules = { "target-size": { enabled: true } };
      expect(await expectAxeToPass(player, screen, { rules })).toBeGreaterThan(5);
      await expectTextToFit(player, screen);
      await setFontSize(32);
      await expectTextToFit(player, `${screen} in large text`);
      await setFontSize(16);
    });
  });

  test(`${leg}: no button is covered or cut off, on a small phone either way up or on a desktop`, async ({
    player,
  }) => {
    const sizes = [
      [320, 568],
      [568, 320],
      [1280, 800],
    ];
    await tour(player, leg, (screen) => expectControlsInReach(player, screen, sizes));
  });

  test(`${leg}: no button is covered or cut off at other sizes, in the longest language`, {
    tag: "@slow",
  }, async ({ player }) => {
    const sizes = [
      [320, 568],
      [568, 320],
      [390, 700],
      [390, 844],
      [667, 330],
      [844, 390],
      [3440, 1440],
    ];
    await tour(player, leg, async (screen) => {
      await show(player, "lang", "de", "lang");
      await expectControlsInReach(player, screen, sizes);
      await show(player, "lang", "en", "lang");
    });
  });

  test(`${leg}: every screen fits in every language, and has contrast in every theme`, {
    tag: "@slow",
  }, async ({ player }) => {
    await tour(player, leg, async (screen) => {
      // English comes last, since the tour finds its way by the English words.
      for (const lang of LANGUAGES.toReversed()) {
        await show(player, "lang", lang, "lang");
        await expectTextToFit(player, `${screen} in ${lang}`);
      }
      for (const theme of ["day", "contrast"]) {
        await show(player, "theme", theme, "data-theme");
        const runOnly = ["color-contrast", "link-in-text-block"];
        await expectAxeToPass(player, `${screen} in ${theme}`, { runOnly });
      }
    });
  });
}
