import type { Instruction, Warrior } from "../instruction.ts";
import type { Settings } from "../settings.ts";
import type { PSpace } from "../simulator/pspace.ts";
import type { Placement } from "../simulator/round.ts";
import type { Arena } from "./arena.ts";
import { combinationAt, combinationNumber } from "./combination.ts";
import { CELL, type Layout, layoutFor, SEAT, SEAT_BYTES, SLICE_CYCLES } from "./layout.ts";

/**
 * A match's warriors as they lie in memory, seen from outside the module. Warriors take their
 * seats in the order in which they move.
 */
export class Board {
  readonly #layout: Layout;
  readonly #coreSize: number;
  readonly #warriors: readonly Warrior[];
  readonly #images: readonly Uint8Array[];
  readonly #pSpace: PSpace;
  /** The memory that a round needs. */
  readonly pages: number;

  constructor(
    warriors: readonly Warrior[],
    settings: Settings,
    pSpace: PSpace,
    handlers: ReadonlyMap<number, number>,
  ) {
    const layout = this.#layout = layoutFor(settings, warriors.length);
    this.#coreSize = settings.coreSize;
    this.#warriors = warriors;
    this.#images = warriors.map(({ instructions }) => imageOf(instructions, layout, handlers));
    this.#pSpace = pSpace;
    this.pages = layout.pages;
  }

  setUp(arena: Arena, { positions, first }: Placement): void {
    const { bytes, ints } = arena;
    const { cellBytes, coreBytes, numberBytes, entryOffset, mover } = this.#layout;
    const count = this.#warriors.length;
    bytes.fill(0, 0, coreBytes);
    for (let warrior = 0; warrior < count; warrior++) {
      const image = this.#images[warrior];
      const address = positions[warrior] * cellBytes;
      if (address + image.length <= coreBytes) bytes.set(image, address);
      else image.forEach((byte, index) => bytes[(address + index) % coreBytes] = byte);

      const place = (warrior - first + count) % count;
      const [seat, queue] = [this.#seatAt(place), this.#queueAt(place)];
      const start = (positions[warrior] + this.#warriors[warrior].start) % this.#coreSize;
      this.#numbers(arena)[(queue + entryOffset) / numberBytes] =
        (start + this.#coreSize) % this.#coreSize *
        cellBytes;
      ints[seat + SEAT.head >> 2] = queue;
      ints[seat + SEAT.tail >> 2] = queue + numberBytes;
      ints[seat + SEAT.next >> 2] = this.#seatAt((place + 1) % count);
      ints[seat + SEAT.pSpace >> 2] = this.#layout.pSpace + 4 * this.#pSpace.offsets[warrior];
      ints[seat + SEAT.privateCell >> 2] = this.#pSpace.results[warrior];
    }
    ints[mover >> 2] = this.#seatAt(0);
  }

  loadPSpace({ ints }: Arena): void {
    ints.set(this.#pSpace.cells, this.#layout.pSpace >> 2);
  }

  /** Cell 0 is left out, because the round's result is about to replace it. */
  savePSpace({ ints }: Arena): void {
    const [{ cells }, start] = [this.#pSpace, this.#layout.pSpace >> 2];
    cells.set(ints.subarray(start, start + cells.length));
  }

  processesAt({ ints }: Arena, place: number): number {
    const seat = this.#seatAt(place);
    return (ints[seat + SEAT.tail >> 2] - ints[seat + SEAT.head >> 2]) / this.#layout.numberBytes;
  }

  /** Moves a queue back to its start, unless it has room to go on for `cycles`. */
  makeRoom({ bytes, ints }: Arena, place: number, cycles: number): void {
    const [seat, queue] = [this.#seatAt(place), this.#queueAt(place)];
    const [head, tail] = [ints[seat + SEAT.head >> 2], ints[seat + SEAT.tail >> 2]];
    const { entryOffset, numberBytes } = this.#layout;
    if ((head - queue) / numberBytes + cycles <= SLICE_CYCLES) return;
    bytes.copyWithin(queue + entryOffset, head + entryOffset, tail + entryOffset);
    ints[seat + SEAT.head >> 2] = queue;
    ints[seat + SEAT.tail >> 2] = queue + tail - head;
  }

  /** Takes the warrior that has just died out of `places`, and out of the ring of seats. */
  removeMover({ ints }: Arena, places: number[]): void {
    const { mover, seats } = this.#layout;
    const seat = ints[mover >> 2];
    const index = places.indexOf((seat - seats) / SEAT_BYTES);
    const next = ints[seat + SEAT.next >> 2];
    ints[this.#seatAt(places.at(index - 1)!) + SEAT.next >> 2] = next;
    ints[mover >> 2] = next;
    places.splice(index, 1);
  }

  readCore(arena: Arena): Instruction[] {
    const { cellBytes, numberBytes, fields } = this.#layout;
    const numberAt = (address: number): number =>
      this.#numbers(arena)[address / numberBytes] / cellBytes;
    return Array.from({ length: this.#coreSize }, (_, index) => {
      const cell = index * cellBytes;
      const combination = combinationAt(arena.shorts[cell + CELL.combination >> 1]);
      return { ...combination, a: numberAt(cell + fields.a), b: numberAt(cell + fields.b) };
    });
  }

  #numbers({ shorts, ints }: Arena): Uint16Array | Int32Array {
    return this.#layout.numberBytes === 2 ? shorts : ints;
  }

  #seatAt(place: number): number {
    return this.#layout.seats + place * SEAT_BYTES;
  }

  #queueAt(place: number): number {
    return this.#layout.queues + place * this.#layout.queueBytes;
  }
}

/** A program's cells, ready to copy into the core. */
function imageOf(
  instructions: readonly Instruction[],
  { cellBytes, numberBytes, fields }: Layout,
  handlers: ReadonlyMap<number, number>,
): Uint8Array {
  const buffer = new ArrayBuffer(instructions.length * cellBytes);
  const shorts = new Uint16Array(buffer);
  const numbers = numberBytes === 2 ? shorts : new Int32Array(buffer);
  instructions.forEach((instruction, index) => {
    const cell = index * cellBytes;
    const combination = combinationNumber(instruction);
    shorts[cell + CELL.handler >> 1] = handlers.get(combination) ?? combination;
    shorts[cell + CELL.combination >> 1] = combination;
    numbers[(cell + fields.a) / numberBytes] = instruction.a * cellBytes;
    numbers[(cell + fields.b) / numberBytes] = instruction.b * cellBytes;
  });
  return new Uint8Array(buffer);
}
