import { chunksOf, joinBytes } from "./files.ts";
import { serveBatch } from "./mars/batch.ts";
import { runBattle } from "./mars/battle.ts";
import { StandardInput } from "./mars/input.ts";
import type { Output } from "./mars/report.ts";
import { print, warn } from "./terminal.ts";

function printAll(outputs: readonly Output[]): void {
  const encoder = new TextEncoder();
  const parts = outputs.map((output) =>
    typeof output === "string" ? encoder.encode(output) : output
  );
  print(joinBytes(parts));
}

export function run(args: string[]): number {
  if (args.length !== 1 || args[0] !== "--batch") {
    return runBattle(args, { stdin: new StandardInput(), rawNames: true, print: printAll, warn });
  }
  serveBatch(chunksOf(Deno.stdin), print);
  return 0;
}
