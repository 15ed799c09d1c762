import { type Context, spend } from "./context.ts";
import { type BadExpression, evaluate } from "./expression.ts";
import type { Token } from "./tokens.ts";

/** Evaluates at least one token and reports its warnings. What a bad one means is up to the caller. */
export function tryValue(tokens: readonly Token[], context: Context): bigint | BadExpression {
  spend(context, tokens.length, tokens[0]);
  const result = evaluate(tokens, context.registers);
  if ("problem" in result) return result;
  const { value, overflow, regrouped } = result;
  if (overflow) {
    context.report.warnAsPmars("overflow", overflow, "This overflows 64 bits and wraps round.");
  }
  if (regrouped) {
    context.report.warn(
      regrouped.place,
      `This gives ${regrouped.value} where the usual precedence gives ${regrouped.usual}, because ` +
        "pMARS reads a-b*c+d as a-(b*c+d). Add parentheses to say which you mean.",
    );
  }
  return value;
}

/** The value of the tokens; 0 if there are none, or after reporting an error in them. */
export function valueOf(tokens: readonly Token[], context: Context): bigint {
  if (tokens.length === 0) return 0n;
  const result = tryValue(tokens, context);
  if (typeof result === "bigint") return result;
  context.report.error(result.place, result.problem);
  return 0n;
}

/** A value as a field of a cell, in 0 to coreSize − 1. */
export function toField(value: bigint, coreSize: number): number {
  return (Number(value % BigInt(coreSize)) + coreSize) % coreSize;
}
