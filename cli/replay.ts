import { checkReplayFileSize, codeInFile, codeInText, openReplay } from "../lib/arcade/mod.ts";
import { complete } from "../lib/pool/mod.ts";
import { ReplayError } from "../lib/replay/mod.ts";
import { readBounded, UsageError, userPath } from "./command.ts";
import { parseOptions } from "./parse_options.ts";
import { complain, withoutControlCodes } from "./terminal.ts";

const HELP = `Usage: typein replay [--json] LINK|CODE|FILE

Plays a replay through, offline, and prints its result. "-" reads standard input.

  --json   print { "game", "result" }, as the API does

The status is 0 for a sound replay, 1 for a damaged or invalid one, 2 for a wrong call.`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseOptions({
    args,
    allowPositionals: true,
    options: { help: { type: "boolean", short: "h" }, json: { type: "boolean" } },
  });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  if (positionals.length !== 1) throw new UsageError("expected one link, code or file");
  try {
    const { game, replay } = openReplay(await codeFrom(positionals[0]));
    const { result, headline } = complete(replay.judge());
    const line = values.json
      ? JSON.stringify({ game: game.name, result })
      : `${game.title}: ${headline}`;
    console.log(withoutControlCodes(line));
    return 0;
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    complain("replay", error.message);
    return 1;
  }
}

async function codeFrom(argument: string): Promise<string> {
  if (argument === "-") {
    return codeInFile(await readBounded(Deno.stdin.readable, checkReplayFileSize));
  }
  const file = await Deno.open(userPath(argument)).catch((error: Error) => error);
  if (file instanceof Error) {
    const linkOrCode = /:\/\/|\/replay[/#?]|\/s\/|^[\w\s-]{16,}$/.test(argument);
    if (linkOrCode) return codeInText(argument);
    const reason = file instanceof Deno.errors.NotFound ? "no such file" : file.message;
    throw new UsageError(`cannot read ${argument}: ${reason}`);
  }
  if ((await file.stat()).isDirectory) throw new UsageError(`${argument} is a folder`);
  return codeInFile(await readBounded(file.readable, checkReplayFileSize));
}
