import { Buffer } from "node:buffer";
import { join } from "node:path";
import { UsageError } from "../../cli/command.ts";
import { runBattle } from "../../cli/mars/battle.ts";
import { StandardInput } from "../../cli/mars/input.ts";
import { ROOT } from "./needs.ts";

const latin1 = (bytes) => Buffer.from(bytes).toString("latin1");

/** Calls `typein mars` in this process. Each byte of `stdin` and `stdout` is a Latin-1 character. */
export function mars(args, stdin = "") {
  let unread = Buffer.from(stdin, "latin1");
  const readSync = (buffer) => {
    const count = unread.copy(buffer);
    unread = unread.subarray(count);
    return count || null;
  };
  let stdout = "";
  let stderr = "";
  try {
    const exit = runBattle(args, {
      stdin: new StandardInput({ readSync }),
      rawNames: true,
      print: (pieces) => stdout += pieces.map(latin1).join(""),
      warn: (text) => stderr += text,
    });
    return { exit, stdout, stderr };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { exit: 2, stdout, stderr: stderr + error.message };
  }
}

/** Starts the real command, with all three streams piped. */
export function spawnMars(args, options = {}) {
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", join(ROOT, "cli/main.ts"), "mars", ...args],
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
    ...options,
  }).spawn();
}

/** Writes files to a new folder, which `using` removes. Gives each one's path under its name. */
export function filesOf(contents) {
  const folder = Deno.makeTempDirSync({ prefix: "typein-" });
  const paths = Object.entries(contents).map(([name, content]) => {
    Deno.writeFileSync(join(folder, name), Buffer.from(content));
    return [name, join(folder, name)];
  });
  return {
    ...Object.fromEntries(paths),
    folder,
    [Symbol.dispose]: () => Deno.removeSync(folder, { recursive: true }),
  };
}
