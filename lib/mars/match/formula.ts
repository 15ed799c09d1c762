import { evaluateFormula } from "../assembler/formula.ts";

/**
 * The points for `scoreOf` by a formula such as pMARS's `-=` takes, in which W is the number of
 * warriors and S the number of survivors.
 * @throws {SyntaxError} If it is malformed, or divides by zero for some S.
 */
export function formulaPoints(formula: string, warriorCount: number): number[] {
  return Array.from(
    { length: warriorCount },
    (_, index) => evaluateFormula(formula, { W: warriorCount, S: index + 1 }),
  );
}
