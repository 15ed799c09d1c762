import {
  assemble,
  type AssembleOptions,
  type Assembly,
  type Diagnostic,
  suggestPresets,
} from "../../lib/mars/headless.ts";
import { complete } from "../../lib/pool/mod.ts";
import { withoutControlCodes } from "../terminal.ts";
import { InputError, readFile, type StandardInput } from "./input.ts";

export interface WarriorFile {
  /** As it was typed; `-` is standard input. */
  readonly file: string;
  readonly bytes: Uint8Array;
  /** A file that cannot be read has one error, on line 0. */
  readonly assembly: Assembly;
  /** Other presets that accept a refused warrior, best first. */
  readonly suggestions: readonly string[];
}

/** Reads and assembles one warrior. A failure is in the result, and is never thrown. */
export function loadWarriorFile(
  file: string,
  options: AssembleOptions,
  stdin: StandardInput,
): WarriorFile {
  try {
    const bytes = file === "-" ? stdin.takeWarrior() : readFile(file);
    const assembly = assemble(bytes, options);
    const suggestions = assembly.ok ? [] : complete(suggestPresets(bytes, options));
    return { file, bytes, assembly, suggestions };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const errors = [{ line: 0, column: 0, length: 1, message: `cannot read it: ${error.message}` }];
    const assembly = { ok: false, errors, warnings: [], labels: [] } as const;
    return { file, bytes: new Uint8Array(), assembly, suggestions: [] };
  }
}

/** A file's errors and warnings for standard error, as compilers print them, one a line. */
export function describeProblems({ file, assembly, suggestions }: WarriorFile): string {
  const name = file === "-" ? "(standard input)" : file;
  const describe = (severity: string) => ({ line, column, message }: Diagnostic) =>
    `${line === 0 ? name : `${name}:${line}:${column}`}: ${severity}: ${message}`;
  return [
    ...(assembly.ok ? [] : assembly.errors).map(describe("error")),
    ...assembly.warnings.map(describe("warning")),
    ...suggestions.slice(0, 1).map((preset) => `${name}: it assembles with --preset ${preset}`),
  ].map((line) => `${withoutControlCodes(line)}\n`).join("");
}
