import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs, type ParseArgsConfig } from "node:util";

/** Takes the arguments after the command's name, and returns the exit status. */
export type Command = (args: string[]) => number | Promise<number>;

/** A mistake in how a command was called. It is printed without a stack, and the status is 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** `parseArgs`, with its complaints as usage errors. */
export function parseOptions<Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

/**
 * Resolves a file argument against the folder where the user typed the command. `deno task cli`
 * moves to the project's root and leaves that folder in INIT_CWD. Any other INIT_CWD was merely
 * inherited from some outer script, and is ignored.
 */
export function userPath(path: string): string {
  const root = resolve(fileURLToPath(new URL("..", import.meta.url)));
  const viaTask = Deno.env.get("TYPEIN_TASK") === "1" && Deno.cwd() === root;
  return resolve((viaTask && Deno.env.get("INIT_CWD")) || Deno.cwd(), path);
}
