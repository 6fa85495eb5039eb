import assert from "node:assert/strict";
import { test } from "node:test";
import { FlyingPoints } from "../../www/canvas/effects/flying-points.ts";

const SCORE = { x: 195, y: 90 };

function flight(x: number, y: number, age = 0) {
  return Object.assign(new FlyingPoints(25, { x, y }, SCORE, 11), { age });
}

test("numbers that start together meet at the score, however far apart they begin", () => {
  assert.ok(flight(20, 600).meets(flight(370, 600)));
});

test("a number runs into one that has only just left the same star", () => {
  assert.ok(flight(100, 600).meets(flight(100, 600, 30)));
});

test("a number stays clear of one that left the next star before it", () => {
  assert.ok(!flight(100, 600).meets(flight(137, 600, 70)));
});
