import { type I32, type Statement, writeValue } from "./values.ts";
import { type Label, Writer } from "./writer.ts";

/** Statements in order, nested as is convenient. */
export type Body = Statement | readonly Body[];

// deno-fmt-ignore
const CODES = {
  block: 0x02, loop: 0x03, if: 0x04, else: 0x05, end: 0x0b,
  br: 0x0c, br_if: 0x0d, br_table: 0x0e, return: 0x0f, no_result: 0x40,
} as const;

function statement(write: (out: Writer) => void): Statement {
  return { type: "nothing", write };
}

export function writeBody(out: Writer, body: Body): void {
  if ("write" in body) body.write(out);
  else for (let i = 0; i < body.length; i++) writeBody(out, body[i]);
}

function open(out: Writer, kind: "block" | "loop" | "if", label?: Label): void {
  out.byte(CODES[kind]);
  out.byte(CODES.no_result);
  out.enter(label);
}

function close(out: Writer): void {
  out.byte(CODES.end);
  out.leave();
}

/** Repeats the body until `isDone`, which is tested first. */
export function until(isDone: I32, body: Body): Statement {
  const [again, done] = [Symbol("again"), Symbol("done")];
  return statement((out) => {
    open(out, "block", done);
    open(out, "loop", again);
    writeBody(out, [branch(done, isDone), body, branch(again)]);
    close(out);
    close(out);
  });
}

export function when(condition: I32, body: Body, otherwise?: Body): Statement {
  return statement((out) => {
    writeValue(out, condition);
    open(out, "if");
    writeBody(out, body);
    if (otherwise) {
      out.byte(CODES.else);
      writeBody(out, otherwise);
    }
    close(out);
  });
}

/** Like `when`, but tells the runtime to keep the body out of the usual path. */
export function rarely(condition: I32, body: Body): Statement {
  return when({
    type: "i32",
    write(out: Writer): void {
      writeValue(out, condition);
      out.markRare();
    },
  }, body);
}

/** Several statements as one. */
export function together(body: Body): Statement {
  return statement((out) => writeBody(out, body));
}

function branch(label: Label, condition?: I32): Statement {
  return statement((out) => {
    if (condition !== undefined) writeValue(out, condition);
    out.byte(condition === undefined ? CODES.br : CODES.br_if);
    out.label(label);
  });
}

export function returnWith(value: I32): Statement {
  return statement((out) => {
    writeValue(out, value);
    out.byte(CODES.return);
  });
}

/**
 * Runs `cases[index]` through a jump table. A body that is listed twice is written once. If the
 * index is past the cases, `correct` may change it for a second try. That costs the cases nothing.
 */
export function choose(index: I32, cases: readonly Body[], correct?: Body): Statement {
  const starts = new Map(cases.map((body) => [body, Symbol("case")]));
  const [end, past] = [Symbol("end"), Symbol("past")];

  function jump(out: Writer, otherwise: Label): void {
    writeValue(out, index);
    out.byte(CODES.br_table);
    out.list(cases, (body) => out.label(starts.get(body)!));
    out.label(otherwise);
  }

  return statement((out) => {
    // Each case follows the end of a block of its own, so branching to that block starts it.
    open(out, "block", end);
    for (const start of [...starts.values()].reverse()) open(out, "block", start);
    if (correct) {
      open(out, "block", past);
      jump(out, past);
      close(out);
      writeBody(out, correct);
    }
    jump(out, starts.get(cases[0])!);
    for (const body of starts.keys()) {
      close(out);
      writeBody(out, [body, branch(end)]);
    }
    close(out);
  });
}

/** Encodes bodies ahead of their use. Those that come out alike are given as one statement. */
export class Encoder {
  readonly #known = new Map<string, Statement>();

  /** The body may not branch out of itself, except by returning. */
  encode(body: Body): Statement {
    const writer = new Writer();
    writeBody(writer, body);
    const key = writer.bytes.join();
    if (!this.#known.has(key)) this.#known.set(key, statement((out) => out.append(writer)));
    return this.#known.get(key)!;
  }
}
