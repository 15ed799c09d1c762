import { type Body, branch, loop, returnWith } from "../builder/control.ts";
import type { Declare } from "../builder/module.ts";
import {
  add,
  divide,
  type I32,
  memory32,
  multiply,
  type Place,
  subtract,
  unequal,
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
 * the wrong handler, and finds out sooner when the right one is already in a register.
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
      lead: index * queueBytes,
      tail: declare("i32"),
      afterCopy: rival.handler.set(core.handler(rival.pc)),
      lose: [memory32(mover, 0).set(seat), returnWith(subtract(turnsLeft, index))],
    };
  });
  const [first, second] = players;
  return [
    head.set(memory32(first.seat, SEAT.head)),
    end.set(add(head, multiply(divide(turns, 2), entryBytes))),
    players.map(({ seat, tail }) => tail.set(memory32(seat, SEAT.tail))),
    fetch(core, first, head),
    loop((again) => [
      fetch(core, second, add(head, second.lead)),
      play(first),
      fetch(core, first, add(head, entryBytes)),
      play(second),
      head.set(add(head, entryBytes)),
      branch(again, unequal(head, end)),
    ]),
    players.map(({ seat, lead, tail }) => [
      memory32(seat, SEAT.head).set(add(head, lead)),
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
    loop((again) => [
      head.set(memory32(seat, SEAT.head)),
      tail.set(memory32(seat, SEAT.tail)),
      fetch(core, { pc, handler }, head),
      play({ seat, pc, handler, head, lead: 0, tail, afterCopy: [], lose: leave }),
      memory32(seat, SEAT.head).set(add(head, core.layout.numberBytes)),
      memory32(seat, SEAT.tail).set(tail),
      seat.set(memory32(seat, SEAT.next)),
      turns.set(subtract(turns, 1)),
      branch(again, turns),
    ]),
    leave,
  ];
};
