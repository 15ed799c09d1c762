import type { Modifier } from "../../instruction.ts";
import { i64 } from "../builder/values.ts";
import type { Combination } from "../combination.ts";
import { type Meaning, MEANINGS, proceed } from "./opcodes.ts";

/** How a combination runs: the parts of `Combination`, with the opcode looked up. */
export interface Behaviour extends Omit<Combination, "opcode"> {
  readonly meaning: Meaning;
}

/** `MOV #n` writes a fresh `DAT n`. An empty cell is all zero bits. */
const writeData: Meaning = (turn) => {
  const { core, player, a, b } = turn;
  const empty = core.words(0).map(() => i64.from(0));
  return [player.replaceCell(b.address, empty), b.field("b").set(a.value("a")), proceed(turn)];
};

/** The Atari's instructions, in terms of the standard ones. A cell's value is its B-number. */
export function atariBehaviour({ opcode, aMode, bMode }: Combination): Behaviour {
  const values: Modifier = aMode === "#" ? "AB" : "B";
  const as = (meaning: Meaning, modifier: Modifier): Behaviour => ({
    meaning,
    modifier,
    aMode,
    bMode,
  });
  switch (opcode) {
    case "DAT":
      return { meaning: MEANINGS.DAT, modifier: "F", aMode: "#", bMode: "#" };
    case "MOV":
      return as(aMode === "#" ? writeData : MEANINGS.MOV, "I");
    case "CMP":
      return as(MEANINGS.SNE, aMode === "#" || bMode === "#" ? values : "I");
    default:
      return as(MEANINGS[opcode], values);
  }
}
