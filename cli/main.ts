import { type Command, UsageError } from "./command.ts";
import { withoutControlCodes } from "./terminal.ts";

/** Each command is the module of its name, in this folder. */
const SUMMARIES = new Map([
  ["serve", "Serve the arcade"],
  ["mars", "Run Core War battles, as pmars does"],
  ["tournament", "Play every pair of Core War warriors"],
  ["worm", "Play Worm in the terminal"],
  ["replay", "Check a replay link or file"],
  ["admin", "Remove, export and import stored data"],
]);

/** The address is computed, or Deno would read every command's modules before starting any. */
function load(name: string): Promise<{ run: Command }> {
  return import(import.meta.resolve(`./${name}.ts`));
}

const USAGE = [
  "Usage: typein COMMAND [options]\n",
  ...[...SUMMARIES].map(([name, summary]) => `  ${name.padEnd(12)}${summary}`),
  "\nEach command explains itself with --help.",
].join("\n");

async function main([name, ...args]: string[]): Promise<number> {
  if (name === "--help" || name === "-h" || name === "help") {
    console.log(USAGE);
    return 0;
  }
  if (!SUMMARIES.has(name)) {
    if (name !== undefined) console.error(`typein: no command "${withoutControlCodes(name)}"\n`);
    console.error(USAGE);
    return 2;
  }
  try {
    return await (await load(name)).run(args);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(`typein ${name}: ${withoutControlCodes(error.message)}`);
    return 2;
  }
}

Deno.exitCode = await main(Deno.args);
