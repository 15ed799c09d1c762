/** Reads files and standard input within a limit, and writes files whole. @module */
import { UsageError, userPath } from "./command.ts";
import { writeAll } from "./terminal.ts";

export interface Reader {
  readSync(buffer: Uint8Array): number | null;
}

export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

export function* chunksOf(reader: Reader): Generator<Uint8Array, void> {
  const buffer = new Uint8Array(16_384);
  for (let count; (count = reader.readSync(buffer)) !== null;) yield buffer.slice(0, count);
}

/** Hears the count of bytes as it grows, and refuses by throwing. */
type SizeCheck = (bytes: number) => void;

export function readAll(reader: Reader, checkSize: SizeCheck): Uint8Array {
  const chunks = [];
  let size = 0;
  for (const chunk of chunksOf(reader)) {
    checkSize(size += chunk.length);
    chunks.push(chunk);
  }
  return joinBytes(chunks);
}

/** An argument that names no file that can be opened. */
export class OpenError extends UsageError {}

/** The file that a command cannot do without. */
export function readArgument(argument: string, checkSize: SizeCheck): Uint8Array {
  using file = openArgument(argument);
  if (file.statSync().isDirectory) throw new UsageError(`${argument} is a folder`);
  return readAll(file, checkSize);
}

function openArgument(argument: string): Deno.FsFile {
  try {
    return Deno.openSync(userPath(argument));
  } catch (error) {
    const reason = error instanceof Deno.errors.NotFound
      ? "no such file"
      : (error as Error).message;
    throw new OpenError(`cannot read ${argument}: ${reason}`);
  }
}

/**
 * Writes a file whole or not at all: a full disk leaves no stub, and an older file stays. Without
 * `replace`, a file that exists is an error.
 */
export async function writeFile(
  path: string,
  content: string | Uint8Array | AsyncIterable<string>,
  { replace = false }: { replace?: boolean } = {},
): Promise<void> {
  const existing = await Deno.stat(path).catch(() => undefined);
  // A device or a pipe, such as /dev/stdout, can only be written in place.
  const isDevice = existing !== undefined && !existing.isFile;
  const final = existing?.isFile ? await Deno.realPath(path) : path;
  const draft = existing?.isFile && replace ? `${final}.${Deno.pid}.part` : final;
  using file = await Deno.open(draft, {
    write: true,
    createNew: !isDevice,
    mode: existing?.mode ?? undefined,
  });
  try {
    const isWhole = typeof content === "string" || content instanceof Uint8Array;
    for await (const part of isWhole ? [content] : content) writeAll(file, part);
    if (draft !== final) await Deno.rename(draft, final);
  } catch (error) {
    if (!isDevice) await Deno.remove(draft);
    throw error;
  }
}
