import { join } from "node:path";
import { ROOT } from "./needs.ts";

/** Starts a real server on a free loopback port, with a database of its own unless `env` names one. */
export async function startServer(
  env = {},
  { cwd = ROOT, command: [program, ...args] = [Deno.execPath(), "run", "-A", "main.ts"] } = {},
) {
  const folder = await Deno.makeTempDir({ prefix: "typein-" });
  const process = new Deno.Command(program, {
    args,
    cwd,
    env: { HOST: "127.0.0.1", PORT: "0", KV_PATH: join(folder, "arcade.kv"), ...env },
    stdout: "piped",
  }).spawn();

  const listening = Promise.withResolvers();
  let output = "";
  const drained = (async () => {
    for await (const text of process.stdout.pipeThrough(new TextDecoderStream())) {
      output += text;
      const origin = output.match(/is at (http:\S+)\n/)?.[1];
      if (origin) listening.resolve(origin);
    }
    listening.reject(new Error(`The server stopped before it listened:\n${output}`));
  })();

  async function stop(signal = "SIGKILL") {
    try {
      process.kill(signal);
    } catch { /* It has already stopped. */ }
    await drained;
    await Deno.remove(folder, { recursive: true }).catch(() => {});
    return await process.status;
  }
  return { origin: await listening.promise, stop, [Symbol.asyncDispose]: () => stop() };
}
