import type { Work } from "../../pool/mod.ts";
import { Clause } from "./clause.ts";
import { type Context, spend } from "./context.ts";
import { Cursor } from "./cursor.ts";
import { checkAssertion, Tracing } from "./directives.ts";
import { isOpcode, isReserved, opensStatement } from "./keywords.ts";
import { PendingLabels } from "./labels.ts";
import { ASSEMBLER_LIMITS, STEPS_TO_KEEP } from "./limits.ts";
import type { CodeLine } from "./reader.ts";
import type { Counter, Equate } from "./symbols.ts";
import { after, describe, expected, respelt, type Token, valueTokens } from "./tokens.ts";
import { valueOf } from "./values.ts";

/** An instruction, ORG, END or PIN, in which only the names defined further down are left. */
export interface Statement {
  readonly keyword: Token;
  readonly tokens: readonly Token[];
  readonly traced: boolean;
  /** An error in it has been reported. */
  readonly failed: boolean;
}

/** Past its length limit a warrior is still read for other errors, but only so far. */
const EXTRA_INSTRUCTIONS = 1000;

/** The first pass: unrolls FORs, replaces the names known so far and gives labels their addresses. */
export function* expand(lines: readonly CodeLine[], context: Context): Work<Statement[]> {
  if (lines.length === 0) return [];
  const expander = new Expander(lines, context);
  while (!expander.isDone) {
    expander.step();
    if (context.budget.sliceIsOver()) yield;
  }
  return expander.statements;
}

/** EQUs are text and may hold any part of a line, even FOR and ROF, so it reads token by token. */
class Expander {
  readonly statements: Statement[] = [];
  isDone = false;
  readonly #context: Context;
  readonly #labels: PendingLabels;
  readonly #tracing = new Tracing();
  /** The warrior's lines, then each EQU that is being replaced. */
  readonly #cursors: Cursor[];
  /** Absent while a line has shown only labels. */
  #clause?: Clause;
  /** The FORs of a block that is left out, outermost first. */
  readonly #skipped: Token[] = [];
  #address = 0;
  #sawEnd = false;
  #lastToken: Token;

  constructor(lines: readonly CodeLine[], context: Context) {
    this.#context = context;
    this.#labels = new PendingLabels(context);
    this.#cursors = [new Cursor(lines)];
    this.#lastToken = lines[0].tokens[0];
  }

