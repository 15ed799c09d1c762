import { serveBatch } from "./mars/batch.ts";
import { runBattle } from "./mars/battle.ts";
import { chunksOf, joinBytes, StandardInput } from "./mars/input.ts";
import type { Piece } from "./mars/plain_report.ts";
import { writeAll } from "./terminal.ts";

/** What a shell reports for a program whose reader has gone, as in `typein mars … | head`. */
const BROKEN_PIPE = 141;

function write(stream: typeof Deno.stdout, pieces: readonly Piece[]): void {
  const encoder = new TextEncoder();
  const bytes = joinBytes(
    pieces.map((piece) => typeof piece === "string" ? encoder.encode(piece) : piece),
  );
  writeAll(stream, bytes);
}

export function run(args: string[]): number {
  const print = (pieces: readonly Piece[]): void => write(Deno.stdout, pieces);
  const warn = (text: string): void => write(Deno.stderr, [text]);
  try {
    if (args.length !== 1 || args[0] !== "--batch") {
      return runBattle(args, { stdin: new StandardInput(), rawNames: true, print, warn });
    }
    serveBatch(chunksOf(Deno.stdin), print);
    return 0;
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) return BROKEN_PIPE;
    throw error;
  }
}
