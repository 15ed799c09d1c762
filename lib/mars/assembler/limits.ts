/** Source past one of these is refused. */
export const ASSEMBLER_LIMITS = {
  /** Bytes in a file, or characters in a text. */
  sourceBytes: 262_144,
  /** Characters in a line, before and after its EQUs are replaced. pMARS's own limit. */
  lineLength: 255,
  /** Labels on one instruction. pMARS's own limit. */
  labelsInARow: 7,
  /** Repetitions of one FOR. pMARS's counter wraps beyond this. */
  forCount: 65_534,
  /** FORs within FORs. */
  forDepth: 200,
  /** EQUs within EQUs. */
  equateDepth: 200,
  /** Replacements, in one statement, of EQUs that are defined below it. */
  lateEquateUses: 2000,
  /** Words, numbers and marks read, counting every repetition. */
  steps: 1_000_000,
  /** Errors reported, and likewise warnings. */
  diagnostics: 100,
} as const;

/** What a name or a statement costs beyond its tokens, since it stays in memory. */
export const STEPS_TO_KEEP = 16;

const STEPS_PER_SLICE = 4000;

/** Counts an assembly's work, to bound it and to cut it into slices. */
export class Budget {
  #spent = 0;
  #sliceEnd = STEPS_PER_SLICE;

  constructor(readonly limit: number) {}

  spend(steps: number): void {
    this.#spent += steps;
  }

  get exhausted(): boolean {
    return this.#spent > this.limit;
  }

  /** True once for each slice's worth of steps. */
  sliceIsOver(): boolean {
    if (this.#spent < this.#sliceEnd) return false;
    this.#sliceEnd = this.#spent + STEPS_PER_SLICE;
    return true;
  }
}
