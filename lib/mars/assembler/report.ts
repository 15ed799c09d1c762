import type { Diagnostic } from "./assembly.ts";
import { ASSEMBLER_LIMITS } from "./limits.ts";
import type { Place } from "./tokens.ts";

export const START_OF_FILE: Place = { line: 1, column: 1, length: 1 };

/** The warnings that pMARS gives too. It counts each kind once a line, and refuses at nine. */
type CountedWarning = "assert" | "debug" | "end" | "equ" | "overflow" | "redefinition";
const FATAL_WARNING_COUNT = 9;

/** Thrown when going on is pointless. The reason is in the report. */
export class AssemblyStopped extends Error {}

/** Collects diagnostics, one for each place however often a FOR repeats it. */
export class Report {
  readonly #errors = new Map<string, Diagnostic>();
  readonly #warnings = new Map<string, Diagnostic>();
  readonly #counted = new Set<string>();
  readonly #causes = new Map<number, Diagnostic>();

  get errors(): Diagnostic[] {
    return inSourceOrder(this.#errors).map((error) => {
      const cause = this.#causes.get(error.line);
      if (!cause || cause.column > error.column) return error;
      return { ...error, message: `${error.message} ${cause.message}` };
    });
  }

  get warnings(): Diagnostic[] {
    return inSourceOrder(this.#warnings);
  }

  hasErrorAt(place: Place): boolean {
    return this.#errors.has(keyOf(place));
  }

  error(place: Place, message: string): void {
    if (this.hasErrorAt(place)) return;
    if (this.#errors.size === ASSEMBLER_LIMITS.diagnostics) {
      this.stop(place, `Stopped here, at the limit of ${ASSEMBLER_LIMITS.diagnostics} errors.`);
    }
    this.#errors.set(keyOf(place), diagnostic(place, message));
  }

  stop(place: Place, message: string): never {
    this.#errors.set("stop", diagnostic(place, message));
    throw new AssemblyStopped();
  }

  warn(place: Place, message: string): void {
    if (this.#warnings.size === ASSEMBLER_LIMITS.diagnostics) return;
    const key = keyOf(place);
    if (!this.#warnings.has(key)) this.#warnings.set(key, diagnostic(place, message));
  }

  /** A warning that also explains any error from its place to the end of the line. */
  warnOfCause(place: Place, message: string): void {
    this.warn(place, message);
    const cause = diagnostic(place, message);
    if (!this.#causes.has(cause.line)) this.#causes.set(cause.line, cause);
  }

  warnAsPmars(kind: CountedWarning, place: Place, message: string): void {
    this.warn(place, message);
    const countBefore = this.#counted.size;
    this.#counted.add(`${kind} ${place.line}`);
    if (countBefore < FATAL_WARNING_COUNT && this.#counted.size === FATAL_WARNING_COUNT) {
      this.error(place, "Expected fewer warnings: like pMARS, the assembler refuses at the ninth.");
    }
  }
}

function keyOf({ line, column, usedAt }: Place): string {
  return usedAt ? `${usedAt.line}:${usedAt.column} ${line}:${column}` : `${line}:${column}`;
}

/** Text out of an EQU is reported where the EQU is used, since it may be fine elsewhere. */
function diagnostic(place: Place, message: string): Diagnostic {
  const { line, column, length } = place.usedAt ?? place;
  if (place.usedAt) {
    const definition = place.line > 0 ? `EQU text from line ${place.line}` : "a predefined number";
    message += ` Here "${place.usedAt.text}" stands for ${definition}.`;
  }
  return { line, column, length, message };
}

function inSourceOrder(diagnostics: Map<string, Diagnostic>): Diagnostic[] {
  return [...diagnostics.values()].sort((x, y) => x.line - y.line || x.column - y.column);
}
