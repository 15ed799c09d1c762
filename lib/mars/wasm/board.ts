import type { Instruction, Warrior } from "../instruction.ts";
import type { Settings } from "../settings.ts";
import type { PSpace } from "../simulator/pspace.ts";
import type { Placement } from "../simulator/round.ts";
import type { Arena } from "./arena.ts";
import { combinationAt, combinationNumber } from "./combination.ts";
import { CELL, type Layout, layoutFor, SEAT, SEAT_BYTES, SLICE_CYCLES } from "./layout.ts";

/** The index of a byte address among 32-bit numbers, and among 16-bit ones. */
const int = (address: number): number => address >> 2;
const short = (address: number): number => address >> 1;

/**
 * A match's warriors as they lie in memory, seen from outside the module. A warrior's place
 * is its index in the order of moving, and decides its seat and its queue.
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
    const count = this.#warriors.length;
    arena.bytes.fill(0, 0, this.#layout.coreBytes);
    for (let warrior = 0; warrior < count; warrior++) {
      this.#load(arena, warrior, positions[warrior]);
      this.#seat(arena, warrior, (warrior - first + count) % count, positions[warrior]);
    }
    arena.ints[int(this.#layout.mover)] = this.#seatAt(0);
  }

  #load({ bytes }: Arena, warrior: number, position: number): void {
    const { cellBytes, coreBytes } = this.#layout;
    const image = this.#images[warrior];
    const address = position * cellBytes;
    if (address + image.length <= coreBytes) bytes.set(image, address);
    else image.forEach((byte, index) => bytes[(address + index) % coreBytes] = byte);
  }

  /** Gives a warrior its seat and its first process. */
  #seat(arena: Arena, warrior: number, place: number, position: number): void {
    const { ints } = arena;
    const { cellBytes, numberBytes, entryOffset, pSpace } = this.#layout;
    const seat = this.#seatAt(place);
    const queue = this.#queueAt(place);
    const size = this.#coreSize;
    const start = (position + this.#warriors[warrior].start % size + size) % size;
    this.#numbers(arena)[(queue + entryOffset) / numberBytes] = start * cellBytes;
    ints[int(seat + SEAT.head)] = queue;
    ints[int(seat + SEAT.tail)] = queue + numberBytes;
    ints[int(seat + SEAT.next)] = this.#seatAt((place + 1) % this.#warriors.length);
    ints[int(seat + SEAT.pSpace)] = pSpace + 4 * this.#pSpace.offsets[warrior];
    ints[int(seat + SEAT.privateCell)] = this.#pSpace.results[warrior];
  }

  loadPSpace({ ints }: Arena): void {
    ints.set(this.#pSpace.cells, int(this.#layout.pSpace));
  }

  /** Cell 0 is left out, because the round's result is about to replace it. */
  savePSpace({ ints }: Arena): void {
    const [{ cells }, start] = [this.#pSpace, int(this.#layout.pSpace)];
    cells.set(ints.subarray(start, start + cells.length));
  }

  processesAt({ ints }: Arena, place: number): number {
    const seat = this.#seatAt(place);
    return (ints[int(seat + SEAT.tail)] - ints[int(seat + SEAT.head)]) / this.#layout.numberBytes;
  }

  /** Moves a queue back to its start, unless it has room to go on for `cycles`. */
  makeRoom({ bytes, ints }: Arena, place: number, cycles: number): void {
    const [seat, queue] = [this.#seatAt(place), this.#queueAt(place)];
    const [head, tail] = [ints[int(seat + SEAT.head)], ints[int(seat + SEAT.tail)]];
    const { entryOffset, numberBytes } = this.#layout;
    if ((head - queue) / numberBytes + cycles <= SLICE_CYCLES) return;
    bytes.copyWithin(queue + entryOffset, head + entryOffset, tail + entryOffset);
    ints[int(seat + SEAT.head)] = queue;
    ints[int(seat + SEAT.tail)] = queue + tail - head;
  }

  /** Takes the warrior that has just died out of `places`, and out of the ring of seats. */
  removeMover({ ints }: Arena, places: number[]): void {
    const { mover, seats } = this.#layout;
    const seat = ints[int(mover)];
    const index = places.indexOf((seat - seats) / SEAT_BYTES);
    const next = ints[int(seat + SEAT.next)];
    ints[int(this.#seatAt(places.at(index - 1)!) + SEAT.next)] = next;
    ints[int(mover)] = next;
    places.splice(index, 1);
  }

  readCore(arena: Arena): Instruction[] {
    const { cellBytes, numberBytes, fields } = this.#layout;
    const numberAt = (address: number): number =>
      this.#numbers(arena)[address / numberBytes] / cellBytes;
    return Array.from({ length: this.#coreSize }, (_, index) => {
      const cell = index * cellBytes;
      const combination = combinationAt(arena.shorts[short(cell + CELL.combination)]);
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
    shorts[short(cell + CELL.handler)] = handlers.get(combination) ?? combination;
    shorts[short(cell + CELL.combination)] = combination;
    numbers[(cell + fields.a) / numberBytes] = instruction.a * cellBytes;
    numbers[(cell + fields.b) / numberBytes] = instruction.b * cellBytes;
  });
  return new Uint8Array(buffer);
}
