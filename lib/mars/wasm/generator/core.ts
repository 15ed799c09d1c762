import { type Body, rarely, together } from "../builder/control.ts";
import type { Declare } from "../builder/module.ts";
import * as wasm from "../builder/values.ts";
import {
  add,
  type Assignable,
  type I32,
  select,
  subtract,
  type V128,
  v128,
} from "../builder/values.ts";
import { CELL, type Layout } from "../layout.ts";

export type Field = "a" | "b";

/**
 * Code that reaches the core's cells, and does arithmetic modulo its size. A Redcode number is
 * handled as a distance in bytes, so that it adds to an address directly.
 */
export class CoreCode {
  readonly layout: Layout;
  /** The distance from one cell to the next. */
  readonly one: number;
  readonly #number: wasm.Access;
  readonly #scratch: Assignable;
  /** All ones in the lanes of a cell's two targets, and the core's size in those lanes. */
  readonly #targetLanes: Assignable<"v128">;
  readonly #sizeLanes: Assignable<"v128">;
  readonly #vector: Assignable<"v128">;

  constructor(layout: Layout, declare: Declare) {
    this.layout = layout;
    this.one = layout.cellBytes;
    this.#number = layout.numberBytes === 2 ? wasm.memory16 : wasm.memory32;
    this.#scratch = declare("i32");
    this.#targetLanes = declare("v128");
    this.#sizeLanes = declare("v128");
    this.#vector = declare("v128");
  }

  /** What a function does before it moves cells. */
  opening(): Body {
    const onlyA = v128.withLane(v128.fourTimes(0), CELL.a, -1);
    return [
      this.#targetLanes.set(v128.withLane(onlyA, CELL.b, -1)),
      this.#sizeLanes.set(this.#inTargetLanes(this.layout.coreBytes)),
    ];
  }

  /** A value in the lanes of both targets, and 0 in the others. */
  #inTargetLanes(value: I32): V128 {
    return v128.and(v128.fourTimes(value), this.#targetLanes);
  }

  /** The address that one of a cell's numbers points to. */
  target(cell: I32, field: Field): Assignable {
    return this.#member(cell, field);
  }

  /** The same, for reading both. They come in one load, since each load has its bounds checked. */
  eitherTarget(cell: I32, field: Field): I32 {
    if (this.layout.numberBytes === 4) return this.target(cell, field);
    const both = wasm.memory32(cell, 2 * CELL.a);
    return field === "a" ? wasm.and(both, 0xffff) : wasm.shiftRight(both, 16);
  }

  handler(cell: I32): Assignable {
    return this.#member(cell, "handler");
  }

  combination(cell: I32): I32 {
    return this.#member(cell, "combination");
  }

  queueEntry(pointer: I32): Assignable {
    return this.#number(pointer, this.layout.entryOffset);
  }

  /** A whole cell, with a member in each lane. */
  contents(cell: I32): Assignable<"v128"> {
    return (this.layout.numberBytes === 2 ? wasm.memory16x4 : wasm.memory32x4)(cell, 0);
  }

  /** Each access ends where the handler does or where the cell does, so two limits check them all. */
  #member(cell: I32, name: keyof typeof CELL): Assignable {
    const offset = CELL[name] * this.layout.numberBytes;
    if (name === "handler" || name === "b") return this.#number(cell, offset);
    return this.#number(add(cell, offset), 0);
  }

  /** A cell's contents as they must be at another address: its targets move with it. */
  moved(contents: V128, from: I32, to: I32): V128 {
    return this.wrapped(v128.add(contents, this.#inTargetLanes(subtract(to, from))));
  }

  /** Both numbers of the cell at an address, in their targets' lanes. They may be negative. */
  numbers(contents: V128, cell: I32): V128 {
    return v128.and(v128.subtract(contents, v128.fourTimes(cell)), this.#targetLanes);
  }

  /** Brings back targets that have left the core, on either side. */
  wrapped(contents: V128): V128 {
    const [cell, size] = [this.#vector, this.#sizeLanes];
    // One of these three lies in the core. Without signs, the other two are larger.
    return wasm.after(
      cell.set(contents),
      v128.least(v128.least(cell, v128.subtract(cell, size)), v128.add(cell, size)),
    );
  }

  // Whether a sum wraps is a coin toss to the processor, so these select instead of branching.
  sum(x: I32, y: I32): I32 {
    const [total, size] = [this.#scratch, this.layout.coreBytes];
    return wasm.after(
      total.set(add(x, y)),
      select(wasm.below(total, size), total, subtract(total, size)),
    );
  }

  difference(x: I32, y: I32): I32 {
    const [rest, size] = [this.#scratch, this.layout.coreBytes];
    return wasm.after(rest.set(subtract(x, y)), select(wasm.negative(rest), add(rest, size), rest));
  }

  // A step of one cell seldom wraps, so here a branch is cheaper.
  successor(x: I32): I32 {
    const next = this.#scratch;
    const wrap = rarely(wasm.equal(next, this.layout.coreBytes), next.set(0));
    return wasm.after(together([next.set(add(x, this.one)), wrap]), next);
  }

  predecessor(x: I32): I32 {
    const copy = this.#scratch;
    const wrap = rarely(wasm.not(copy), copy.set(this.layout.coreBytes));
    return subtract(wasm.after(together([copy.set(x), wrap]), copy), this.one);
  }

  /** Brings a distance within a read or write limit, as `fold` in simulator/core.ts does. */
  fold(distance: I32, limit: number): I32 {
    const [folded, window, size] = [this.#scratch, limit * this.one, this.layout.coreBytes];
    if (window === size) return distance;
    const isAhead = wasm.below(folded, ((limit >> 1) + 1) * this.one);
    return wasm.after(
      folded.set(wasm.remainder(distance, window)),
      select(isAhead, folded, add(folded, size - window)),
    );
  }

  product(x: I32, y: I32): I32 {
    const { from, low, multiply, remainder } = wasm.i64;
    return low(remainder(multiply(from(this.plain(x)), from(y)), from(this.layout.coreBytes)));
  }

  quotient(x: I32, y: I32): I32 {
    return this.stored(wasm.divide(x, y));
  }

  plain(stored: I32): I32 {
    return wasm.divide(stored, this.one);
  }

  stored(plain: I32): I32 {
    return wasm.multiply(plain, this.one);
  }
}
