export { assemble, assembleInSlices } from "./assemble.ts";
export type {
  Assembled,
  AssembleOptions,
  Assembly,
  Diagnostic,
  Refused,
  Source,
} from "./assembly.ts";
export { decodeSource } from "./decode.ts";
export { evaluateFormula } from "./formula.ts";
export { ASSEMBLER_LIMITS } from "./limits.ts";
export { formatInstruction, formatListing, signedField } from "./listing.ts";
export { presetForFile, suggestPresets } from "./presets.ts";
export { splitWarriors } from "./split.ts";
