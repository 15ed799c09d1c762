// deno-fmt-ignore-file -- to keep each picture beside its call
import assert from "node:assert/strict";
import { assertBoard, given, play } from "../../tests/support/worm.ts";

Deno.test("centre food comes back as soon as the tail has left that cell", () => {
  const round = given(`
    . . . . .
    . @ * . .
    . . . . .`, { food: "centre" });
  play(round, ">>");
  assertBoard(round, `
    . . . . .
    . . > @ .
    . . . . .`);
  play(round, "^");
  assertBoard(round, `
    . . . @ .
    . . * ^ .
    . . . . .`);
});

Deno.test("random food finds the only free cell", () => {
  const round = given(`
    > > > v
    . * @ <`);
  play(round, "<");
  assertBoard(round, `
    > > > v
    * @ < <`);
});

Deno.test("random food falls on every free cell about as often", () => {
  const falls = new Map();
  for (let seed = 0; seed < 4000; seed++) {
    const round = given(`
      > > v .
      . * @ .`, {}, seed);
    play(round, "<");
    falls.set(round.food, (falls.get(round.food) ?? 0) + 1);
  }
  assert.deepEqual([...falls.keys()].sort(), [3, 4, 7]);
  for (const count of falls.values()) assert.ok(Math.abs(count - 4000 / 3) < 120, `${count}`);
});

Deno.test("two worms on one seed are served in the same cell, unless one of them is lying on it", () => {
  let served = 0;
  for (let seed = 0; seed < 50; seed++) {
    const short = given(`
      . . . .
      . . . .
      . @ * .`, {}, seed);
    const long = given(`
      v < < <
      v . . .
      > @ * .`, {}, seed);
    // Whatever became of one meal, the next is drawn afresh for both.
    for (const round of [short, long]) {
      play(round, ">");
      round.food = 11;
      play(round, ">");
    }
    if (long.worm.covers(short.food)) continue;
    assert.equal(long.food, short.food);
    served++;
  }
  assert.ok(served >= 5);
});
