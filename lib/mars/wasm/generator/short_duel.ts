import { type Body, returnWith, until, when } from "../builder/control.ts";
import { type Declare, Variables, type WasmFunction } from "../builder/module.ts";
import {
  add,
  below,
  divide,
  drop,
  equal,
  type I32,
  least,
  memory32,
  multiply,
  select,
  subtract,
} from "../builder/values.ts";
import {
  type Layout,
  LEAST_CYCLES,
  RECORD,
  RECORD_BYTES,
  searchCycles,
  WAITING,
  WAITING_BYTES,
} from "../layout.ts";
import { CoreCode } from "./core.ts";

/** Calls to the module's other functions. */
export interface Calls {
  run(turns: I32): I32;
  clear(from: I32): I32;
  harmlessBytes(from: I32): I32;
}

/**
 * A function that plays a whole round between the two waiting programs, for at most as many cycles
 * as its parameter says. Each queue must already hold its first process. It returns the turns that
 * it played, a fatal one included, and leaves the loser as mover, or 0 after a tie.
 *
 * It ends a tie early by the same two rules as `WasmRound`.
 */
export function shortDuel(layout: Layout, { run, clear, harmlessBytes }: Calls): WasmFunction {
  const variables = new Variables();
  const { parameter: cyclesLeft, declare } = variables;
  const core = new CoreCode(layout, declare);
  const [processes, cycles, unplayed, played] = Array.from({ length: 4 }, () => declare("i32"));
  const mover = memory32(layout.mover, 0);
  const records = [0, 1].map((slot) => layout.records + slot * RECORD_BYTES);
  const queued = records.map((record) => memory32(record, RECORD.queued));
  const tie = [mover.set(0), returnWith(played)];
  const atRisk = add(subtract(cyclesLeft, processes), 1);

  const body = [
    core.opening(),
    drop(clear(0)),
    [0, 1].map((warrior) => load(core, layout.waiting + warrior * WAITING_BYTES, declare)),
    records.map((record, slot) => [
      memory32(record, RECORD.head).set(layout.queues + slot * layout.queueBytes),
      queued[slot].set(layout.numberBytes),
      memory32(record, RECORD.pSpace).set(layout.pSpace),
    ]),
    processes.set(1),
    until(below(cyclesLeft, processes), [
      cycles.set(select(below(atRisk, LEAST_CYCLES), LEAST_CYCLES, atRisk)),
      cycles.set(least(least(cycles, cyclesLeft), searchCycles(layout.coreBytes / core.one))),
      unplayed.set(run(multiply(cycles, 2))),
      played.set(add(played, subtract(multiply(cycles, 2), unplayed))),
      when(unplayed, returnWith(add(played, 1))),
      cyclesLeft.set(subtract(cyclesLeft, cycles)),
      processes.set(divide(least(queued[0], queued[1]), layout.numberBytes)),
      when(equal(harmlessBytes(0), layout.coreBytes), tie),
    ]),
    tie,
  ];
  return { name: "shortDuel", variables, body };
}

function load(core: CoreCode, program: number, declare: Declare): Body {
  const [from, to, end] = [declare("i32"), declare("i32"), declare("i32")];
  return [
    from.set(program + WAITING.cells),
    end.set(add(from, memory32(program, WAITING.bytes))),
    to.set(memory32(program, WAITING.address)),
    until(equal(from, end), [
      core.contents(to).set(core.moved(core.contents(from), 0, to)),
      from.set(add(from, core.one)),
      to.set(core.sum(to, core.one)),
    ]),
  ];
}
