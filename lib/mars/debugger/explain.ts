import { signedField } from "../assembler/mod.ts";
import type { Instruction, Mode, Modifier, Opcode } from "../instruction.ts";
import { withDefaults } from "../settings.ts";
import { fold } from "../simulator/core.ts";
import type { Round } from "../simulator/round.ts";

/** The instruction that runs next, in words. */
export interface Explanation {
  readonly side: number;
  readonly address: number;
  readonly instruction: Instruction;
  /** The cells that its operands name; null where it takes a plain number or has no use for one. */
  readonly a: number | null;
  readonly b: number | null;
  readonly text: string;
  /** Each cell that it changes, as it will be. */
  readonly changes: readonly { readonly address: number; readonly instruction: Instruction }[];
}

interface Operand {
  readonly mode: Mode;
  /** The cell that its number names, and the one that it leads to in the end. */
  readonly pointer: number;
  readonly address: number;
}

type Part = "A" | "B" | "both" | "whole";

/** What a modifier takes from the source and from the target. */
const PARTS: Readonly<Record<Modifier, readonly [Part, Part]>> = {
  A: ["A", "A"],
  B: ["B", "B"],
  AB: ["A", "B"],
  BA: ["B", "A"],
  F: ["both", "both"],
  X: ["both", "both"],
  I: ["whole", "whole"],
};
const ON_WHOLE_CELLS: readonly Opcode[] = ["MOV", "CMP", "SEQ", "SNE"];
const IGNORING_B: readonly Opcode[] = ["DAT", "JMP", "SPL", "NOP"];
const ONLY_WRITING_B: readonly Opcode[] = ["MOV", "LDP"];
const UPDATING_B: readonly Opcode[] = ["ADD", "SUB", "MUL", "DIV", "MOD", "DJN"];

/** Explains the next turn of a round that is not over. It tries the turn on a copy. */
export function explainTurn(round: Round): Explanation {
  const side = round.mover;
  const address = round.queues[side].at(0);
  const instruction = round.core.get(address);
  const { opcode } = instruction;
  const atari = round.setup.settings.dialect === "atari";

  const trial = round.clone();
  const written = new Set<number>();
  let [source, target, destination] = [address, address, address];
  trial.step({
    resolved: (_, a, b) => [source, target, destination] = [a, b, b],
    redirected: (_, cell) => destination = cell,
    wrote: (_, cell) => written.add(cell),
  });
  const { coreSize, readLimit, writeLimit } = withDefaults(round.setup.settings);
  function operand(mode: Mode, number: number, cell: number): Operand {
    const distance = fold(number, "<>{}".includes(mode) ? writeLimit : readLimit, coreSize);
    return { mode, pointer: round.core.wrap(address + distance), address: cell };
  }
  const updates = UPDATING_B.includes(opcode);
  const writes = updates || ONLY_WRITING_B.includes(opcode);
  const a = operand(instruction.aMode, instruction.a, source);
  const b = operand(instruction.bMode, instruction.b, writes ? destination : target);
  const queue = trial.queues[side];
  const growth = queue.length - round.queues[side].length;

  function outcome(): string {
    if (growth < 0) return queue.length > 0 ? "The process dies." : "Its last process dies.";
    if (opcode === "SPL" && growth === 0) {
      return "It has all the processes it may have, so none starts.";
    }
    const next = queue.at(queue.length - 1 - growth);
    const plainly = next === round.core.wrap(address + 1) || opcode === "JMP";
    const decides = /^(J|DJN|CMP|S[ENL])/.test(opcode) && opcode !== "JMP";
    return plainly && !decides ? "" : `This time it goes on at cell ${next}.`;
  }

  const inert = opcode === "DAT" || opcode === "NOP";
  const sentences = [
    action(round, instruction, a, b),
    ...atari && inert ? [] : [route("A", a, atari), route("B", b, atari)],
    updates && target !== destination ? splitOperandNote(opcode, target) : "",
    outcome(),
  ];
  return {
    side,
    address,
    instruction,
    a: inert || a.mode === "#" ? null : a.address,
    b: IGNORING_B.includes(opcode) || b.mode === "#" ? null : b.address,
    text: sentences.filter(Boolean).join(" "),
    changes: [...written].map((address) => ({ address, instruction: trial.core.get(address) })),
  };
}

