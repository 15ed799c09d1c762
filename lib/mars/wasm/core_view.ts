import type { Instruction } from "../instruction.ts";
import { combinationAt } from "./combination.ts";
import { CELL, CELL_MEMBERS, type Layout } from "./layout.ts";
import type { RoundMemory } from "./memory.ts";
import type { Program } from "./program.ts";

/** The core in a module's memory, as JavaScript reads and writes it. */
export class CoreView {
  readonly size: number;
  readonly #cellBytes: number;
  readonly #members: Uint16Array | Int32Array;

  constructor({ shorts, ints }: RoundMemory, { coreBytes, cellBytes, numberBytes }: Layout) {
    this.size = coreBytes / cellBytes;
    this.#cellBytes = cellBytes;
    this.#members = numberBytes === 2 ? shorts : ints;
  }

  /** Copies a program in, and returns the address of the cell that runs first. */
  load({ image, start }: Program, position: number): number {
    const members = this.#members;
    const cellBytes = this.#cellBytes;
    const coreBytes = this.size * cellBytes;
    const first = wrapped(position * cellBytes + start, coreBytes);
    for (let from = 0; from < image.length; from += CELL_MEMBERS) {
      const to = position * CELL_MEMBERS;
      const address = position * cellBytes;
      members[to + CELL.handler] = image[from + CELL.handler];
      members[to + CELL.combination] = image[from + CELL.combination];
      members[to + CELL.a] = wrapped(address + image[from + CELL.a], coreBytes);
      members[to + CELL.b] = wrapped(address + image[from + CELL.b], coreBytes);
      position = wrapped(position + 1, this.size);
    }
    return first;
  }

  get instructions(): Instruction[] {
    return Array.from({ length: this.size }, (_, position) => {
      const cell = this.#members.subarray(position * CELL_MEMBERS);
      const [a, b] = [cell[CELL.a], cell[CELL.b]].map((target) =>
        wrapped(target / this.#cellBytes - position + this.size, this.size)
      );
      return { ...combinationAt(cell[CELL.combination]), a, b };
    });
  }
}

/** A sum modulo `size`, if it is below twice that. A branch here would often be guessed wrong. */
export function wrapped(sum: number, size: number): number {
  return sum - (size - 1 - sum >> 31 & size);
}
