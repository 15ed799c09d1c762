// deno-fmt-ignore-file -- to keep each picture beside its call
import assert from "node:assert/strict";
import { anySeed, anySettings, forAll, given } from "../../../tests/support/worm.ts";
import { Round } from "../round.ts";
import { DEFAULT_SETTINGS } from "../settings.ts";
import { Autopilot, autopilotCanFill } from "./autopilot.ts";
import { Streets } from "./streets.ts";
import { Trail } from "./trail.ts";

function autoplay(variations, seed, afterMeal = (_round) => {}) {
  const round = new Round({ ...DEFAULT_SETTINGS, ...variations }, seed);
  const autopilot = new Autopilot(round);
  while (!round.ending) if (round.step(autopilot.next()) === "ate") afterMeal(round);
  return round;
}

function trailOf({ board, worm }) {
  const trail = new Trail(new Streets(board));
  trail.lay(worm.cells());
  return trail;
}

function* evenBoards(longestSide) {
  for (let width = 2; width <= longestSide; width++) {
    for (let height = 2; height <= longestSide; height++) {
      if (autopilotCanFill({ width, height })) yield { width, height };
    }
  }
}

Deno.test("the rule forbids the move that would wall in a pocket", () => {
  const round = given(`
    . . v < . .
    . . v . . .
    . . @ . . .
    . . . . . .
    . . . . . .
    . . . . . *`);
  const { board } = round;
  assert.deepEqual(trailOf(round).safeCells(), [board.cellAt(1, 2), board.cellAt(2, 3)]);
  // From here, going on to the edge would shut in the four cells at the top left.
  assert.deepEqual(trailOf(given(`
    . . v < . .
    . . v . . .
    . @ < . . .
    . . . . . .
    . . . . . .
    . . . . . *`)).safeCells(), [board.cellAt(1, 1)]);
});

Deno.test("on small boards, every walk within the rule goes on until it is a closed tour", () => {
  for (const size of evenBoards(6)) {
    const streets = new Streets(size);
    const trail = new Trail(streets);
    const walkOn = (cells) => {
      trail.lay(cells);
      const choices = trail.safeCells();
      for (const cell of choices) walkOn([...cells, cell]);
      if (choices.length > 0) return;
      assert.equal(cells.length, streets.cellCount);
      assert.ok([0, 1].some((exit) => streets.target[2 * cells.at(-1) + exit] === cells[0]));
    };
    for (let start = 0; start < streets.cellCount; start++) walkOn([start]);
  }
});

Deno.test("after every meal the body keeps the rule from tail to head", () => {
  let meals = 0;
  for (const size of [{ width: 12, height: 10 }, { width: 9, height: 14 }, { width: 14, height: 7 }]) {
    autoplay(size, 5, ({ board, worm }) => {
      const [tail, ...rest] = worm.cells();
      const trail = new Trail(new Streets(board));
      trail.lay([tail]);
      for (const cell of rest) {
        assert.ok(trail.safeCells().includes(cell));
        trail.extend(cell);
      }
      meals++;
    });
  }
  assert.equal(meals, 120 + 126 + 98 - 6);
});

Deno.test("it fills every board with an even number of cells, up to 11 a side, and the thinnest", () => {
  const thin = [{ width: 2, height: 63 }, { width: 64, height: 3 }];
  for (const size of [...evenBoards(11), ...thin]) {
    assert.equal(autoplay(size, size.width).ending, "filled", JSON.stringify(size));
  }
});

Deno.test("it fills the board under every variation, on any seed", () => {
  forAll(anySettings.filter(autopilotCanFill), anySeed, (settings, seed) => {
    assert.equal(autoplay({ ...settings, stepLimit: null }, seed).ending, "filled");
  });
});

Deno.test("it survives food that is placed out of spite", () => {
  const nextToTheHead = ({ board, worm }, free) => {
    const head = board.pointOf(worm.head);
    const away = (cell) => Math.hypot(board.pointOf(cell).x - head.x, board.pointOf(cell).y - head.y);
    return free.sort((a, b) => away(a) - away(b))[0];
  };
  const placings = [nextToTheHead, (_, free) => free[0], (_, free) => free.at(free.length % 2 ? 0 : -1)];
  for (const place of placings) {
    const round = autoplay({ width: 12, height: 11 }, 1, (round) => {
      const cells = Array.from({ length: round.board.cellCount }, (_, cell) => cell);
      round.food = place(round, cells.filter((cell) => !round.worm.covers(cell)));
    });
    assert.equal(round.ending, "filled");
  }
});

Deno.test("it fills 30x30 in far fewer steps than the 202,500 of a fixed tour", () => {
  const rounds = [1, 2].map((seed) => autoplay({ width: 30, height: 30 }, seed));
  for (const { ending, steps } of rounds) assert.ok(ending === "filled" && steps < 45_000, `${steps}`);
});

Deno.test("it refuses a board that has no tour, and a worm that it did not raise", () => {
  assert.throws(() => autoplay({ width: 5, height: 7 }, 1), /even number of cells, got 5x7/);
  assert.throws(() => new Autopilot(given(`
    > @
    . *`)), /newly hatched/);
});
