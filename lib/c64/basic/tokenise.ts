// From one line of text to its bytes.
import { plainText } from "../../format.ts";
import { petsciiOf } from "../computer/petscii.ts";
import { byteOf, KEYWORDS, LineContext, PI_BYTE } from "./keywords.ts";
import { bytesNamed } from "./petcat.ts";

/** A remark on part of a line. `from` and `to` are offsets into the line's text. */
export interface Remark {
  readonly severity: "error" | "warning";
  readonly from: number;
  readonly to: number;
  readonly message: string;
}

export interface Tokenised {
  readonly bytes: string;
  /** Where each byte starts in the text, and then where the last one ends. */
  readonly offsets: readonly number[];
  readonly remarks: readonly Remark[];
}

/** What word processors and web pages put in place of plain characters. */
const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/\s/, " "],
  [/[“”„]/, '"'],
  [/[‘’`´]/, "'"],
  [/[–—−]/, "-"],
];

const BRACES = /\{([^{}"]{1,24})\}/y;

function plain(character: string): string {
  return LOOK_ALIKES.find(([pattern]) => pattern.test(character))?.[1] ?? character;
}

/** The keyword at the start of a text, and its length there. `pO` is the C64's short form of POKE. */
function keywordAt(text: string): [keyword: string, length: number] | undefined {
  if (text[0] === "?") return ["PRINT", 1];
  const capitals = text.replace("↑", "^").replace(/[–—−]/, "-").toUpperCase();
  const whole = KEYWORDS.find((keyword) => capitals.startsWith(keyword));
  const short = text.match(/^[a-z]+[A-Z]/)?.[0].toUpperCase();
  const meant = short && KEYWORDS.find((keyword) => keyword.startsWith(short));
  if (meant && short.length > (whole?.length ?? 0)) return [meant, short.length];
  return whole ? [whole, whole.length] : undefined;
}

/**
 * Tokenises `text` from `start`. In petcat's way of writing, which `isPetcat` declares and which
 * small letters with a {code} imply, a capital is a shifted key. Otherwise case does not matter.
 */
export function tokenise(text: string, start: number, isPetcat: boolean): Tokenised {
  const startsSmall = /^[^A-Za-z"]*[a-z]/.test(text) || (isPetcat && /^[^A-Za-z"]*"/.test(text));
  const capitalsAreShifted = startsSmall && (isPetcat || text.includes("{"));
  const context = new LineContext();
  const offsets: number[] = [];
  const remarks: Remark[] = [];
  let bytes = "";
  let at = start;

  function take(taken: string, length: number): void {
    for (const byte of taken) {
      bytes += byte;
      offsets.push(at);
      context.pass(byte);
    }
    at += length;
  }

  function remark(severity: Remark["severity"], length: number, message: string): void {
    if (context.now !== "remark") remarks.push({ severity, from: at, to: at + length, message });
  }

  function takeBraces(): boolean {
    BRACES.lastIndex = at;
    const [whole, name] = BRACES.exec(text) ?? [];
    if (!whole) return false;
    const named = bytesNamed(name);
    if (named === undefined) {
      const message = `${plainText(whole)} names no character. {clr}, {down} and {red} do.`;
      remark("error", whole.length, message);
    }
    take(named ?? "?", whole.length);
    return true;
  }

  function takeCharacter(): void {
    const character = String.fromCodePoint(text.codePointAt(at)!);
    const { now } = context;
    const isShifted = capitalsAreShifted && now !== "code" && /[A-Z]/.test(character) &&
      (isPetcat || now === "string");
    if (isShifted) {
      if (!isPetcat && /^[A-Z]([a-z]|[A-Z](?<!(.)\2)[A-Z])/.test(text.slice(at, at + 3))) {
        remark("warning", 1, SHIFTED_CAPITAL);
      }
      return take(String.fromCharCode(character.charCodeAt(0) + 128), 1);
    }
    const byte = petsciiOf(plain(character));
    const fits = byte !== undefined && (now !== "code" || byte < "\x80" || byte === PI_BYTE);
    if (!fits) {
      const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
      const name = /[\p{L}\p{P}\p{S}]/u.test(character) ? `"${character}"` : `U+${code}`;
      if (now === "code") remark("error", character.length, `BASIC has no use for ${name} here.`);
      else remark("warning", character.length, `A C64 has no ${name}.`);
    }
    take(fits ? byte : petsciiOf(character.normalize("NFD")[0]) ?? "?", character.length);
  }

  while (at < text.length) {
    const keyword = context.now === "code" && keywordAt(text.slice(at, at + 7));
    if (keyword) take(byteOf(keyword[0]), keyword[1]);
    else if (!takeBraces()) takeCharacter();
  }
  return { bytes, offsets: [...offsets, at], remarks };
}

const SHIFTED_CAPITAL = "In a line of small letters with a {code}, capitals are graphics " +
  "characters. For text, write the whole line in one case.";
