/** Whose turn it is. @module */
import { type Body, rarely, returnWith, until } from "../builder/control.ts";
import type { Variables } from "../builder/module.ts";
import {
  add,
  divide,
  equal,
  type I32,
  memory32,
  multiply,
  not,
  subtract,
} from "../builder/values.ts";
import { RECORD, RECORD_BYTES } from "../layout.ts";
import type { CoreCode } from "./core.ts";
import type { WarriorState } from "./warrior.ts";

/**
 * A module's function. It plays as many turns as its parameter says and returns 0, unless a warrior
 * dies: then it returns the turns that were left, the fatal one included, and leaves that warrior
 * as mover.
 */
export interface Loop {
  /** One for each place in the loop where a turn is played. */
  readonly warriors: readonly WarriorState[];
  /** The function's body, given the code for those places. */
  around(turns: readonly Body[]): Body;
}

function fetch(core: CoreCode, { pc, handler }: WarriorState, entry: I32): Body {
  return [pc.set(core.queueEntry(entry)), handler.set(core.handler(pc))];
}

function loadTail({ record, tail }: WarriorState): Body {
  return tail.set(add(memory32(record, RECORD.head), memory32(record, RECORD.queued)));
}

function saveQueue({ record, tail }: WarriorState, head: I32): Body {
  return [
    memory32(record, RECORD.head).set(head),
    memory32(record, RECORD.queued).set(subtract(tail, head)),
  ];
}

/**
 * Two warriors, for an even number of turns. Their queues advance in step, so one head serves
 * both and counts the turns too.
 *
 * Each warrior's next instruction is fetched before the other's runs. The processor often guesses
 * the wrong handler, and finds out sooner when the right one is already in a register. The head
 * moves on in between, so that the second's handlers jump straight to the top of the loop.
 */
export function duel(core: CoreCode, { parameter, declare }: Variables, counts: boolean): Loop {
  const { numberBytes: entryBytes, queueBytes, records, mover } = core.layout;
  const [head, end] = [declare("i32"), declare("i32")];
  const fetched = [0, 1].map(() => ({ pc: declare("i32"), handler: declare("i32") }));
  const turnsLeft = multiply(divide(subtract(end, head), entryBytes), 2);
  const warriors = fetched.map((own, index): WarriorState => {
    const [record, other] = [records + index * RECORD_BYTES, fetched[1 - index]];
    return {
      ...own,
      record,
      head,
      lead: index * (queueBytes - entryBytes),
      tail: declare("i32"),
      counts,
      afterCopy: (cell) => rarely(equal(cell, other.pc), other.handler.set(core.handler(cell))),
      lose: [memory32(mover, 0).set(record), returnWith(add(turnsLeft, index))],
    };
  });
  const [first, second] = warriors;
  const around = ([playFirst, playSecond]: readonly Body[]): Body => [
    head.set(memory32(first.record, RECORD.head)),
    end.set(add(head, multiply(divide(parameter, 2), entryBytes))),
    warriors.map(loadTail),
    fetch(core, first, head),
    until(equal(head, end), [
      fetch(core, second, add(head, queueBytes)),
      playFirst,
      head.set(add(head, entryBytes)),
      fetch(core, first, head),
      playSecond,
    ]),
    warriors.map((warrior, index) => saveQueue(warrior, add(head, index * queueBytes))),
    returnWith(0),
  ];
  return { warriors, around };
}

/** Any number of warriors, taken in turn from the ring of the living warriors' records. */
export function melee(core: CoreCode, variables: Variables, counts: boolean): Loop {
  const { parameter: turns, declare } = variables;
  const [record, pc, handler, head, tail] = Array.from({ length: 5 }, () => declare("i32"));
  const mover = memory32(core.layout.mover, 0);
  const leave = [mover.set(record), returnWith(turns)];
  const warrior = {
    record,
    pc,
    handler,
    head,
    lead: 0,
    tail,
    counts,
    afterCopy: () => [],
    lose: leave,
  };
  const around = ([play]: readonly Body[]): Body => [
    record.set(mover),
    until(not(turns), [
      head.set(memory32(record, RECORD.head)),
      loadTail(warrior),
      fetch(core, warrior, head),
      play,
      saveQueue(warrior, add(head, core.layout.numberBytes)),
      record.set(memory32(record, RECORD.next)),
      turns.set(subtract(turns, 1)),
    ]),
    leave,
  ];
  return { warriors: [warrior], around };
}
