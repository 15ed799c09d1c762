import { type Opcode, OPCODES } from "../instruction.ts";
import type { Token } from "./tokens.ts";

const PSEUDO_OPCODES = ["ORG", "END", "PIN"];
const MACRO_WORDS = ["EQU", "FOR", "ROF"];

export function isOpcode(word: string): word is Opcode {
  return word.length === 3 && (OPCODES as readonly string[]).includes(word);
}

/** Whether the token opens a statement: an instruction, or ORG, END or PIN. */
export function opensStatement({ upper }: Token): boolean {
  return isOpcode(upper) || PSEUDO_OPCODES.includes(upper);
}

/** Whether the token is a word that can never be a label. */
export function isReserved(token: Token): boolean {
  return token.upper.length === 3 && (opensStatement(token) || MACRO_WORDS.includes(token.upper));
}

/** The opcode that a word misses by one letter or by their order, if there is one. */
export function intendedOpcode({ upper }: Token): Opcode | undefined {
  if (upper.length !== 3 && upper.length !== 4) return undefined;
  const letters = [...upper];
  const sorted = letters.toSorted().join("");
  const omissions = letters.map((_, index) => letters.toSpliced(index, 1).join(""));
  return OPCODES.find((opcode) => [...opcode].sort().join("") === sorted) ??
    OPCODES.find((opcode) =>
      upper.length === 4
        ? omissions.includes(opcode)
        : letters.filter((letter, index) => letter !== opcode[index]).length === 1
    );
}
