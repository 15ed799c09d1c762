import type { Source } from "./assembly.ts";

/** One line of a file, with the encoding that gives its bytes back. */
export interface TextLine {
  readonly text: string;
  readonly encoding: "utf-8" | "latin1";
}

const LINE_END = /\r{0,2}\n|\r/;
const ATARI_LINE_END = "\x9b";
const BEYOND_ASCII = /[\x80-\uffff]/;
const WIDE_SPACES = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
const INVISIBLES = /[\u200b\u2060\ufeff]/g;
const UTF8_SEQUENCES =
  /[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}/g;

/**
 * A warrior file as plain text with `\n` line ends, whatever its encoding. Assembling this text
 * gives the same warrior and the same diagnostics as assembling the file.
 */
export function decodeSource(source: Source): string {
  return decodeLines(source).map(({ text }) => text).join("\n");
}

export function decodeLines(source: Source): TextLine[] {
  const lines = typeof source === "string" ? linesOfText(source) : linesOfBytes(source);
  const isAscii = !lines.some(({ text }) => BEYOND_ASCII.test(text));
  if (isAscii) return withoutPadding(lines);
  return splitAtariLines(withoutPadding(lines.map(withPlainSpaces)));
}

export function encodeText({ text, encoding }: TextLine): Uint8Array {
  if (encoding === "utf-8") return new TextEncoder().encode(text);
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

function linesOfText(text: string): TextLine[] {
  return text.toWellFormed().split(LINE_END).map((text) => ({ text, encoding: "utf-8" }));
}

function linesOfBytes(bytes: Uint8Array): TextLine[] {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return linesOfText(new TextDecoder(utf16).decode(bytes));
  // Line by line, since mail and editors leave both encodings in one file.
  return latin1(bytes).replace(/^\xef\xbb\xbf/, "").split(LINE_END).map(decodeLine);
}

function utf16Encoding(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (bytes.length < 4) return undefined;
  // Without a mark, the opening ASCII characters show as every other byte being zero.
  if (bytes[0] && !bytes[1] && bytes[2] && !bytes[3]) return "utf-16le";
  if (!bytes[0] && bytes[1] && !bytes[2] && bytes[3]) return "utf-16be";
  return undefined;
}

/** `TextDecoder` has no true Latin-1: its label means Windows-1252. */
function latin1(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    // Spreading would step through an iterator, which is many times slower.
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + 8192));
  }
  return text;
}

/** A byte 155 outside any sequence is an Atari line end, and does not spoil UTF-8. */
function decodeLine(bytes: string): TextLine {
  if (!BEYOND_ASCII.test(bytes)) return { text: bytes, encoding: "utf-8" };
  const isUtf8 = !/[\x80-\x9a\x9c-\xff]/.test(bytes.replace(UTF8_SEQUENCES, ""));
  if (!isUtf8) return { text: bytes, encoding: "latin1" };
  return { text: bytes.replace(UTF8_SEQUENCES, decodeSequence), encoding: "utf-8" };
}

function decodeSequence(bytes: string): string {
  let codePoint = bytes.charCodeAt(0) & (0x7f >> bytes.length);
  for (let i = 1; i < bytes.length; i++) codePoint = codePoint << 6 | bytes.charCodeAt(i) & 0x3f;
  return String.fromCodePoint(codePoint);
}

function withPlainSpaces({ text, encoding }: TextLine): TextLine {
  return { text: text.replace(WIDE_SPACES, " ").replace(INVISIBLES, ""), encoding };
}

/** DOS ends a file with Ctrl-Z, and old transfers fill the last block with that or zeros. */
function withoutPadding(lines: TextLine[]): TextLine[] {
  const { text, encoding } = lines[lines.length - 1];
  let end = text.length;
  while (text[end - 1] === "\x1a" || text[end - 1] === "\0") end--;
  const isAllPadding = end === 0 && lines.length === 1;
  return isAllPadding ? lines : lines.with(-1, { text: text.slice(0, end), encoding });
}

/**
 * Byte 155 is also a letter in DOS and Windows code pages. So in a file whose lines mostly end in
 * another way, one inside a comment stays there.
 */
function splitAtariLines(lines: TextLine[]): TextLine[] {
  const atariEnds = lines.reduce((sum, { text }) => sum + text.split(ATARI_LINE_END).length - 1, 0);
  if (atariEnds === 0) return lines;
  const isAtariFile = atariEnds >= lines.filter(({ text }) => text !== "").length;
  return lines.flatMap(({ text, encoding }) => {
    const commentStart = isAtariFile || !text.includes(";") ? text.length : text.indexOf(";");
    const parts = text.slice(0, commentStart).split(ATARI_LINE_END);
    parts[parts.length - 1] += text.slice(commentStart);
    return parts.map((text) => ({ text, encoding }));
  });
}
