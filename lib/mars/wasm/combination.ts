import { type Instruction, MODES, MODIFIERS, OPCODES, type Warrior } from "../instruction.ts";

/**
 * An instruction without its two numbers. A battle copies instructions whole or changes their
 * numbers, so it never holds a combination that was not loaded.
 */
export type Combination = Omit<Instruction, "a" | "b">;

const EMPTY_CELL: Combination = { opcode: "DAT", modifier: "F", aMode: "$", bMode: "$" };

/** A combination's number is its opcode, modifier, A-mode and B-mode, at three bits a part. */
export const PART_BITS = 3;
export const PART_MASK = 7;
export const OPCODE_SHIFT: number = 3 * PART_BITS;

function startingAt<Part>(first: Part, parts: readonly Part[]): Part[] {
  return [first, ...parts.filter((part) => part !== first)];
}

// The empty cell's parts come first, so that its number is 0.
const OPCODE_ORDER = /* @__PURE__ */ startingAt(EMPTY_CELL.opcode, OPCODES);
const MODIFIER_ORDER = /* @__PURE__ */ startingAt(EMPTY_CELL.modifier, MODIFIERS);
const MODE_ORDER = /* @__PURE__ */ startingAt(EMPTY_CELL.aMode, MODES);

export function combinationNumber({ opcode, modifier, aMode, bMode }: Combination): number {
  return OPCODE_ORDER.indexOf(opcode) << OPCODE_SHIFT |
    MODIFIER_ORDER.indexOf(modifier) << 2 * PART_BITS |
    MODE_ORDER.indexOf(aMode) << PART_BITS |
    MODE_ORDER.indexOf(bMode);
}

export function combinationAt(number: number): Combination {
  return {
    opcode: OPCODE_ORDER[number >> OPCODE_SHIFT],
    // Three bits have room for an eighth modifier, and the general module's table needs an entry.
    modifier: MODIFIER_ORDER[number >> 2 * PART_BITS & PART_MASK] ?? EMPTY_CELL.modifier,
    aMode: MODE_ORDER[number >> PART_BITS & PART_MASK],
    bMode: MODE_ORDER[number & PART_MASK],
  };
}

/** A bit for each opcode that can end a process. */
export const DEADLY_OPCODES: number = /* @__PURE__ */ OPCODE_ORDER.reduce(
  (bits, opcode, index) => bits | Number(["DAT", "DIV", "MOD"].includes(opcode)) << index,
  0,
);

/** The numbers of every combination that a core with these warriors can hold, in rising order. */
export function combinationsOf(warriors: readonly Warrior[]): number[] {
  const numbers = new Set([0]);
  for (const { instructions } of warriors) {
    for (const instruction of instructions) numbers.add(combinationNumber(instruction));
  }
  return [...numbers].sort((x, y) => x - y);
}
