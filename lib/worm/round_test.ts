// deno-fmt-ignore-file -- to keep each picture beside its call
import assert from "node:assert/strict";
import {
  anyMoves,
  anySeed,
  anySettings,
  assertBoard,
  forAll,
  given,
  play,
} from "../../tests/support/worm.ts";
import { Round } from "./round.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";

Deno.test("the worm hatches one cell long and off-centre, with food in the centre", () => {
  const round = new Round({ ...DEFAULT_SETTINGS, width: 7, height: 3 }, 1);
  assertBoard(round, `
    . . . . . . .
    . @ . * . . .
    . . . . . . .`);
  assert.equal(round.score, 0);
});

Deno.test("by default the edges are solid, the food is random and the speed rises", () => {
  const { edges, food, speed } = DEFAULT_SETTINGS;
  assert.deepEqual([edges, food, speed], ["solid", "random", "rising"]);
});

Deno.test("the body follows the head round corners", () => {
  const round = given(`
    > > > @ .
    . . . . .
    * . . . .`);
  play(round, "v<");
  assertBoard(round, `
    . . > v .
    . . @ < .
    * . . . .`);
});

Deno.test("food makes the worm one longer", () => {
  const round = given(`
    . . . . .
    > @ * . .
    . . . . .`, { food: "centre" });
  assert.deepEqual(play(round, ">"), ["ate"]);
  assertBoard(round, `
    . . . . .
    > > @ . .
    . . . . .`);
});

Deno.test("each step scores the length after eating, and a fatal step scores nothing", () => {
  const round = given(`
    . . . . .
    @ . * . .
    . . . . .`, { food: "centre" });
  const scores = [];
  for (const move of ">>>>>") {
    play(round, move);
    scores.push(round.score);
  }
  assert.deepEqual(scores, [1, 3, 5, 7, 7]);
});

Deno.test("a solid edge kills, on every side, and the worm stays where it was", () => {
  for (const moves of ["^^", ">>", "vv", "<<"]) {
    const round = given(`
      * . .
      . @ .
      . . .`);
    assert.deepEqual(play(round, moves), ["crawled", "hit-edge"]);
    assert.equal(round.worm.head, round.vacated + { "^": -3, ">": 1, "v": 3, "<": -1 }[moves[0]]);
  }
});

Deno.test("a wrapping edge leads to the opposite one", () => {
  const round = given(`
    . > > @
    . * . .
    . . . .`, { edges: "wrap" });
  play(round, ">^");
  assertBoard(round, `
    ^ . . >
    . * . .
    @ . . .`);
  play(round, "<v");
  assertBoard(round, `
    . . . @
    . * . .
    < . . v`);
});

Deno.test("running into itself ends the round", () => {
  const round = given(`
    > > v .
    . @ < *`);
  assert.deepEqual(play(round, "^"), ["hit-self"]);
  assert.throws(() => play(round, "<"), /the round has ended/);
});

Deno.test("the cell that the tail is leaving is safe", () => {
  const round = given(`
    . > v .
    . @ < *`);
  assert.deepEqual(new Set(play(round, "^>v< ^")), new Set(["crawled"]));
  assertBoard(round, `
    . @ v .
    . ^ < *`);
});

Deno.test("a worm of one cell can turn back, and a longer one goes straight on", () => {
  const hatchling = given(`
    . @ . .
    . . . *`);
  play(hatchling, "><<");
  assertBoard(hatchling, `
    @ . . .
    . . . *`);

  const grown = given(`
    > @ . .
    . . . *`);
  play(grown, "<");
  assertBoard(grown, `
    . > @ .
    . . . *`);
});

Deno.test("filling the board wins", () => {
  const round = given(`
    > > v
    * @ <`);
  assert.deepEqual(play(round, "<"), ["filled"]);
  assertBoard(round, `
    > > v
    @ < <`);
  assert.equal(round.score, 6);
});

Deno.test("a step limit ends the round, and the last step still scores", () => {
  const round = given(`
    > @ . . .
    * . . . .`, { stepLimit: 2 });
  assert.deepEqual(play(round, ">>"), ["crawled", "time-up"]);
  assert.equal(round.score, 4);
});

Deno.test("settings that make no board are refused, with the reason", () => {
  const start = (variations) => () => new Round({ ...DEFAULT_SETTINGS, ...variations }, 1);
  assert.throws(start({ width: 1 }), /2 to 64 cells, not 1x14/);
  assert.throws(start({ height: 65 }), /not 20x65/);
  assert.throws(start({ width: 4.5 }), /not 4.5x14/);
  assert.throws(start({ stepLimit: 0 }), /step limit/);
});

Deno.test("whatever is played, the worm stays whole, off the food, and fairly scored", () => {
  forAll(anySettings, anySeed, anyMoves, (settings, seed, moves) => {
    const round = new Round(settings, seed);
    const { board, worm } = round;
    assert.notEqual(worm.head, board.centre);
    let [length, score] = [1, 0];
    for (const direction of moves) {
      const { food } = round;
      round.step(direction);
      if (worm.head === food) length++;
      if (!round.crashed) score += length;

      const cells = worm.cells();
      assert.deepEqual([new Set(cells).size, round.score], [length, score]);
      cells.slice(1).forEach((cell, i) => assert.ok(board.directionTo(cells[i], cell)));
      for (let cell = 0; cell < board.cellCount; cell++) {
        assert.equal(worm.covers(cell), cells.includes(cell));
      }
      assert.ok(!cells.includes(round.food));
      if (round.ending) break;
      if (round.food === undefined) assert.ok(settings.food === "centre" && worm.covers(board.centre));
    }
  });
});

Deno.test("a copy goes on as the original would, and leaves it alone", () => {
  const state = (round) => ({ ...round, worm: round.worm.cells() });
  forAll(anySettings, anySeed, anyMoves, (settings, seed, moves) => {
    const original = new Round(settings, seed);
    for (const direction of moves) {
      if (original.ending) break;
      const [copy, before] = [original.clone(), state(original)];
      copy.step(direction);
      assert.deepEqual(state(original), before);
      original.step(direction);
      assert.deepEqual(state(copy), state(original));
    }
  });
});
