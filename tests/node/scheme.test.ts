import assert from "node:assert/strict";
import { test } from "node:test";
import { contrast, type Rgb } from "../../www/element/tint/colour.ts";
import { type Colours, type Properties, schemeFor } from "../../www/element/tint/scheme.ts";

const NIGHT: Colours = {
  sky: [11, 16, 53],
  ground: [58, 42, 120],
  panel: [31, 29, 86],
  text: [255, 255, 255],
  accent: [255, 211, 77],
};
const LEVELS = [0, 64, 128, 192, 255];
const COLOURS = LEVELS.flatMap((red) =>
  LEVELS.flatMap((green) => LEVELS.map((blue): Rgb => [red, green, blue])),
);

function rgb(css: string): Rgb {
  const [red, green, blue] = (css.match(/\d+/g) ?? []).map(Number);
  return [red, green, blue];
}

function assertReadable(properties: Properties, surface: Rgb, given: unknown): void {
  for (const name of ["--text", "--quiet", "--bright", "--good"]) {
    const ratio = contrast(rgb(properties[name]), surface, rgb(properties["--control"]));
    assert.ok(ratio >= 4.5, `${name} has ${ratio} with ${JSON.stringify(given)}`);
  }
}

test("black on white is 21 to 1", () => {
  assert.equal(contrast([0, 0, 0], [255, 255, 255]), 21);
});

test("whichever one colour is given, all text can be read", () => {
  for (const name of ["sky", "panel", "text", "accent"] as const) {
    for (const colour of COLOURS) {
      const given = { [name]: colour };
      const { onSky, onPanel } = schemeFor(given, NIGHT);
      assertReadable(onSky, given.sky ?? rgb(onSky["--sky"]), given);
      assertReadable(onPanel, given.panel ?? rgb(onSky["--panel"]), given);
      assert.ok(contrast(rgb(onSky["--on-mark"]), given.accent ?? NIGHT.accent) >= 4.5);
    }
  }
});

test("a white panel with dark text keeps that text, and gets a light sky", () => {
  const { onSky, onPanel } = schemeFor({ panel: [255, 255, 255], text: [34, 34, 34] }, NIGHT);
  assert.deepEqual([rgb(onPanel["--text"]), rgb(onSky["--text"])], Array(2).fill([34, 34, 34]));
  assert.ok(contrast([34, 34, 34], rgb(onSky["--sky"]), rgb(onPanel["--control"])) > 10);
});

test("a dark sky and a white panel each get their own text", () => {
  const given: Partial<Colours> = { sky: [0, 0, 40], panel: [255, 255, 255], text: [34, 34, 34] };
  const { onSky, onPanel } = schemeFor(given, NIGHT);
  assertReadable(onSky, [0, 0, 40], given);
  assert.deepEqual(rgb(onPanel["--text"]), [34, 34, 34]);
});

test("an accent alone leaves the sky and its scenery as they are", () => {
  const { onSky } = schemeFor({ accent: [200, 0, 0] }, NIGHT);
  assert.deepEqual(rgb(onSky["--sky"]), NIGHT.sky);
  assert.equal(onSky["--near"], undefined);
});
