// The plain entry would load Node's worker threads at every start of the command line.
import { deflateSync, Inflate } from "fflate/browser";
import { type BitReader, type BitWriter, ReplayError } from "../../replay/mod.ts";

/** The most UTF-8 bytes that all of a link's sources may take together. */
export const MAX_LINK_SOURCE_BYTES = 1_000_000;

/** Deflate expands about a thousandfold at most, so a bomb is noticed within a megabyte. */
const INFLATE_CHUNK_BYTES = 1024;

/** Writes each source's length, then all of them as one deflate stream: warriors share many words. */
export function writeSources(writer: BitWriter, sources: readonly string[]): void {
  const encoder = new TextEncoder();
  const lengths = sources.map((source) => encoder.encode(source).length);
  const text = new Uint8Array(checkedTotal(lengths));
  let offset = 0;
  for (const source of sources) offset += encoder.encodeInto(source, text.subarray(offset)).written;
  for (const length of lengths) writer.varint(length);
  writer.bytes(deflateSync(text, { level: 9 }));
}

export function readSources(reader: BitReader, count: number): string[] {
  const lengths = Array.from({ length: count }, () => reader.varint());
  const total = checkedTotal(lengths);
  const packed = reader.bytes();
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  try {
    const text = inflateExactly(packed, total);
    let offset = 0;
    return lengths.map((length) => decoder.decode(text.subarray(offset, offset += length)));
  } catch {
    throw new ReplayError("invalid", "its warriors cannot be unpacked");
  }
}

function checkedTotal(lengths: readonly number[]): number {
  const total = lengths.reduce((sum, length) => sum + length, 0);
  if (total <= MAX_LINK_SOURCE_BYTES) return total;
  throw new ReplayError(
    "too-long",
    `a link holds at most ${MAX_LINK_SOURCE_BYTES} bytes of Redcode, not ${total}`,
  );
}

function inflateExactly(packed: Uint8Array, size: number): Uint8Array {
  const text = new Uint8Array(size);
  let filled = 0;
  const inflate = new Inflate((chunk) => {
    text.set(chunk, filled); // Throws as soon as there is more than was promised.
    filled += chunk.length;
  });
  for (let start = 0; start < packed.length; start += INFLATE_CHUNK_BYTES) {
    const end = start + INFLATE_CHUNK_BYTES;
    inflate.push(packed.subarray(start, end), end >= packed.length);
  }
  if (filled !== size) throw new RangeError(`Expected ${size} bytes, got ${filled}`);
  return text;
}