/** Unequal limits can make B read one cell and write another. */
function splitOperandNote(opcode: Opcode, read: number): string {
  const use = opcode === "DJN" ? "the test is made on" : "the calculation starts from";
  return `Because the read and write limits differ, ${use} cell ${read} instead.`;
}

function partsOf({ opcode, modifier, aMode, bMode }: Instruction, atari: boolean): readonly Part[] {
  const whole = ON_WHOLE_CELLS.includes(opcode);
  if (atari) {
    if (aMode === "#") return ["A", opcode === "MOV" ? "whole" : "B"];
    return whole && bMode !== "#" ? ["whole", "whole"] : ["B", "B"];
  }
  const usesPSpace = opcode === "LDP" || opcode === "STP";
  if (usesPSpace && "FXI".includes(modifier)) return PARTS.B;
  return modifier === "I" && !whole ? PARTS.F : PARTS[modifier];
}

function action(round: Round, instruction: Instruction, a: Operand, b: Operand): string {
  const { core, setup: { settings } } = round;
  const { opcode, modifier, aMode } = instruction;
  const atari = settings.dialect === "atari";
  const [sourcePart, targetPart] = partsOf(instruction, atari);

  function phrase(part: Part, { mode, address }: Operand): string {
    const cell = mode === "#" ? "this cell" : `cell ${address}`;
    if (part === "whole") return cell;
    if (part === "both") return `both fields of ${cell}`;
    return `the ${atari ? "value" : `${part}-field`} of ${cell}`;
  }
  const isNumber = aMode === "#" && sourcePart === "A";
  const source = isNumber ? `${signedField(instruction.a, core.size)}` : phrase(sourcePart, a);
  const crossed = modifier === "X" && sourcePart === "both" && !/JM|DJN/.test(opcode);
  const target = phrase(targetPart, b) + (crossed ? " (crossed over)" : "");
  const zero = targetPart === "both" ? "are zero" : "is zero";
  const jump = `to cell ${a.address}`;
  const comparison = atari || opcode === "SNE" ? "differ" : "are equal";
  const skip = "Skips the next instruction if";

  switch (opcode) {
    case "DAT":
      return "This is data, not code.";
    case "MOV": {
      if (atari && isNumber) return `Drops a bomb, DAT ${source}, on ${target}.`;
      const bomb = sourcePart === "whole" && core.get(a.address).opcode === "DAT";
      return `Copies ${source}${bomb ? ", a DAT bomb," : ""} to ${target}.`;
    }
    case "ADD":
      return `Adds ${source} to ${target}.`;
    case "SUB":
      return `Subtracts ${source} from ${target}.`;
    case "MUL":
      return `Multiplies ${target} by ${source}.`;
    case "DIV":
      return `Divides ${target} by ${source}.`;
    case "MOD":
      return `Divides ${target} by ${source}, and keeps the remainder.`;
    case "JMP":
      return `Jumps ${jump}.`;
    case "JMZ":
      return `Jumps ${jump} if ${target} ${zero}.`;
    case "JMN":
      return `Jumps ${jump} unless ${target} ${zero}.`;
    case "DJN":
      return `Lowers ${target} by one, and jumps ${jump} unless that leaves zero.`;
    case "SPL":
      return `Starts another process at cell ${a.address}.`;
    case "CMP":
    case "SEQ":
    case "SNE":
      return `${skip} ${source} and ${target} ${comparison}.`;
    case "SLT":
      return `${skip} ${source} ${sourcePart === "both" ? "are" : "is"} less than ${target}.`;
    case "NOP":
      return "Does nothing.";
    case "LDP":
      return `Loads ${target} from the P-space cell numbered ${isNumber ? "" : "by "}${source}.`;
    case "STP":
      return `Stores ${source} in the P-space cell numbered by ${target}.`;
  }
}

function route(name: "A" | "B", { mode, pointer }: Operand, atari: boolean): string {
  if (mode === "#" || mode === "$") return "";
  const field = atari ? "value" : "*{}".includes(mode) ? "A-field" : "B-field";
  const raising = atari ? ", raising it first" : ", raising it afterwards";
  const change = "<{".includes(mode) ? ", lowering it first" : ">}".includes(mode) ? raising : "";
  return `${name} follows the ${field} of cell ${pointer}${change}.`;
}
