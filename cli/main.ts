import { type Command, UsageError } from "./command.ts";
import { withoutControlCodes } from "./terminal.ts";

interface Entry {
  readonly summary: string;
  /** Loaded on demand, so that one command's start-up does not pay for the others. */
  load(): Promise<{ run: Command }>;
}

const COMMANDS = new Map<string, Entry>([
  ["serve", { summary: "Serve the arcade", load: () => import("./serve.ts") }],
  ["mars", { summary: "Run Core War battles, as pmars does", load: () => import("./mars.ts") }],
  ["tournament", {
    summary: "Play every pair of Core War warriors",
    load: () => import("./tournament.ts"),
  }],
  ["worm", { summary: "Play Worm in the terminal", load: () => import("./worm.ts") }],
  ["replay", { summary: "Check a replay link or file", load: () => import("./replay.ts") }],
  ["admin", { summary: "Remove, export and import stored data", load: () => import("./admin.ts") }],
]);

const USAGE = [
  "Usage: typein COMMAND [options]\n",
  ...[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(12)}${summary}`),
  "\nEach command explains itself with --help.",
].join("\n");

async function main([name, ...args]: string[]): Promise<number> {
  if (name === "--help" || name === "-h" || name === "help") {
    console.log(USAGE);
    return 0;
  }
  const command = COMMANDS.get(name);
  if (!command) {
    if (name !== undefined) console.error(`typein: no command "${withoutControlCodes(name)}"\n`);
    console.error(USAGE);
    return 2;
  }
  try {
    return await (await command.load()).run(args);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(`typein ${name}: ${withoutControlCodes(error.message)}`);
    return 2;
  }
}

Deno.exitCode = await main(Deno.args);
