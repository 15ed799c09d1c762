import { type Instruction, MODES, MODIFIERS, OPCODES, type Warrior } from "../instruction.ts";

/**
 * An instruction without its two numbers. A battle copies instructions whole or changes their
 * numbers, so it never holds a combination that was not loaded.
 */
export type Combination = Omit<Instruction, "a" | "b">;

export const EMPTY_CELL: Combination = { opcode: "DAT", modifier: "F", aMode: "$", bMode: "$" };

/** A combination's number is its opcode, modifier, A-mode and B-mode, at three bits a part. */
export const PART_BITS = 3;
export const PART_MASK = 7;

/** Counts on from the empty cell's part, so that its number is 0 and cleared memory is a core. */
function indexFrom<Part>(first: Part, parts: readonly Part[], part: Part): number {
  return (parts.indexOf(part) - parts.indexOf(first) + parts.length) % parts.length;
}

function partAt<Part>(first: Part, parts: readonly Part[], index: number): Part {
  return parts[(parts.indexOf(first) + index) % parts.length];
}

export function combinationNumber({ opcode, modifier, aMode, bMode }: Combination): number {
  return indexFrom(EMPTY_CELL.opcode, OPCODES, opcode) << 3 * PART_BITS |
    indexFrom(EMPTY_CELL.modifier, MODIFIERS, modifier) << 2 * PART_BITS |
    indexFrom(EMPTY_CELL.aMode, MODES, aMode) << PART_BITS |
    indexFrom(EMPTY_CELL.bMode, MODES, bMode);
}

export function combinationAt(number: number): Combination {
  return {
    opcode: partAt(EMPTY_CELL.opcode, OPCODES, number >> 3 * PART_BITS),
    modifier: partAt(EMPTY_CELL.modifier, MODIFIERS, number >> 2 * PART_BITS & PART_MASK),
    aMode: partAt(EMPTY_CELL.aMode, MODES, number >> PART_BITS & PART_MASK),
    bMode: partAt(EMPTY_CELL.bMode, MODES, number & PART_MASK),
  };
}

/** The numbers of every combination that a core with these warriors can hold, in rising order. */
export function combinationsOf(warriors: readonly Warrior[]): number[] {
  const numbers = new Set([0]);
  for (const { instructions } of warriors) {
    for (const instruction of instructions) numbers.add(combinationNumber(instruction));
  }
  return [...numbers].sort((x, y) => x - y);
}
