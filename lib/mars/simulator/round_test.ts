import assert from "node:assert/strict";
import fc from "fast-check";
import { cellAt, eventsOf, roundOf } from "../../../tests/support/mars_rounds.ts";
import { MODES, MODIFIERS, OPCODES } from "../instruction.ts";
import { PRESETS } from "../settings.ts";
import { ProcessQueue } from "./queue.ts";
import { Round } from "./round.ts";

const cycles = (maxCycles) => ({ ...PRESETS["94"], maxCycles });

function storyOf(round) {
  const story = [];
  const kinds = ["executed", "resolved", "read", "wrote", "split", "died"];
  const tell = (kind) => [kind, (_, ...details) => story.push([kind, ...details].join(" "))];
  round.step(Object.fromEntries(kinds.map(tell)));
  return story.join(", ");
}

Deno.test("a watcher hears everything that a turn does, in order", () => {
  const round = roundOf(["mov 3, >4 \n spl 4 \n div #0, 1 \n dat 1, 1 \n dat 0, 6"]);
  assert.equal(storyOf(round), "executed 0, read 4, wrote 4, resolved 3 10, read 3, wrote 10");
  assert.equal(storyOf(round), "executed 1, resolved 5 1, split 5");
  assert.deepEqual(round.queues[0].toArray(), [2, 5]);
  assert.equal(storyOf(round), "executed 2, resolved 2 3, read 2, died 2 false");
  assert.equal(storyOf(round), "executed 5, resolved 5 5, died 5 true");
  assert.equal(storyOf(round), "");
  assert.deepEqual([round.over, round.turn, round.survivors], [true, 4, []]);
});

Deno.test("an operand is copied before its own increment", () => {
  const round = roundOf(["mov.i }1, 2 \n dat 0, 9"]);
  round.step();
  assert.deepEqual([cellAt(round, 1), cellAt(round, 2)], ["DAT.F $1, $9", "DAT.F $0, $9"]);
});

Deno.test("warriors move in cyclic order from the first, and the dead are passed over", () => {
  const round = roundOf(["jmp 0", "jmp 0", "dat 0"], PRESETS["94"], { first: 1 });
  const movers = eventsOf(round, "executed", 6).map(({ warrior }) => warrior);
  assert.deepEqual(movers, [1, 2, 0, 1, 0, 1]);
});

Deno.test("a round ends at its cycle limit, unless it is unlimited", () => {
  for (const [unlimited, turn] of [[false, 20], [true, 5000]]) {
    const round = roundOf(["jmp 0", "jmp 0"], cycles(10), { unlimited });
    round.run(5000);
    assert.deepEqual([round.turn, round.over], [turn, !unlimited]);
  }
});

Deno.test("a death on the very last turn of a melee starts a million turns of overtime", () => {
  const round = roundOf(["jmp 0", "jmp 0", "djn 0, #9"], cycles(10));
  round.run(Infinity);
  assert.deepEqual([round.turn, round.survivors], [30 + 1_000_000, [0, 1]]);
});

Deno.test("a further death does not shorten the overtime, in a clone either", () => {
  const round = roundOf(["jmp 0", "jmp 0", "djn 0, #50", "djn 0, #9"], cycles(10));
  round.run(45);
  const clone = round.clone();
  clone.run(1000);
  assert.deepEqual([clone.survivors, clone.turn + clone.turnsLeft], [[0, 1], 40 + 1_000_000]);
});

const SMALL = { ...PRESETS.nano, coreSize: 23, maxProcesses: 40, maxCycles: 100 };
const number = fc.nat(SMALL.coreSize - 1);
const anyWarrior = fc.record({
  instructions: fc.array(
    fc.record({
      opcode: fc.constantFrom(...OPCODES, "SPL", "SPL", "MOV"),
      modifier: fc.constantFrom(...MODIFIERS),
      aMode: fc.constantFrom(...MODES),
      a: number,
      bMode: fc.constantFrom(...MODES),
      b: number,
    }),
    { minLength: 5, maxLength: 5 },
  ),
  start: fc.nat(4),
  pin: fc.constantFrom(null, 0, 1),
});
const anySetup = fc.array(anyWarrior, { minLength: 1, maxLength: 4 }).map((warriors) => ({
  warriors,
  settings: SMALL,
  positions: warriors.map((_, index) => 5 * index),
  first: 0,
}));

function stateOf({ core, queues, pSpace, turn, turnsLeft, mover }) {
  const cells = Array.from({ length: core.size }, (_, address) => core.get(address));
  const memory = [...pSpace.cells, ...pSpace.results];
  return { cells, queues: queues.map((queue) => queue.toArray()), memory, turn, turnsLeft, mover };
}

Deno.test("a clone goes on as the original would, and leaves it alone", () => {
  const property = fc.property(anySetup, fc.nat(30), (setup, turns) => {
    const round = new Round(setup);
    round.run(turns);
    const before = stateOf(round);
    const clone = round.clone();
    clone.run(200);
    assert.deepEqual(stateOf(round), before);
    round.run(200);
    assert.deepEqual(stateOf(clone), stateOf(round));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

Deno.test("every change is reported, and every number stays inside the core", () => {
  const property = fc.property(anySetup, (setup) => {
    const round = new Round(setup);
    const { cells } = stateOf(round);
    const processes = setup.warriors.map(() => 1);
    round.run(400, {
      wrote: (_, address) => cells[address] = round.core.get(address),
      split: (warrior) => processes[warrior]++,
      died: (warrior) => processes[warrior]--,
    });
    const state = stateOf(round);
    assert.deepEqual(state.cells, cells);
    assert.deepEqual(state.queues.map(({ length }) => length), processes);
    const numbers = [...round.core.a, ...round.core.b, ...state.queues.flat(), ...state.memory];
    assert.ok(numbers.every((value) => value >= 0 && value < SMALL.coreSize));
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

Deno.test("a process queue keeps its order as it wraps and grows", () => {
  const steps = fc.array(fc.option(fc.nat(8000), { freq: 3 }), { size: "large" });
  const property = fc.property(steps, (pushesAndShifts) => {
    const queue = new ProcessQueue();
    const model = [];
    for (const address of pushesAndShifts) {
      if (address !== null) {
        queue.push(address);
        model.push(address);
      } else if (model.length > 0) assert.equal(queue.shift(), model.shift());
    }
    assert.deepEqual(queue.toArray(), model);
  });
  fc.assert(property, { seed: 3 });
});
