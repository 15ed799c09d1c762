import { decodeLines, encodeText, type TextLine } from "./decode.ts";
import { isHeader } from "./reader.ts";

/**
 * Cuts a stream of several warriors into a file for each, as pMARS does with standard input: every
 * `;redcode` line but the first starts a new one.
 */
export function splitWarriors(stream: Uint8Array): Uint8Array[] {
  const lines = decodeLines(stream);
  const cuts = lines.flatMap(({ text }, index) => isHeader(text) ? [index] : []).slice(1);
  if (cuts.length === 0) return [stream];
  return [0, ...cuts].map((start, index) => toFile(lines.slice(start, cuts[index])));
}

function toFile(lines: readonly TextLine[]): Uint8Array {
  const ended = lines.map(({ text, encoding }) => encodeText({ text: `${text}\n`, encoding }));
  return Uint8Array.from(ended.flatMap((bytes) => [...bytes]));
}
