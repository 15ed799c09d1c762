import { complete, type Work } from "../../pool/mod.ts";
import { decodeText, encodingOf, latin1 } from "../../text.ts";
import type { Source } from "./assembly.ts";

/** One line of a file, with the encoding that gives its bytes back. */
export interface TextLine {
  readonly text: string;
  readonly encoding: "utf-8" | "latin1";
}

const LINE_END = /\r{0,2}\n|\r/;
const ATARI_LINE_END = "\x9b";
const CONTROL_Z = 0x1a;
const BEYOND_ASCII = /[\x80-\uffff]/;
const WIDE_SPACES = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
const INVISIBLES = /[\u200b\u2060\ufeff]/g;
/** Counting each line as 16 more than it has. */
const CHARACTERS_PER_SLICE = 24_000;

/**
 * A warrior file as plain text with `\n` line ends, whatever its encoding. Assembling this text
 * gives the same warrior and the same diagnostics as assembling the file.
 */
export function decodeSource(source: Source): string {
  return complete(decodeLines(source)).map(({ text }) => text).join("\n");
}

export function* decodeLines(source: Source): Work<TextLine[]> {
  const lines: TextLine[] = [];
  let hasAtariEnd = false;
  const written = typeof source === "string" ? linesOfText(source) : linesOfBytes(source);
  yield* eachLine(written, (line) => {
    lines.push(BEYOND_ASCII.test(line.text) ? withPlainSpaces(line) : line);
    hasAtariEnd ||= line.text.includes(ATARI_LINE_END);
  });
  removePadding(lines);
  return hasAtariEnd ? yield* splitAtariLines(lines) : lines;
}

/** Visits lines as work, since a file can have a quarter of a million. */
export function* eachLine(lines: Iterable<TextLine>, visit: (line: TextLine) => void): Work<void> {
  let characters = 0;
  for (const line of lines) {
    visit(line);
    characters += line.text.length + 16;
    if (characters < CHARACTERS_PER_SLICE) continue;
    characters = 0;
    yield;
  }
}

export function encodeText({ text, encoding }: TextLine): Uint8Array {
  if (encoding === "utf-8") return new TextEncoder().encode(text);
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

function* linesOfText(source: string): Generator<TextLine> {
  const text = source.toWellFormed();
  let start = 0;
  for (const { index, 0: lineEnd } of text.matchAll(new RegExp(LINE_END, "g"))) {
    yield { text: text.slice(start, index), encoding: "utf-8" };
    start = index + lineEnd.length;
  }
  yield { text: text.slice(start), encoding: "utf-8" };
}

function linesOfBytes(bytes: Uint8Array): Iterable<TextLine> {
  if (encodingOf(bytes) !== "utf-8") return linesOfText(decodeText(bytes));
  const raw = latin1(bytes);
  return BEYOND_ASCII.test(raw) ? mixedLines(raw.replace(/^\xef\xbb\xbf/, "")) : linesOfText(raw);
}

/**
 * Byte 155 ends a line on the Atari, but is also half of the UTF-8 letter ś, and Polish warriors
 * have both. So it ends a line only where the decoder cannot read it and writes U+FFFD. A line with
 * any other unreadable byte does not encode back to itself, and keeps its bytes, as in pMARS.
 */
function mixedLines(raw: string): TextLine[] {
  // The file's own U+FFFD passes through as the noncharacter U+FFFE.
  const guarded = raw.replaceAll("\xef\xbf\xbd", "\xef\xbf\xbe");
  const bytes = encodeText({ text: guarded, encoding: "latin1" });
  const decoded = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  const encoded = latin1(new TextEncoder().encode(decoded)).replaceAll(
    "\xef\xbf\xbd",
    ATARI_LINE_END,
  );
  const text = decoded.replaceAll("\ufffd", ATARI_LINE_END).replaceAll("\ufffe", "\ufffd");
  const [before, after, asUtf8] = [guarded, encoded, text].map((each) => each.split(LINE_END));
  return raw.split(LINE_END).map((line, index) =>
    before[index] === after[index]
      ? { text: asUtf8[index], encoding: "utf-8" }
      : { text: line, encoding: "latin1" }
  );
}

function withPlainSpaces({ text, encoding }: TextLine): TextLine {
  return { text: text.replace(WIDE_SPACES, " ").replace(INVISIBLES, ""), encoding };
}

/** DOS ends a file with Ctrl-Z, and old transfers fill the last block with that or zeros. */
function removePadding(lines: TextLine[]): void {
  const { text, encoding } = lines[lines.length - 1];
  let end = text.length;
  while (text.charCodeAt(end - 1) === CONTROL_Z || text.charCodeAt(end - 1) === 0) end--;
  const isAllPadding = end === 0 && lines.length === 1;
  if (!isAllPadding) lines[lines.length - 1] = { text: text.slice(0, end), encoding };
}

/**
 * Byte 155 is also a letter in DOS and Windows code pages. So in a file whose lines mostly end in
 * another way, one inside a comment stays there.
 */
function* splitAtariLines(lines: readonly TextLine[]): Work<TextLine[]> {
  let filledLines = 0;
  yield* eachLine(lines, ({ text }) => filledLines += Number(text !== ""));
  const everywhere: TextLine[] = [];
  yield* eachLine(atariLines(lines, true), (line) => everywhere.push(line));
  if (everywhere.length - lines.length >= filledLines) return everywhere;
  const outsideComments: TextLine[] = [];
  yield* eachLine(atariLines(lines, false), (line) => outsideComments.push(line));
  return outsideComments;
}

function* atariLines(lines: readonly TextLine[], inComments: boolean): Generator<TextLine> {
  for (const { text, encoding } of lines) {
    const code = inComments ? text : text.split(";", 1)[0];
    let start = 0;
    for (let end; (end = code.indexOf(ATARI_LINE_END, start)) >= 0; start = end + 1) {
      yield { text: text.slice(start, end), encoding };
    }
    yield { text: text.slice(start), encoding };
  }
}
