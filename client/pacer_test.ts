import assert from "node:assert/strict";
import { Pacer } from "./pacer.ts";

function counter(stepMs) {
  const game = { steps: 0, pace: stepMs, stepMs: () => game.pace, step: () => game.steps++ };
  return { game, pacer: new Pacer(game) };
}

Deno.test("ten seconds hold the same number of steps at 30, 60 and 144 Hz", () => {
  for (const [stepMs, expected] of [[240, 41], [1.5, 6666]]) {
    for (const hertz of [30, 60, 144]) {
      const { game, pacer } = counter(stepMs);
      for (let frame = 0; frame < 10 * hertz; frame++) pacer.frame(1000 / hertz);
      assert.equal(game.steps, expected);
    }
  }
});

Deno.test("neither a stall nor a pause is caught up afterwards", () => {
  const { game, pacer } = counter(250);
  assert.equal(pacer.frame(60_000), 0.4);
  game.pace = Infinity;
  for (let frame = 0; frame < 100; frame++) pacer.frame(16);
  game.pace = 250;
  assert.equal(pacer.frame(25), 0.1);
  assert.equal(game.steps, 0);
});
