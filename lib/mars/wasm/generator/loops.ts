import { type Body, returnWith, until } from "../builder/control.ts";
import type { Declare } from "../builder/module.ts";
import {
  add,
  divide,
  equal,
  type I32,
  memory32,
  multiply,
  not,
  type Place,
  subtract,
} from "../builder/values.ts";
import { SEAT, SEAT_BYTES } from "../layout.ts";
import type { Core } from "./core.ts";
import type { PlayerState } from "./player.ts";

/**
 * Generates a module's function. It plays `turns` turns and returns 0, unless a warrior dies: then
 * it returns the turns that were left, the fatal one included, and leaves that warrior as mover.
 */
export type Loop = (
  core: Core,
  turns: Place,
  declare: Declare,
  play: (player: PlayerState) => Body,
) => Body;

function fetch(core: Core, { pc, handler }: Pick<PlayerState, "pc" | "handler">, entry: I32): Body {
  return [pc.set(core.queueEntry(entry)), handler.set(core.handler(pc))];
}

/**
 * Two warriors, for an even number of turns. Their queues advance in step, so one head serves
 * both and counts the turns too.
 *
 * Each warrior's next instruction is fetched before the other's runs. The processor often guesses
 * the wrong handler, and finds out sooner when the right one is already in a register. The head
 * moves on in between, so that the second's handlers jump straight to the top of the loop.
 */
export const duel: Loop = (core, turns, declare, play) => {
  const { numberBytes: entryBytes, queueBytes, seats, mover } = core.layout;
  const [head, end] = [declare("i32"), declare("i32")];
  const fetched = [0, 1].map(() => ({ pc: declare("i32"), handler: declare("i32") }));
  const turnsLeft = multiply(divide(subtract(end, head), entryBytes), 2);
  const players = fetched.map((own, index): PlayerState => {
    const [seat, rival] = [seats + index * SEAT_BYTES, fetched[1 - index]];
    return {
      ...own,
      seat,
      head,
      lead: index * (queueBytes - entryBytes),
      tail: declare("i32"),
      afterCopy: rival.handler.set(core.handler(rival.pc)),
      lose: [memory32(mover, 0).set(seat), returnWith(add(turnsLeft, index))],
    };
  });
  const [first, second] = players;
  return [
    head.set(memory32(first.seat, SEAT.head)),
    end.set(add(head, multiply(divide(turns, 2), entryBytes))),
    players.map(({ seat, tail }) => tail.set(memory32(seat, SEAT.tail))),
    fetch(core, first, head),
    until(equal(head, end), [
      fetch(core, second, add(head, queueBytes)),
      play(first),
      head.set(add(head, entryBytes)),
      fetch(core, first, head),
      play(second),
    ]),
    players.map(({ seat, tail }, index) => [
      memory32(seat, SEAT.head).set(add(head, index * queueBytes)),
      memory32(seat, SEAT.tail).set(tail),
    ]),
    returnWith(0),
  ];
};

/** Any number of warriors, taken in turn from the ring of living seats. */
export const melee: Loop = (core, turns, declare, play) => {
  const [seat, pc, handler, head, tail] = Array.from({ length: 5 }, () => declare("i32"));
  const mover = memory32(core.layout.mover, 0);
  const leave = [mover.set(seat), returnWith(turns)];
  return [
    seat.set(mover),
    until(not(turns), [
      head.set(memory32(seat, SEAT.head)),
      tail.set(memory32(seat, SEAT.tail)),
      fetch(core, { pc, handler }, head),
      play({ seat, pc, handler, head, lead: 0, tail, afterCopy: [], lose: leave }),
      memory32(seat, SEAT.head).set(add(head, core.layout.numberBytes)),
      memory32(seat, SEAT.tail).set(tail),
      seat.set(memory32(seat, SEAT.next)),
      turns.set(subtract(turns, 1)),
    ]),
    leave,
  ];
};
