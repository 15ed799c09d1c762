// deno-fmt-ignore-file -- to keep each picture beside its call
import assert from "node:assert/strict";
import { assertBoard, directions, given } from "../../tests/support/worm.ts";
import { Steering } from "./steering.ts";

const HEADING_RIGHT = `
  . . . . .
  > > @ . .
  . . . . *`;

/** Presses all the keys within one step, and then lets `steps` go by. */
function pressThenWait(round, keys, steps) {
  const steering = new Steering(round);
  for (const direction of directions(keys)) steering.turn(direction);
  for (let step = 0; step < steps; step++) round.step(steering.next());
  return round;
}

Deno.test("there is nowhere to go before the first input", () => {
  const steering = new Steering(given(`
    @ .
    . *`));
  assert.equal(steering.next(), undefined);
});

Deno.test("a turn takes effect at the very next step", () => {
  assertBoard(pressThenWait(given(HEADING_RIGHT), "^", 1), `
    . . @ . .
    . > ^ . .
    . . . . *`);
});

Deno.test("two quick turns both happen, and then the worm goes straight on", () => {
  assertBoard(pressThenWait(given(HEADING_RIGHT), "^<", 3), `
    @ < < . .
    . . . . .
    . . . . *`);
});

Deno.test("a reversal, or the way it is going already, does not delay a real turn", () => {
  assertBoard(pressThenWait(given(HEADING_RIGHT), "<>>v", 1), `
    . . . . .
    . > v . .
    . . @ . *`);
});

Deno.test("reversing a turn that is still waiting is ignored too", () => {
  assertBoard(pressThenWait(given(HEADING_RIGHT), "^v>", 2), `
    . . > @ .
    . . ^ . .
    . . . . *`);
});

Deno.test("a hatchling's reversal lapses if it eats first", () => {
  const round = given(`
    . . . . .
    . @ * . .
    . . . . .`, { food: "centre" });
  assertBoard(pressThenWait(round, "><^", 2), `
    . . @ . .
    . . ^ . .
    . . . . .`);
});

Deno.test("no more than three turns wait", () => {
  assertBoard(pressThenWait(given(HEADING_RIGHT), "^>v<", 4), `
    . . . v .
    . . . v .
    . . . @ *`);
});
