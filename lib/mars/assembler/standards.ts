import type { Opcode } from "../instruction.ts";
import type { Context } from "./context.ts";
import type { Operand, ParsedInstruction } from "./syntax.ts";
import type { Token } from "./tokens.ts";

const ANY = "#$@<";
const ADDRESS = "$@<";

/** The opcodes of ICWS'88, with the modes that pMARS allows in their A and B operands. */
const MODES_88: Partial<Record<Opcode, readonly [a: string, b: string]>> = {
  DAT: ["#<", "#<"],
  MOV: [ANY, ADDRESS],
  ADD: [ANY, ADDRESS],
  SUB: [ANY, ADDRESS],
  CMP: [ANY, ADDRESS],
  SLT: [ANY, ANY],
  JMP: [ADDRESS, ANY],
  JMZ: [ADDRESS, ANY],
  JMN: [ADDRESS, ANY],
  DJN: [ADDRESS, ANY],
  SPL: [ADDRESS, ANY],
};

/** Refuses an opcode, ORG or PIN that the chosen standard lacks. */
export function checkKeyword(keyword: Token, { options, report }: Context): void {
  const { dialect } = options.settings;
  const word = keyword.upper;
  if (dialect === "94nop" && ["LDP", "STP", "PIN"].includes(word)) {
    report.error(keyword, `Expected no P-space under the 94nop rules, but found ${word}.`);
  }
  if (dialect === "88" && word !== "END" && !(word in MODES_88)) {
    const hint = word === "ORG" ? " There, END names the start." : "";
    report.error(keyword, `Expected an opcode of ICWS'88, but found ${word}.${hint}`);
  }
}

/** Refuses the modifiers and modes that ICWS'88 lacks, if that is the standard. */
export function checkOperands(instruction: ParsedInstruction, { options, report }: Context): void {
  const { opcode, modifier, a, b } = instruction;
  const allowed = MODES_88[opcode];
  if (options.settings.dialect !== "88" || !allowed) return;
  if (modifier) {
    report.error(modifier.place, `Expected no modifier in ICWS'88, but found .${modifier.name}.`);
  }
  const check = (field: string, { mode, place }: Operand, modes: string): void => {
    if (modes.includes(mode)) return;
    const choice = [...modes].join(" ");
    report.error(
      place,
      `Expected one of the modes ${choice} in ${opcode}'s ${field} operand in ICWS'88, ` +
        `but found ${mode}.`,
    );
  };
  check("A", a, allowed[0]);
  check("B", b, allowed[1]);
}
