import { type Body, branch, loop, returnWith } from "../builder/control.ts";
import type { Declare } from "../builder/module.ts";
import {
  add,
  divide,
  memory32,
  multiply,
  type Place,
  subtract,
  unequal,
} from "../builder/values.ts";
import { type Layout, SEAT, SEAT_BYTES } from "../layout.ts";
import type { PlayerState } from "./player.ts";

/**
 * Generates a module's function. It plays `turns` turns and returns 0, unless a warrior dies: then
 * it returns the turns that were left, the fatal one included, and leaves that warrior as mover.
 */
export type Loop = (
  layout: Layout,
  turns: Place,
  declare: Declare,
  turn: (player: PlayerState) => Body,
) => Body;

/**
 * Two warriors, for an even number of turns. Their queues advance in step, so one head serves
 * both and counts the turns too, and all state stays in registers.
 */
export const duel: Loop = (layout, turns, declare, turn) => {
  const { numberBytes, queueBytes, seats } = layout;
  const [head, end] = [declare("i32"), declare("i32")];
  const turnsLeft = multiply(divide(subtract(end, head), numberBytes), 2);
  const players = [0, 1].map((index): PlayerState => {
    const seat = seats + index * SEAT_BYTES;
    const lose = [memory32(layout.mover, 0).set(seat), returnWith(subtract(turnsLeft, index))];
    return { seat, head, tail: declare("i32"), queueOffset: index * queueBytes, lose };
  });
  return [
    head.set(memory32(seats, SEAT.head)),
    end.set(add(head, multiply(divide(turns, 2), numberBytes))),
    players.map(({ seat, tail, queueOffset }) =>
      tail.set(subtract(memory32(seat, SEAT.tail), queueOffset))
    ),
    loop((again) => [
      players.map(turn),
      head.set(add(head, numberBytes)),
      branch(again, unequal(head, end)),
    ]),
    players.map(({ seat, tail, queueOffset }) => [
      memory32(seat, SEAT.head).set(add(head, queueOffset)),
      memory32(seat, SEAT.tail).set(add(tail, queueOffset)),
    ]),
    returnWith(0),
  ];
};

/** Any number of warriors, taken in turn from the ring of living seats. */
export const melee: Loop = (layout, turns, declare, turn) => {
  const [seat, head, tail] = [declare("i32"), declare("i32"), declare("i32")];
  const mover = memory32(layout.mover, 0);
  const leave = [mover.set(seat), returnWith(turns)];
  return [
    seat.set(mover),
    loop((again) => [
      head.set(memory32(seat, SEAT.head)),
      tail.set(memory32(seat, SEAT.tail)),
      turn({ seat, head, tail, queueOffset: 0, lose: leave }),
      memory32(seat, SEAT.head).set(add(head, layout.numberBytes)),
      memory32(seat, SEAT.tail).set(tail),
      seat.set(memory32(seat, SEAT.next)),
      turns.set(subtract(turns, 1)),
      branch(again, turns),
    ]),
    leave,
  ];
};
