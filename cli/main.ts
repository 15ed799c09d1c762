import { type Command, UsageError } from "./command.ts";
import { complain, withoutControlCodes } from "./terminal.ts";

/** Each command is the module of its name, in this folder. */
const SUMMARIES = new Map([
  ["serve", "Serve the arcade"],
  ["mars", "Run Core War battles, as pmars does"],
  ["tournament", "Play every pair of Core War warriors"],
  ["compare", "Tell whether one Core War warrior is better than another"],
  ["tune", "Search for the best values of a warrior's constants"],
  ["evolve", "Breed a Core War warrior"],
  ["worm", "Play Worm, run a bot, or check the kata"],
  ["basic", "Run a C64 BASIC program, with Billard's routines"],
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
  "\nEach command explains itself with --help. --version shows the release.",
].join("\n");

/** What a shell reports for a program whose reader has gone, as in `typein mars … | head`. */
const BROKEN_PIPE = 141;

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === "help" && args.length > 0) return dispatch([args[0], "--help"]);
  if (SUMMARIES.has(name)) return await (await load(name)).run(args);
  if (["--version", "-V", "-v", "version"].includes(name)) {
    const manifest = await Deno.readTextFile(new URL("../package.json", import.meta.url));
    console.log(`typein ${JSON.parse(manifest).version}`);
    return 0;
  }
  if (["--help", "-h", "help"].includes(name)) {
    console.log(USAGE);
    return 0;
  }
  if (name !== undefined) console.error(`typein: no command "${withoutControlCodes(name)}"\n`);
  console.error(USAGE);
  return 2;
}

/** Mistakes and the system's own failures, such as a full disk, get one line. Bugs keep their stack. */
async function main(args: string[]): Promise<number> {
  try {
    return await dispatch(args);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const code = "code" in error ? String(error.code) : "";
    if (code === "EPIPE") return BROKEN_PIPE;
    if (!(error instanceof UsageError) && !/^E[A-Z]+$/.test(code)) throw error;
    complain(args[0], error.message);
    return error instanceof UsageError ? 2 : 1;
  }
}

Deno.exitCode = await main(Deno.args);
