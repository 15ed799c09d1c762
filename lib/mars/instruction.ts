// deno-fmt-ignore
export const OPCODES = [
  "MOV", "ADD", "SUB", "MUL", "DIV", "MOD", "JMZ", "JMN", "DJN", "CMP",
  "SLT", "SPL", "DAT", "JMP", "SEQ", "SNE", "NOP", "LDP", "STP",
] as const;
export const MODIFIERS = ["A", "B", "AB", "BA", "F", "X", "I"] as const;
export const MODES = ["#", "$", "@", "<", ">", "*", "{", "}"] as const;

export type Opcode = typeof OPCODES[number];
export type Modifier = typeof MODIFIERS[number];
export type Mode = typeof MODES[number];

/**
 * One cell of the core. Both numbers lie in 0 to coreSize − 1. The Atari dialect has no modifiers,
 * so there every cell carries `F`, as the empty core does.
 */
export interface Instruction {
  readonly opcode: Opcode;
  readonly modifier: Modifier;
  readonly aMode: Mode;
  readonly a: number;
  readonly bMode: Mode;
  readonly b: number;
}

/** An assembled program: all that a simulator needs, as plain data that can go to a worker. */
export interface Warrior {
  readonly name: string;
  readonly author: string;
  readonly instructions: readonly Instruction[];
  /** The index of the first instruction to run. */
  readonly start: number;
  /** The P-space identification number, if it declares one. */
  readonly pin: number | null;
}
