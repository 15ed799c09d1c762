import { type Mode, MODES, type Modifier, MODIFIERS, type Opcode } from "../instruction.ts";
import type { Report } from "./report.ts";
import { after, expected, type Place, type Token } from "./tokens.ts";

export interface Operand {
  readonly mode: Mode;
  /** Its mode mark, or else its first token. */
  readonly place: Place;
  /** Empty means 0. */
  readonly expression: readonly Token[];
}

/** An instruction with both its operands, which are not evaluated yet. */
export interface ParsedInstruction {
  readonly opcode: Opcode;
  readonly place: Place;
  readonly modifier?: { readonly name: Modifier; readonly place: Place };
  readonly a: Operand;
  readonly b: Operand;
}

const NEED_ONE_OPERAND: readonly Opcode[] = ["JMP", "SPL", "NOP"];

/** Parses the tokens after an opcode. Gives undefined after an error. */
export function parseInstruction(
  opcode: Opcode,
  place: Place,
  tokens: readonly Token[],
  report: Report,
): ParsedInstruction | undefined {
  const refuse = (what: string, found: Token | undefined): undefined => {
    report.error(found ?? after(tokens.at(-1) ?? place), expected(what, found));
  };

  let modifier: ParsedInstruction["modifier"];
  if (tokens[0]?.text === ".") {
    const name = MODIFIERS.find((name) => name === tokens[1]?.upper);
    if (!name) return refuse("a modifier (A, B, AB, BA, F, X or I)", tokens[1]);
    modifier = { name, place: tokens[1] };
  }

  const operands = tokens.slice(modifier ? 2 : 0);
  const comma = operands.findIndex(({ text }) => text === ",");
  const [first, second] = comma < 0
    ? [operands]
    : [operands.slice(0, comma), operands.slice(comma + 1)];
  if (first.length === 0) return refuse("an operand", operands[0]);
  if (second?.length === 0) return refuse("a second operand", undefined);
  const a = operand(first);
  const b = second && operand(second);
  // pMARS takes a bare mode mark for 0, but only before the comma.
  if ((b ?? a).expression.length === 0) return refuse("a number or a label", undefined);
  const extraComma = second?.find(({ text }) => text === ",");
  if (extraComma) return refuse("at most two operands", extraComma);

  if (b) return { opcode, place, modifier, a, b };
  const strayMode = a.expression.find(({ text }) => "#$@{}".includes(text));
  if (strayMode) return refuse("a comma between the operands", strayMode);
  if (opcode === "DAT") return { opcode, place, modifier, a: zero("#", place), b: a };
  if (NEED_ONE_OPERAND.includes(opcode)) return { opcode, place, modifier, a, b: zero("$", place) };
  return refuse(`a comma and a second operand for ${opcode}`, undefined);
}

function operand(tokens: readonly Token[]): Operand {
  const mode = MODES.find((mode) => mode === tokens[0].text);
  return { mode: mode ?? "$", place: tokens[0], expression: mode ? tokens.slice(1) : tokens };
}

function zero(mode: Mode, place: Place): Operand {
  return { mode, place, expression: [] };
}

/** The modifier that an instruction gets when it names none. */
export function defaultModifier({ opcode, a, b }: ParsedInstruction): Modifier {
  const byModes = (otherwise: Modifier): Modifier =>
    a.mode === "#" ? "AB" : b.mode === "#" ? "B" : otherwise;
  // deno-fmt-ignore
  switch (opcode) {
    case "DAT": case "NOP": return "F";
    case "MOV": case "CMP": case "SEQ": case "SNE": return byModes("I");
    case "ADD": case "SUB": case "MUL": case "DIV": case "MOD": return byModes("F");
    case "SLT": case "LDP": case "STP": return byModes("B");
    case "JMP": case "JMZ": case "JMN": case "DJN": case "SPL": return "B";
  }
}
