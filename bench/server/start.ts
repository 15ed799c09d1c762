import { Buffer } from "node:buffer";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import type { Usage } from "./counted.ts";

const LIMITS = [
  "RATE_PLAY",
  "RATE_WRITE",
  "RATE_ROOMS",
  "RATE_CHALLENGE",
  "ROOM_STREAMS_PER_CLIENT",
];

export interface Server extends AsyncDisposable {
  readonly origin: string;
  readonly pid: number;
  usage(): Promise<Usage>;
}

/** A server in its own process, on a free loopback port. Limits on clients are off. */
export async function startServer(database: string): Promise<Server> {
  const env = Object.fromEntries(LIMITS.map((name) => [name, "off"]));
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", fileURLToPath(import.meta.resolve("./counted.ts"))],
    env: { ...env, HOST: "127.0.0.1", PORT: "0", KV_PATH: database },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const input = child.stdin.getWriter();
  const lines = createInterface({ input: Readable.from(child.stdout) })[Symbol.asyncIterator]();
  async function printed(pattern: RegExp): Promise<string> {
    for (let line; !(line = await lines.next()).done;) {
      const [found] = line.value.match(pattern) ?? [];
      if (found) return found;
    }
    throw new Error("The server has stopped");
  }
  return {
    origin: await printed(/http:\/\/127\S+/),
    pid: child.pid,
    async usage(): Promise<Usage> {
      await input.write(Buffer.from("\n"));
      return JSON.parse(await printed(/^\{.*/));
    },
    async [Symbol.asyncDispose](): Promise<void> {
      await input.close();
      await child.status;
    },
  };
}
