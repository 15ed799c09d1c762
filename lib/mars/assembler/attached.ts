import type { Clause } from "./clause.ts";
import type { Context } from "./context.ts";
import { respelt, type Token, tokenize } from "./tokens.ts";

/**
 * Adds to a new statement what follows its opcode up to the first space. No name there is replaced
 * in the first pass, which keeps the `i` of `mov.i` from being a FOR's counter.
 */
export function readAttachedText(clause: Clause, context: Context): void {
  const { keyword, owner } = clause;
  const tokens: Token[] = [];
  while (!(tokens.at(-1) ?? keyword).spaceAfter && owner.peek()) tokens.push(owner.take()!);
  context.budget.spend(tokens.length);

  const text = tokens.reduce((text, token) => text + token.text, keyword.upper);
  const last = tokens.at(-1);
  if (!last || last.spaceAfter) context.staleText.note(`${text} `);
  else {tokens.splice(
      -1,
      1,
      ...withStaleText(last, context.staleText.overwrite(text), clause, context),
    );}
  for (const token of tokens) clause.append(token, true);
}

function withStaleText(last: Token, stale: string, { keyword }: Clause, context: Context): Token[] {
  const advice = `Add a space after ${keyword.upper}: without one, pMARS`;
  if (stale.trim() === "") {
    context.report.warn(keyword, `${advice} may append stray characters to this line.`);
    return [respelt(last, last.kind, last.text, stale !== "")];
  }
  const shown = stale.slice(0, 40).replace(/[^ -~]/g, "?");
  context.report.warnOfCause(keyword, `${advice} appends the stray text "${shown}" to this line.`);
  // Comments are gone by now, so a semicolon is just a character that does not belong.
  const text = last.text + stale.replaceAll(";", "?");
  const tokens = tokenize(text, [{ offset: 0, line: last.line, column: last.column }]);
  context.budget.spend(tokens.length);
  return tokens.map(({ kind, text, spaceAfter }) => respelt(last, kind, text, spaceAfter));
}
