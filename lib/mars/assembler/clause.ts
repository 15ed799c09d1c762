import type { Cursor } from "./cursor.ts";
import { respelt, type Token } from "./tokens.ts";

/**
 * A keyword and the tokens after it, as they collect during expansion. pMARS builds this as text
 * and keeps only the spaces that follow names. That shows in two ways: `1 2` becomes 12, and its
 * limit on the text's length refuses some lines.
 */
export class Clause {
  readonly tokens: Token[] = [];
  /** The length of pMARS's text. */
  length = 0;
  /** Whether the text that holds the keyword has ended. More may follow, if that was an EQU's. */
  closed = false;
  failed = false;
  /** The first number that two numbers with a space between them were joined into. */
  joined?: Token;
  #isSeparated = true;

  constructor(
    /** `leftover` is what follows a line that an EQU has already finished. */
    readonly kind: "instruction" | "pseudo" | "for" | "assert" | "leftover",
    readonly keyword: Token,
    readonly owner: Cursor,
  ) {
    if (kind === "instruction" || kind === "pseudo") this.length = keyword.spaceAfter ? 4 : 3;
  }

  append(token: Token, keepSpace: boolean): void {
    const last = this.tokens.at(-1);
    if (last && !this.#isSeparated && runTogether(last, token)) {
      const joined = respelt(last, last.kind, last.text + token.text, token.spaceAfter);
      if (last.spaceAfter && last.kind === "number") this.joined ??= joined;
      this.tokens[this.tokens.length - 1] = joined;
    } else {
      this.tokens.push(token);
    }
    this.length += token.text.length;
    this.#isSeparated = false;
    if (keepSpace && token.spaceAfter) this.separate();
  }

  separate(): void {
    this.length++;
    this.#isSeparated = true;
  }
}

function runTogether(first: Token, second: Token): boolean {
  if (first.kind === "number") return second.kind === "number";
  return first.text === second.text && (first.text === "&" || first.text === "|");
}