  get #cursor(): Cursor {
    return this.#cursors[this.#cursors.length - 1];
  }

  step(): void {
    const token = this.#cursor.take();
    this.#lastToken = token ?? this.#lastToken;
    spend(this.#context, 1, this.#cursors[0].loops[0]?.keyword ?? this.#lastToken);
    if (!token) this.#endText();
    else if (this.#skipped.length > 0) this.#skip(token);
    else if (this.#clause) this.#readOperand(token, this.#clause);
    else if (this.#cursor.line.isDirective) this.#readDirective(token);
    else this.#readOpening(token);
  }

  /** Only a FOR or ROF with nothing but plain words before it counts in a block that is left out. */
  #skip(token: Token): void {
    const isWord = token.kind === "word" && !this.#cursor.line.isDirective;
    if (isWord && token.upper === "FOR") this.#skipped.push(token);
    if (isWord && token.upper === "ROF") this.#skipped.pop();
    if (!isWord || isReserved(token) || token.text === "CURLINE") this.#cursor.skipRest();
  }

  #readDirective(command: Token): void {
    if (command.upper === "ASSERT") {
      this.#clause = new Clause("assert", command, this.#cursor);
    } else {
      this.#tracing.obey([command, ...this.#cursor.takeRest()], this.#context.report);
    }
  }

  #readOpening(token: Token): void {
    if (token.kind !== "word" || token.text === "CURLINE") {
      this.#labels.refuse(token);
      this.#abandonLine();
    } else if (opensStatement(token)) this.#openStatement(token);
    else if (token.upper === "FOR") this.#clause = new Clause("for", token, this.#cursor);
    else if (token.upper === "ROF") this.#endRepetition(token);
    else if (token.upper === "EQU") this.#defineEquate(token);
    else this.#readLabel(this.#withCounters(token));
  }

  #readLabel(name: Token): void {
    const { symbols, report } = this.#context;
    const meaning = symbols.get(name.text);
    if (meaning?.kind === "equate") return this.#enter(name, meaning);
    if (meaning) {
      const earlier = meaning.kind === "counter"
        ? "the counter of an open FOR"
        : `defined on line ${symbols.lineOf(name.text)}`;
      const message = `${describe(name)} is already ${earlier}. As in pMARS, this line is ignored.`;
      report.warnAsPmars("redefinition", name, message);
      this.#cursor.skipRest();
    } else if (!this.#labels.add(name)) {
      this.#abandonLine();
    } else if (!name.spaceAfter && this.#cursor.peek()?.text === ":") {
      this.#cursor.take();
    }
  }

  #openStatement(keyword: Token): void {
    const cursor = this.#cursor;
    const clause = new Clause(isOpcode(keyword.upper) ? "instruction" : "pseudo", keyword, cursor);
    this.#clause = clause;
    // Up to the first space nothing is replaced, which keeps the `i` of `mov.i` from being a counter.
    let last = keyword;
    while (!last.spaceAfter && cursor.peek()) {
      last = cursor.take()!;
      clause.append(last, true);
    }
    this.#context.budget.spend(clause.tokens.length);
    if (last !== keyword && !last.spaceAfter) {
      const message = `Add a space after ${keyword.upper}: without one, pMARS may read stray ` +
        "characters from its memory at the end of this line.";
      this.#context.report.warn(keyword, message);
    }
  }

  #readOperand(token: Token, clause: Clause): void {
    if (token.kind !== "word") clause.append(token, false);
    else if (isReserved(token)) this.#refuse(token, expected("an operand", token));
    else this.#replaceName(token.text === "CURLINE" ? token : this.#withCounters(token), clause);
    if (clause.length > ASSEMBLER_LIMITS.lineLength && !clause.failed) {
      const limit = ASSEMBLER_LIMITS.lineLength;
      this.#refuse(clause.keyword, `This line expands past the limit of ${limit} characters.`);
    }
  }

  #replaceName(name: Token, clause: Clause): void {
    const meaning = this.#context.symbols.get(name.text);
    if (meaning?.kind === "equate") {
      if (meaning.lines.length === 1) return this.#enter(name, meaning);
      return this.#refuse(name, `Expected an operand, but ${describe(name)} is several lines.`);
    }
    if (meaning?.kind === "counter") {
      return clause.append(respelt(name, "number", twoDigits(meaning), name.spaceAfter), true);
    }
    if (!meaning && name.text !== "CURLINE") return clause.append(name, true);

    if (clause.closed && clause.kind === "instruction") {
      const message = `As in pMARS, ${describe(name)} counts from the next instruction here, ` +
        "because the opcode comes from an EQU.";
      this.#context.report.warn(name, message);
    }
    const origin = clause.kind === "pseudo" && !clause.closed ? 0 : this.#address;
    const value = meaning ? meaning.address - origin : this.#address;
    for (const token of valueTokens(name, value)) clause.append(token, true);
  }

  /** Reads the rest of a name such as `step&i&j`. */
  #withCounters(name: Token): Token {
    const cursor = this.#cursor;
    while (!name.spaceAfter && cursor.peek()?.text === "&" && !cursor.peek()!.spaceAfter) {
      if (!/^[a-z]/i.test(cursor.peek(1)?.text ?? "")) break;
      cursor.take();
      const suffix = cursor.take()!;
      const counter = this.#context.symbols.get(suffix.text);
      if (counter?.kind !== "counter") {
        this.#context.report.error(suffix, expected('the counter of a FOR after "&"', suffix));
        if (this.#clause) this.#clause.failed = true;
      }
      const digits = counter?.kind === "counter" ? twoDigits(counter) : "";
      name = respelt(name, "word", name.text + digits, suffix.spaceAfter);
      this.#context.budget.spend(2);
    }
    return name;
  }

  #enter(name: Token, equate: Equate): void {
    const problem = this.#cursors.some(({ use }) => use?.equate === equate)
      ? `The EQU ${describe(name)} is recursive: its text leads back to itself.`
      : this.#cursors.length > ASSEMBLER_LIMITS.equateDepth
      ? `EQUs are nested past the limit of ${ASSEMBLER_LIMITS.equateDepth}.`
      : undefined;
    if (problem) this.#refuse(name, problem);
    else this.#cursors.push(new Cursor(equate.lines, { name, equate }));
  }

  #defineEquate(keyword: Token): void {
    const { report, budget } = this.#context;
    const cursor = this.#cursor;
    const lines: CodeLine[] = [{ tokens: cursor.takeRest(), isDirective: false }];
    budget.spend(lines[0].tokens.length);
    this.#clause = new Clause("leftover", keyword, cursor);
    if (this.#labels.isEmpty) {
      return report.warnAsPmars("equ", keyword, "This EQU is ignored: it has no name.");
    }
    while (cursor.nextLine?.isDirective || cursor.nextLine?.tokens[0]?.upper === "EQU") {
      cursor.startNextLine();
      const tokens = cursor.takeRest();
      budget.spend(tokens.length);
      if (!cursor.line.isDirective) lines.push({ tokens: tokens.slice(1), isDirective: false });
      else if (tokens[0].upper !== "ASSERT") this.#tracing.obey(tokens, report);
      else report.warn(tokens[0], "As in pMARS, an ;assert right after an EQU is not checked.");
    }
    this.#labels.bindToText(lines);
  }

  #startLoop({ keyword, tokens, failed }: Clause): void {
    const { report, symbols } = this.#context;
    const counterName = this.#labels.takeLast()?.text;
    this.#labels.bindToAddress(this.#address);
    if (tokens.length === 0 && !failed) {
      report.error(after(keyword), expected("a count", undefined));
    }
    const count = failed ? 0 : Number(valueOf(tokens, this.#context));
    const limit = ASSEMBLER_LIMITS.forCount;
    if (count > limit) {
      report.error(
        keyword,
        `Expected a FOR count within the limit of ${limit}, but it is ${count}.`,
      );
    }
    if (count <= 0 || count > limit) {
      this.#skipped.push(keyword);
      this.#clause = undefined;
      return;
    }
    const counter: Counter = { kind: "counter", value: 1 };
    if (counterName) symbols.openCounter(counterName, counter);
    this.#cursor.loops.push({ keyword, row: this.#cursor.row, count, counter, counterName });
  }

  #endRepetition(keyword: Token): void {
    // A ROF that ends an EQU's text acts in the text around it.
    while (this.#isAtEndOfEquate()) this.#cursors.pop();
    const cursor = this.#cursor;
    const loop = cursor.loops.at(-1);
    cursor.skipRest();
    this.#clause = new Clause("leftover", keyword, cursor);
    if (!loop) {
      if (!cursor.use) this.#context.report.error(keyword, "Expected a FOR before this ROF.");
    } else if (loop.counter.value < loop.count) {
      loop.counter.value++;
      cursor.returnToEndOf(loop.row);
    } else {
      if (loop.counterName) this.#context.symbols.closeCounter(loop.counterName);
      cursor.loops.pop();
    }
  }

  #isAtEndOfEquate(): boolean {
    const { use, nextLine, loops } = this.#cursor;
    return use !== undefined && (this.#sawEnd || (!nextLine && loops.length === 0));
  }

  /** The tokens of a line have run out, either in an EQU's text or in the warrior's own. */
  #endText(): void {
    const cursor = this.#cursor;
    if (this.#clause?.owner === cursor && !this.#clause.closed) this.#close(this.#clause);
    if (this.#isAtEndOfEquate()) {
      this.#cursors.pop();
      if (cursor.use?.name.spaceAfter) this.#clause?.separate();
      return;
    }
    if (this.#clause) this.#emit(this.#clause);
    this.#clause = undefined;
    if (this.#sawEnd || !cursor.nextLine) this.#finish();
    else cursor.startNextLine();
  }

  #close(clause: Clause): void {
    clause.closed = true;
    if (clause.kind === "for") return this.#startLoop(clause);
    if (clause.kind === "assert" && !clause.failed) return checkAssertion(clause, this.#context);
    if (clause.kind !== "instruction" && clause.kind !== "pseudo") return;
    this.#labels.bindToAddress(this.#address);
    if (clause.keyword.upper === "END") this.#sawEnd = true;
    if (clause.kind === "instruction") this.#address++;
    const { maxLength } = this.#context.options.settings;
    if (this.#address > maxLength + EXTRA_INSTRUCTIONS) {
      const message = `Expected at most ${maxLength} instructions, the length limit, ` +
        `but found more than ${maxLength + EXTRA_INSTRUCTIONS}.`;
      this.#context.report.stop(clause.keyword, message);
    }
  }

  #emit({ kind, keyword, tokens, failed, joined }: Clause): void {
    if (joined) {
      const message =
        `As in pMARS, numbers with only a space between them join: ${describe(joined)}. ` +
        "Operands need a comma.";
      this.#context.report.warn(joined, message);
    }
    if (kind !== "instruction" && kind !== "pseudo") return;
    const traced = kind === "instruction" && this.#tracing.markInstruction();
    this.#context.budget.spend(STEPS_TO_KEEP);
    this.statements.push({ keyword, tokens, traced, failed });
  }

  #finish(): void {
    const { report, symbols } = this.#context;
    const loops = this.#cursors.flatMap(({ loops }) => loops);
    for (const { keyword, counterName } of loops) {
      if (!this.#sawEnd) report.warn(keyword, "This FOR has no ROF, so it is assembled only once.");
      if (counterName) symbols.closeCounter(counterName);
    }
    if (this.#skipped.length > 0) {
      report.warn(this.#skipped[0], "This FOR has no ROF, so everything after it is left out.");
    }
    this.#labels.warnOfUnused();
    this.isDone = true;
  }

  #refuse(token: Token, message: string): void {
    this.#context.report.error(token, message);
    this.#abandonLine();
  }

  /** Leaves the rest of the line unread, but keeps its labels so that no false errors follow. */
  #abandonLine(): void {
    if (this.#clause) this.#clause.failed = true;
    else this.#labels.bindToAddress(this.#address);
    for (const cursor of this.#cursors) cursor.skipRest();
  }
}

function twoDigits({ value }: Counter): string {
  return String(value).padStart(2, "0");
}
