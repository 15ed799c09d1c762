/** Reads warriors and options from files and from standard input. @module */
import { ASSEMBLER_LIMITS, splitWarriors } from "../../lib/mars/assembler/mod.ts";
import { userPath } from "../command.ts";
import { readAll, type Reader } from "../files.ts";

/** A file that cannot be read. The message says why, without naming it. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** The most that a warrior file, an options file or all of standard input may hold. */
const MAX_INPUT_BYTES = ASSEMBLER_LIMITS.sourceBytes;

function checkSize(bytes: number): void {
  if (bytes > MAX_INPUT_BYTES) throw new InputError(`it is over ${MAX_INPUT_BYTES} bytes long`);
}

export function readFile(path: string): Uint8Array {
  try {
    using file = Deno.openSync(userPath(path));
    return readAll(file, checkSize);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) throw new InputError("there is no such file");
    if (error instanceof Deno.errors.IsADirectory) throw new InputError("it is a folder");
    throw new InputError((error as Error).message);
  }
}

/** Standard input, which can hold options and then one warrior after another. */
export class StandardInput {
  /** The files that a batch line brought, by name. They hide those on disk. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly #reader: Reader;
  #rest: Uint8Array | undefined;
  #failure: unknown;
  #warriors: Uint8Array[] | undefined;

  constructor(reader: Reader = Deno.stdin, files: ReadonlyMap<string, Uint8Array> = new Map()) {
    this.#reader = reader;
    this.files = files;
  }

  /** Takes bytes up to the offset that `findEnd` picks. Its text has a character for each byte. */
  take(findEnd: (text: string) => number): Uint8Array {
    const rest = this.#rest ?? this.#read();
    const end = findEnd(new TextDecoder("latin1").decode(rest));
    this.#rest = rest.subarray(end);
    return rest.subarray(0, end);
  }

  /** As in pMARS, this is an empty file once there are no more. */
  takeWarrior(): Uint8Array {
    this.#warriors ??= splitWarriors(this.take(({ length }) => length));
    return this.#warriors.shift() ?? new Uint8Array();
  }

  /** After a refusal, reading on would start in the middle of a warrior. */
  #read(): Uint8Array {
    if (this.#failure) throw this.#failure;
    try {
      return readAll(this.#reader, checkSize);
    } catch (error) {
      throw this.#failure = error;
    }
  }
}
