// deno-fmt-ignore-file -- to keep each picture beside its call
import assert from "node:assert/strict";
import { given, play } from "../../tests/support/worm.ts";
import { SPEED_RULES } from "./speed.ts";

const { constant, rising } = SPEED_RULES;
const MINUTE = 60_000;

Deno.test("constant speed is a step every 250 ms", () => {
  assert.deepEqual([constant(1, 0), constant(200, 60 * MINUTE)], [250, 250]);
});

Deno.test("rising speed starts at 250 ms, and gains with length and with time", () => {
  assert.equal(rising(1, 0), 250);
  assert.equal(rising(11, 0), 230);
  assert.equal(rising(1, MINUTE), 220);
  assert.equal(rising(11, MINUTE), 200);
});

Deno.test("rising speed stops at 80 ms", () => {
  assert.deepEqual([rising(500, 0), rising(1, 60 * MINUTE)], [80, 80]);
});

Deno.test("a worm that only circles still speeds up", () => {
  const round = given(`
    @ . .
    . . *`);
  play(round, ">v<^".repeat(2));
  assert.deepEqual([round.elapsedMs, round.stepMs], [2000, 249]);
});
